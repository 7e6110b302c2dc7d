"""The lines of a corpus file, whatever its form."""

import codecs
import logging
from collections.abc import Iterator, Mapping
from pathlib import Path
from typing import IO, Any

import pyarrow as pa

from polysum.corpora.archives import open_content
from polysum.corpora.markup import sgml_segments, xml_segments
from polysum.errors import PolysumError

log = logging.getLogger(__name__)

_LONGEST_LINE = 8 << 20
# More invalid bytes than both of these mean another encoding, not a few damaged lines.
_FEW_BYTES, _FEW_SHARE = 100, 0.01


def read_blocks(
    source: Path, language: str, entry: Mapping[str, Any], size: int
) -> Iterator[bytes]:
    """The corpus in blocks of about `size` bytes: valid UTF-8, each sentence ended by LF."""
    with open_content(source, entry.get("member")) as (stream, suffix):
        if "column" in entry and suffix != ".tsv":
            raise PolysumError(f"{source}: has a `column` setting, but is not a .tsv file")
        blocks = _repaired(source, _whole_lines(stream, size))
        if suffix == ".tsv":
            yield from _column(source, blocks, entry.get("column", 1))
        elif suffix in (".sgm", ".sgml"):
            yield from sgml_segments(blocks)
        elif suffix == ".xml":
            yield from xml_segments(source, blocks, language)
        else:
            yield from blocks


def split_lines(block: bytes) -> list[bytes]:
    return block.split(b"\n")[:-1]


def _whole_lines(stream: IO[bytes], size: int) -> Iterator[bytes]:
    rest = stream.read(len(codecs.BOM_UTF8)).removeprefix(codecs.BOM_UTF8)
    while fresh := stream.read(size):
        block = rest + fresh
        # A corpus on one endless line is cut at spaces, to keep the memory bounded.
        end = block.rfind(b"\n")
        if end < 0 and len(block) > _LONGEST_LINE:
            end = block.rfind(b" ")
        rest = block[end + 1 :]
        if end >= 0:
            yield block[:end] + b"\n"
    if rest:
        yield rest.removesuffix(b"\n") + b"\n"


def _repaired(source: Path, blocks: Iterator[bytes]) -> Iterator[bytes]:
    invalid = total = 0
    for block in blocks:
        total += len(block)
        invalid += block.count(0)  # Valid, but the mark of UTF-16.
        try:
            # Not block.decode(), whose large strings fragment the heap as the corpus goes by.
            pa.scalar(block).cast(pa.string())
        except pa.ArrowInvalid:
            invalid += len(block) - len(block.decode(errors="ignore").encode())
            block = block.decode(errors="replace").encode()
        if invalid > max(_FEW_BYTES, _FEW_SHARE * total):
            raise PolysumError(
                f"{source}: is not UTF-8 text: {invalid:,} of its first {total:,} bytes are "
                "invalid. Convert it, or give it the suffix of its compression (.gz, .bz2, .xz)."
            )
        yield block
    if invalid:
        log.warning("%s: replaced %d bytes that are not UTF-8 text", source, invalid)


def _column(source: Path, blocks: Iterator[bytes], column: int) -> Iterator[bytes]:
    """One column, counted from 1. Quotes are text, and a short row gives an empty line."""
    found = False
    for block in blocks:
        rows = [line.split(b"\t", column) for line in split_lines(block)]
        found = found or any(len(row) >= column for row in rows)
        yield b"".join(row[column - 1] + b"\n" if len(row) >= column else b"\n" for row in rows)
    if not found:
        raise PolysumError(f"{source}: has no `column` {column}; the first is 1")
