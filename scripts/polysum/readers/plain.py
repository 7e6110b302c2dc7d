"""Plain text: an optional title line, an optional date line, then the body."""

from collections.abc import Iterator, Mapping
from dataclasses import replace
from typing import Any

from polysum.readers.common.checks import TEXT_BYTES
from polysum.readers.common.fields import FIELDS
from polysum.readers.common.interface import Format, RawArticle, SavedFile
from polysum.readers.page import from_page, is_page


def from_text(text: str, label: str) -> RawArticle:
    return from_page(text, label) if is_page(text) else RawArticle(text)


def from_fields(fields: Mapping[str, str], label: str) -> RawArticle:
    """The article of a line of JSONL. Its fields overrule what its text says of itself."""
    given: dict[str, Any] = {name: fields[name] for name in FIELDS[1:] if fields.get(name)}
    text, title = fields.get("text", ""), fields.get("title", "")
    is_headline = bool(title) and text.split() == title.split()
    return replace(from_text(text, label), **given, label=label, headline_will_do=is_headline)


def read(saved: SavedFile) -> Iterator[RawArticle]:
    yield RawArticle(saved.text)


def read_multiling(saved: SavedFile) -> Iterator[RawArticle]:
    yield RawArticle(saved.text, opens_with_title=True)


TEXT = Format("text", (".txt",), read, TEXT_BYTES, is_article=True)
MULTILING = Format("multiling", (), read_multiling, TEXT_BYTES, is_article=True)
FORMATS = TEXT, MULTILING
