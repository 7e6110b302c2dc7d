"""Reference summaries, from their files into a table."""

from collections.abc import Iterable
from pathlib import Path

from polysum import tables
from polysum.errors import PolysumError
from polysum.events.catalog import Document, in_order
from polysum.events.content import read_document


def write_references(documents: Iterable[Document], path: Path) -> None:
    tables.write_rows(path, tables.REFERENCES, map(_row, in_order(documents, "reference")))


def _row(document: Document) -> tables.Row:
    text = read_document(document)
    if not text.strip():
        raise PolysumError(f"{document.label}: this reference is empty. Fill it or remove it.")
    return {
        "event": document.event,
        "language": document.language,
        "reference": document.name,
        "text": text,
    }
