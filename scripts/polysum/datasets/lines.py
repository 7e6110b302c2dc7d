"""Files of many lines, read one at a time, so that a job can go straight to those that it needs."""

import re
from collections.abc import Iterator
from contextlib import contextmanager
from itertools import count
from pathlib import Path
from typing import NamedTuple, TextIO

from w3lib.encoding import read_bom

from polysum.core.errors import OnError, PolysumError, stop
from polysum.readers.common.checks import ENCODING_ADVICE, MEGABYTE, PAGE_BYTES

# In characters. A line may hold all the articles of an event.
LONGEST = PAGE_BYTES
_UNDECODED = re.compile("[\udc80-\udcff]")


class Line(NamedTuple):
    number: int
    # For `line_at`.
    place: int
    text: str


def read_lines(
    path: Path, encoding: str, is_aligned: bool = False, on_error: OnError = stop
) -> Iterator[Line]:
    """In line-aligned files only LF ends a line, as a stray CR would shift all that follow."""
    with _opened(path, encoding, is_aligned) as file:
        for number in count(1):
            place, text = file.tell(), file.readline(LONGEST + 1)
            if not text:
                return
            if "\0" in text and number == 1:
                raise UnicodeError("it holds NUL bytes")
            if len(text) > LONGEST:
                cause = f"is over the limit of {LONGEST // MEGABYTE} MB"
                on_error(PolysumError(f"{path}, line {number}: {cause}."))
                while text and not text.endswith("\n"):
                    text = file.readline(MEGABYTE)
            elif "\0" in text:
                on_error(PolysumError(f"{path}, line {number}: holds NUL bytes."))
            elif not text.isascii() and _UNDECODED.search(text):
                cause = f"is not {file.encoding} text. {ENCODING_ADVICE}"
                on_error(PolysumError(f"{path}, line {number}: {cause}"))
            else:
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
            encoding = read_bom(start.read(4))[0] or encoding
        newline = "\n" if is_aligned else None
        with path.open(encoding=encoding, errors="surrogateescape", newline=newline) as file:
            yield file
    except UnicodeError as error:
        cause = getattr(error, "reason", error)
        raise PolysumError(f"{path}: is not {encoding} text ({cause}). {ENCODING_ADVICE}") from None
    except OSError as error:
        raise PolysumError(f"{path}: cannot be read: {error.strerror or error}") from None
