"""A table's rows as articles, whatever stands above its header."""

import datetime
import re
from collections.abc import Iterator, Mapping, Sequence

from polysum.core.errors import PolysumError
from polysum.readers.common import markup
from polysum.readers.common.fields import FIELDS, candidates, key, warn_of_missing
from polysum.readers.common.interface import RawArticle, SavedFile

Rows = Sequence[list[str]]
# The header is among this many first rows.
TOP_ROWS = 30
_SERIAL_START = datetime.datetime(1899, 12, 30)
_SLASHED = re.compile(r"(\d\d?)[/.-](\d\d?)[/.-](\d{4})\b(.*)", re.S)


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


def articles(rows: Rows, saved: SavedFile) -> Iterator[RawArticle]:
    at = header_of(rows, saved.columns)
    if at is None:
        widest = max(rows[:TOP_ROWS], key=lambda row: sum(map(bool, row)), default=[])
        raise _unclear("no column is known to hold the", "text", widest, saved)
    header, places = rows[at], {}
    for field in FIELDS:
        found = _places(field, header, saved.columns)
        if len(found) > 1:
            raise _unclear("several columns may hold the", field, header, saved)
        places[field] = found[0] if found else None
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
        if any(map(str.strip, row)) and row != header:
            records.append({f: cells.get(place, "").strip() for f, place in places.items()})
    dates = _in_one_order([_spelt_out(record["date"]) for record in records])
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
    """A spreadsheet's `14-Mar-25`, or its count of days, where a cell has lost its format."""
    if short := re.fullmatch(r"(\d\d?-[^\W\d]{3,4}-)(\d\d)", date):
        return f"{short[1]}{19 if int(short[2]) >= 50 else 20}{short[2]}"
    if not re.fullmatch(r"[2-6][0-9]{4}(\.[0-9]+)?", date):
        return date
    moment = _SERIAL_START + datetime.timedelta(seconds=round(float(date) * 86400))
    return str(moment if "." in date else moment.date())


def _in_one_order(dates: list[str]) -> list[str]:
    """One date such as 25/03/2024 shows whether the whole column puts the day first."""
    found = [_SLASHED.fullmatch(date) for date in dates]
    days = {place for parts in found if parts for place in (1, 2) if int(parts[place]) > 12}
    if len(days) != 1:
        return dates
    [day] = days
    return [
        f"{parts[3]}-{parts[3 - day]}-{parts[day]}{parts[4]}" if parts else date
        for date, parts in zip(dates, found, strict=True)
    ]
