"""Reference summaries, from their files into a table."""

from collections.abc import Iterable
from pathlib import Path

from polysum import tables
from polysum.errors import PolysumError
from polysum.events.catalog import Document
from polysum.events.content import read_document
from polysum.events.names import file_order


def write_references(documents: Iterable[Document], path: Path) -> None:
    references = [document for document in documents if document.kind == "reference"]
    references.sort(key=lambda d: (d.event, d.language, file_order(d.name)))
    tables.write_rows(path, tables.REFERENCES, map(_row, references))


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
