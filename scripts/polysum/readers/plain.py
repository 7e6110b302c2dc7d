"""Plain text: an optional title line, an optional date line, then the body."""

from collections.abc import Iterator
from dataclasses import replace

from polysum.readers.common.interface import Format, Prose, Saved
from polysum.readers.page import from_page, is_page


def from_text(text: str, title: str = "", date: str = "") -> Prose:
    return from_page(text) if is_page(text) else Prose(text, title, date)


def read(saved: Saved) -> Iterator[Prose]:
    yield from_text(saved.text)


def read_multiling(saved: Saved) -> Iterator[Prose]:
    yield replace(from_text(saved.text), opens_with_title=True)


TEXT, MULTILING = FORMATS = Format("text", (".txt",), read), Format("multiling", (), read_multiling)
