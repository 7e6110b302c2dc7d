"""Plain text: an optional title line, an optional date line, then the body."""

from collections.abc import Iterator
from dataclasses import replace
from typing import Any

from polysum.readers.common.checks import TEXT_BYTES
from polysum.readers.common.fields import FIELDS
from polysum.readers.common.interface import Format, RawArticle, SavedFile
from polysum.readers.page import from_page, is_page


def from_text(text: str, label: str) -> RawArticle:
    return from_page(text, label) if is_page(text) else RawArticle(text)


def from_record(record: Any, label: str) -> RawArticle:
    """From anything with an article's fields, such as a line of JSONL."""
    given = {field: getattr(record, field) for field in FIELDS[1:] if getattr(record, field)}
    is_headline = bool(record.title) and record.text.split() == record.title.split()
    return replace(from_text(record.text, label), **given, headline_will_do=is_headline)


def read(saved: SavedFile) -> Iterator[RawArticle]:
    yield RawArticle(saved.text)


def read_multiling(saved: SavedFile) -> Iterator[RawArticle]:
    yield RawArticle(saved.text, opens_with_title=True)


TEXT = Format("text", (".txt",), read, TEXT_BYTES, is_article=True)
MULTILING = Format("multiling", (), read_multiling, TEXT_BYTES, is_article=True)
FORMATS = TEXT, MULTILING
