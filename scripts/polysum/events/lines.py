"""Files of many lines, read one at a time, so that a job can go straight to those that it needs."""

from collections.abc import Iterator
from contextlib import contextmanager
from itertools import count
from pathlib import Path
from typing import NamedTuple, TextIO

from w3lib.encoding import read_bom

from polysum.core.errors import PolysumError
from polysum.readers.common.checks import ENCODING_ADVICE, MEGABYTE, PAGE_BYTES

# In characters. A line may hold all the articles of an event.
LONGEST = PAGE_BYTES


class Line(NamedTuple):
    number: int
    # For `line_at`.
    place: int
    text: str


def read_lines(path: Path, encoding: str, is_aligned: bool = False) -> Iterator[Line]:
    """In line-aligned files only LF ends a line, as a stray CR would shift all that follow."""
    with _opened(path, encoding, is_aligned) as file:
        for number in count(1):
            place, text = file.tell(), file.readline(LONGEST + 1)
            if not text:
                return
            if len(text) > LONGEST:
                limit = LONGEST // MEGABYTE
                raise PolysumError(f"{path}, line {number}: is over the limit of {limit} MB.")
            if "\0" in text:
                raise UnicodeError("it holds NUL bytes")
            yield Line(number, place, _bare(text))


def line_at(path: Path, encoding: str, is_aligned: bool, place: int) -> str:
    with _opened(path, encoding, is_aligned) as file:
        file.seek(place)
        return _bare(file.readline(LONGEST + 1))


def _bare(line: str) -> str:
    # Files joined with `cat` keep each one's byte order mark.
    return line.removeprefix("\ufeff").strip()


@contextmanager
def _opened(path: Path, encoding: str, is_aligned: bool) -> Iterator[TextIO]:
    try:
        with path.open("rb") as start:
            encoding = (encoding == "utf-8" and read_bom(start.read(4))[0]) or encoding
        with path.open(encoding=encoding, newline="\n" if is_aligned else None) as file:
            yield file
    except UnicodeError as error:
        cause = getattr(error, "reason", error)
        raise PolysumError(f"{path}: is not {encoding} text ({cause}). {ENCODING_ADVICE}") from None
    except OSError as error:
        raise PolysumError(f"{path}: cannot be read: {error.strerror or error}") from None
