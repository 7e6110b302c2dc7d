"""CSV and TSV: an article a row."""

import csv
import re
from collections.abc import Iterator
from io import StringIO
from itertools import islice
from statistics import median_low

from polysum.core.errors import PolysumError
from polysum.readers.common import rows
from polysum.readers.common.checks import FILE_BYTES
from polysum.readers.common.interface import Format, RawArticle, SavedFile
from polysum.readers.mail import is_message

_SEPARATORS = ",;\t|"
# pandas leaves the first heading empty, and numbers the rows from 0.
_INDEXED = re.compile(r"([,;\t])\w[^\n]*\n0\1")
_CELL_END = re.compile(f"[{_SEPARATORS}]")
# Under the csv module's default limit for a cell.
_TOP_CHARACTERS = 20_000


def read(saved: SavedFile) -> Iterator[RawArticle]:
    text = saved.text
    separator = max(_SEPARATORS, key=lambda each: _fit(text, each, saved))
    return rows.articles(parse(text, separator, saved.label), saved)


def parse(text: str, separator: str, label: str) -> list[list[str]]:
    csv.field_size_limit(FILE_BYTES)
    try:
        return list(csv.reader(StringIO(text), delimiter=separator, strict=True))
    except csv.Error as error:
        if separator != "\t":
            raise PolysumError(
                f"{label}: is truncated, or has a stray quotation mark ({error})."
            ) from None
        # Many programs write tabs and never quote.
        return [line.split("\t") for line in text.removesuffix("\n").split("\n")]


def _fit(text: str, separator: str, saved: SavedFile) -> tuple[int, int]:
    """The fields that the header names; then fewest rows that overrun it, or most cells."""
    reader = csv.reader(StringIO(text[:_TOP_CHARACTERS]), delimiter=separator)
    top = list(islice(reader, rows.TOP_ROWS))
    at = rows.header_of(top, saved.columns)
    if at is None:
        return 0, median_low([len(row) for row in top if row] or [0])
    return rows.named_fields(top[at], saved.columns), -sum(len(row) > len(top[at]) for row in top)


def _recognises(saved: SavedFile) -> bool:
    """By a header of known names. Markup, JSON and Markdown may list such names too."""
    head = saved.head[:4000]
    if head.lstrip().startswith(("<", "{", "[", "---", "+++", "WARC/")) or "\0" in head:
        return False
    if is_message(saved) or head.startswith("From "):
        return False
    lines = [line for line in head.split("\n")[: rows.TOP_ROWS] if not line.endswith((".", "|"))]
    return bool(_INDEXED.match(head)) or any(
        rows.is_header(_CELL_END.split(line), saved.columns) for line in lines if len(line) < 1000
    )


FORMATS = (Format("csv", (".csv", ".tsv", ".tab"), read, recognises=_recognises),)
