"""Parquet, as on the Hugging Face hub: each row is read as a line of JSONL would be."""

from collections.abc import Iterator
from io import BytesIO

from polysum.readers.common.checks import FILE_BYTES
from polysum.readers.common.interface import Format, RawArticle, SavedFile
from polysum.readers.common.parquet_rows import json_lines
from polysum.readers.jsonl import from_lines


def read(saved: SavedFile) -> Iterator[RawArticle]:
    rows = json_lines(BytesIO(saved.content), saved.label, 2 * FILE_BYTES)
    return from_lines(enumerate(rows, 1), saved, "row")


def _recognises(saved: SavedFile) -> bool:
    return saved.content.startswith(b"PAR1\x15")


FORMATS = (Format("parquet", (".parquet",), read, recognises=_recognises),)
