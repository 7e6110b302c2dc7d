"""The text of a listed document."""

from functools import lru_cache
from pathlib import Path

from polysum.errors import PolysumError
from polysum.events import jsonl
from polysum.events.catalog import Document, digest
from polysum.events.decoding import ENCODING_ADVICE
from polysum.files import read_text


def read_document(document: Document) -> str:
    """The text as it stands in the file, apart from a byte order mark and line ends."""
    if document.markup == "jsonl":
        return read_record(document).text
    try:
        return read_text(Path(document.path), document.encoding, ENCODING_ADVICE)
    except PolysumError as error:
        raise PolysumError(str(error).replace(document.path, document.file, 1)) from None


def read_record(document: Document) -> jsonl.Record:
    # Found by its digest, not its place, so that a new line above it reruns no job.
    if document.digest not in _lines(document.path, document.encoding):
        _lines.cache_clear()
    line = _lines(document.path, document.encoding).get(document.digest)
    if line is None:
        raise PolysumError(f"{document.label}: changed during the run. Run again.")
    return jsonl.parse_record(line, document.label)


@lru_cache(maxsize=32)
def _lines(path: str, encoding: str) -> dict[str, str]:
    return {digest(line.encode()): line for _, line in jsonl.read_lines(Path(path), encoding)}
