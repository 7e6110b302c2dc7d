"""JSON Lines: an article a line, or a data set's event a line. References are left out."""

import re
from collections.abc import Iterable, Iterator, Mapping
from dataclasses import replace
from typing import Any

from polysum.core.errors import PolysumError, tolerated
from polysum.readers.common import dataset_rows, records
from polysum.readers.common.interface import Format, RawArticle, SavedFile
from polysum.readers.common.json_values import is_json_feed
from polysum.readers.plain import from_fields
from polysum.text.date_order import in_one_order
from polysum.text.languages import language_code

_SUFFIXES = ".jsonl", ".ndjson"
# An object alone is a JSON file, which may wrap a list of articles.
_FIRST_LINES = re.compile(
    r'\s*\{(?=[^\n]*"(?:text|documents?|articles)"\s*:)[^\n]*\}[^\S\n]*\n\s*\S', re.I
)


def read(saved: SavedFile) -> Iterator[RawArticle]:
    lines = (line.removeprefix("\ufeff").strip() for line in saved.text.split("\n"))
    numbered = ((number, line) for number, line in enumerate(lines, 1) if line)
    return from_lines(numbered, saved)


def from_lines(
    lines: Iterable[tuple[int, str]], saved: SavedFile, unit: str = "line"
) -> Iterator[RawArticle]:
    """The articles of numbered JSON objects. One that cannot be read costs only itself."""
    articles = list(_articles(lines, saved, unit))
    dates = in_one_order([article.date for article in articles])
    return (replace(own, date=date) for own, date in zip(articles, dates, strict=True))


def _articles(
    lines: Iterable[tuple[int, str]], saved: SavedFile, unit: str
) -> Iterator[RawArticle]:
    references = 0
    for number, line in lines:
        label, name = f"{saved.label}, {unit} {number}", f"{saved.name}/{number}"
        with tolerated(saved.leave_out):
            fields = records.parse_object(line, label)
            if _is_an_event(fields, saved.columns):
                yield from from_row(
                    dataset_rows.parse_row(fields, saved.columns, label), name, label
                )
            elif (own := records.checked_fields(fields, label, ["text"]))["kind"] == "reference":
                references += 1
            else:
                yield _article(own, own.get("article") or name, label)
    if references:
        cause = f"no system may read reference summaries ({references:,} here)"
        saved.leave_out(PolysumError(f"{saved.label}, references: {cause}."))


def from_row(row: dataset_rows.Row, name: str, label: str) -> Iterator[RawArticle]:
    shared = {"event": row.id or name, "language": row.language}
    for number, fields in enumerate(row.articles, 1):
        yield _article(fields | shared, f"{row.id or name}/{number}", f"{label}, article {number}")


def _is_an_event(fields: Mapping[str, Any], columns: Mapping[str, str]) -> bool:
    """A single `text` is one article, even beside a `summary`, and keeps its title and date."""
    text = fields.get("text")
    is_one_text = isinstance(text, str) and not dataset_rows.NEXT_ARTICLE.search(text)
    return not is_one_text and dataset_rows.is_row(fields, columns)


def _article(fields: records.Fields, name: str, label: str) -> RawArticle:
    return replace(
        from_fields(fields, label),
        name=name,
        language=language_code(fields.get("language", "")) or "",
        event=fields.get("event", ""),
        headline_will_do=True,
    )


def is_jsonl(saved: SavedFile) -> bool:
    is_lines = saved.suffix in _SUFFIXES or _FIRST_LINES.match(saved.head) is not None
    return is_lines and not is_json_feed(saved)


FORMATS = (Format("json-lines", _SUFFIXES, read, recognises=is_jsonl),)
