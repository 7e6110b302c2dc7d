"""Plain text: an optional title line, an optional date line, then the body."""

from collections.abc import Iterator

from polysum.readers.common.checks import TEXT_BYTES
from polysum.readers.common.interface import Format, Prose, Saved
from polysum.readers.page import from_page, is_page


def from_text(text: str, label: str) -> Prose:
    return from_page(text, label) if is_page(text) else Prose(text)


def read(saved: Saved) -> Iterator[Prose]:
    yield Prose(saved.text)


def read_multiling(saved: Saved) -> Iterator[Prose]:
    yield Prose(saved.text, opens_with_title=True)


TEXT = Format("text", (".txt",), read, TEXT_BYTES, is_article=True)
MULTILING = Format("multiling", (), read_multiling, TEXT_BYTES, is_article=True)
FORMATS = TEXT, MULTILING
