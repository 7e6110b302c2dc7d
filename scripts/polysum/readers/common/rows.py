"""A table's rows as articles, whatever stands above its header."""

import datetime
import re
from collections.abc import Iterable, Iterator, Mapping, Sequence
from statistics import median_low

from polysum.core.errors import PolysumError
from polysum.readers.common import markup
from polysum.readers.common.fields import FIELDS, candidates, key, warn_of_missing
from polysum.readers.common.interface import RawArticle, SavedFile
from polysum.text.date_order import in_one_order
from polysum.text.marks import STOP

Rows = Sequence[list[str]]
# The header is among this many first rows.
TOP_ROWS = 30
_SERIAL_START = datetime.datetime(1899, 12, 30)
# The row and column of a merged cell's first corner, and of its last.
Merged = tuple[tuple[int, int], tuple[int, int]]
# A cell of prose has at least this many bytes, in any script.
_PROSE_BYTES = 40
# Thai and Lao have no full stop.
_STOPLESS = re.compile("[\u0e01-\u0eff ]{40}")


def named_fields(row: list[str], columns: Mapping[str, str]) -> int:
    """How many of an article's fields this row names. Without the text, none count."""
    found = _fields(row, columns)
    return len(found) if "text" in found else 0


def is_header(row: list[str], columns: Mapping[str, str]) -> bool:
    """Beyond doubt, even if it lacks the text."""
    fields = _fields(row, columns) if len(row) > 1 else []
    return len(fields) > (1 if "text" in fields else 2)


def header_of(rows: Rows, columns: Mapping[str, str]) -> int | None:
    counts = [named_fields(row, columns) for row in rows[:TOP_ROWS]]
    return counts.index(max(counts)) if any(counts) else None


def opens_with_header(rows: Rows, columns: Mapping[str, str]) -> bool:
    """Whether a table in a document holds articles, and not data."""
    fields = _fields(rows[0], columns) if rows else []
    return len(fields) > 1 and ("text" in fields or prose_column(rows, columns) is not None)


def is_prose(cells: Iterable[str], shortest: int = _PROSE_BYTES) -> bool:
    """Whether most of a column's cells are sentences."""
    filled = [cell.strip() for cell in cells if cell.strip()]
    long = (cell for cell in filled if len(cell.encode()) >= shortest)
    worded = (cell for cell in long if " " in cell or not cell.isascii())
    whole = (len(cell) > 200 or STOP.search(cell) or _STOPLESS.search(cell) for cell in worded)
    return 2 * sum(map(bool, whole)) > len(filled)


def prose_column(rows: Rows, columns: Mapping[str, str]) -> tuple[int, int] | None:
    """The header's row and the text's column, if just one column of unknown name holds prose."""
    at = _likely_header(rows, columns)
    header, sample = rows[at] if rows else [], rows[at + 1 : at + 200]
    taken = {place for field in FIELDS for place in _places(field, header, columns)}
    found = [
        place
        for place in range(len(header))
        if place not in taken and is_prose(row[place] for row in sample if place < len(row))
    ]
    return (at, found[0]) if len(found) == 1 and not is_prose([header[found[0]]]) else None


def _likely_header(rows: Rows, columns: Mapping[str, str]) -> int:
    """The first full row, of those with the most known names. pandas leaves one heading empty."""
    widths = [sum(map(bool, row)) + (row[:1] == [""] and any(row)) for row in rows[:TOP_ROWS]]
    usual = median_low([width for width in widths if width] or [0])
    fits = [(len(_fields(rows[at], columns)), width >= usual) for at, width in enumerate(widths)]
    return fits.index(max(fits)) if fits else 0


def unmerged(rows: list[list[str]], merged: Iterable[Merged]) -> list[list[str]]:
    """A cell that is merged downwards gives its value to each row that has others of its own."""
    for (top, left), (bottom, _) in merged:
        value = "".join(rows[top][left : left + 1]) if 0 <= top < len(rows) and left >= 0 else ""
        for row in filter(any, rows[top + 1 : bottom + 1] if value else ()):
            row += [""] * (left + 1 - len(row))
            row[left] = value
    return rows


def find_fields(rows: Rows, saved: SavedFile) -> tuple[int, dict[str, int | None]]:
    """The header's row, and each field's column."""
    at, text = header_of(rows, saved.columns), None
    if at is None:
        if not (prose := prose_column(rows, saved.columns)):
            header = rows[_likely_header(rows, saved.columns)] if rows else []
            raise _unclear("no column is known to hold the", "text", header, saved)
        at, text = prose
    places = {}
    for field in FIELDS:
        found = _places(field, rows[at], saved.columns)
        if len(found) > 1:
            raise _unclear("several columns may hold the", field, rows[at], saved)
        places[field] = found[0] if found else text if field == "text" else None
    return at, places


def articles(rows: Rows, saved: SavedFile) -> Iterator[RawArticle]:
    at, places = find_fields(rows, saved)
    header = rows[at]
    heading = header[places["text"] or 0]
    named = [field for field, name in saved.columns.items() if key(name) in map(key, header)]
    warn_of_missing(saved.label, saved.columns, FIELDS, named)
    records = []
    for number, row in enumerate(rows[at + 1 :], at + 2):
        if any(map(str.strip, row[len(header) :])):
            raise PolysumError(
                f"{saved.label}: row {number} has more cells than the header. "
                "Text that holds the separator must be in quotation marks."
            )
        cells: dict[int | None, str] = dict(enumerate(row))
        if any(map(str.strip, row)) and not (heading and cells.get(places["text"]) == heading):
            records.append({f: cells.get(place, "").strip() for f, place in places.items()})
    dates = in_one_order([_spelt_out(record["date"]) for record in records])
    for record, date in zip(records, dates, strict=True):
        text = markup.text_or_html(record["text"], saved.label)
        # A linked cell gives only its label.
        url = record["url"] if "." in record["url"] else ""
        yield RawArticle(text, record["title"], date, record["outlet"], url)


def _fields(row: list[str], columns: Mapping[str, str]) -> list[str]:
    return [field for field in FIELDS if _places(field, row, columns)]


def _places(field: str, row: list[str], columns: Mapping[str, str]) -> list[int]:
    """A name that the user gave counts in the tables that have it."""
    given = [
        at for at, name in enumerate(row) if field in columns and key(name) == key(columns[field])
    ]
    taken = {key(name) for name in columns.values()}
    return given or [at for at in candidates(field, row) if key(row[at]) not in taken]


def _unclear(problem: str, field: str, header: list[str], saved: SavedFile) -> PolysumError:
    names = ", ".join(repr(name[:40]) for name in header[:30] if name) or "none"
    return PolysumError(
        f"{saved.label}: {problem} {field}. Its columns are {names}. "
        f"Name one with `--column {field}=NAME`, or in the `columns` setting."
    )


def _spelt_out(date: str) -> str:
    """A spreadsheet's count of days, where a cell has lost its format."""
    if not re.fullmatch(r"[2-6][0-9]{4}(\.[0-9]+)?", date):
        return date
    moment = _SERIAL_START + datetime.timedelta(seconds=round(float(date) * 86400))
    return str(moment if "." in date else moment.date())
