"""The lines of a corpus file, whatever its form."""

import codecs
import html
import logging
import re
from collections.abc import Iterable, Iterator
from pathlib import Path
from typing import IO, Any
from xml.etree import ElementTree

import pyarrow as pa

from polysum.core.errors import PolysumError
from polysum.core.settings import Source
from polysum.corpora.compression import open_content

log = logging.getLogger(__name__)

_LONGEST_LINE = 8 << 20
# More invalid bytes than both of these mean another encoding, not a few damaged lines.
_FEW_BYTES, _FEW_SHARE = 100, 0.01


def read_blocks(source: Source, language: str, size: int) -> Iterator[bytes]:
    """The corpus in blocks of about `size` bytes: valid UTF-8, each sentence ended by LF."""
    path = source.file
    with open_content(path, source.member) as (stream, suffix):
        if source.column and suffix != ".tsv":
            raise PolysumError(f"{path}: has a `column` setting, but is not a .tsv file")
        blocks = _repaired(path, _whole_lines(stream, size))
        if suffix == ".tsv":
            yield from _column(path, blocks, source.column or 1)
        elif suffix in (".sgm", ".sgml"):
            yield from _sgml_segments(blocks)
        elif suffix == ".xml":
            yield from _xml_segments(path, blocks, language)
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


_SEGMENT = re.compile(rb"<seg\b[^>]*?(?:/>|>(.*?)</seg\s*>)", re.DOTALL | re.IGNORECASE)
# With its semicolon, since a bare & is text in these files.
_ENTITY = re.compile(r"&#?\w+;")


def _sgml_segments(blocks: Iterable[bytes]) -> Iterator[bytes]:
    rest = b""
    for block in blocks:
        text = rest + block
        found = list(_SEGMENT.finditer(text))
        rest = text[found[-1].end() :] if found else text
        yield _lines(_unescaped(match[1] or b"") for match in found)


def _xml_segments(source: Path, blocks: Iterable[bytes], language: str) -> Iterator[bytes]:
    """Of each document, the source or else the first reference that is in `language`."""
    languages: set[str] = set()
    for documents in _documents(source, blocks):
        segments: list[str] = []
        for document in documents:
            sides = [side for side in document if side.tag in ("src", "ref")]
            codes = [re.split("[-_]", side.get("lang", "").lower())[0] for side in sides]
            languages.update(codes)
            if language in codes:
                side = sides[codes.index(language)]
                segments += ("".join(segment.itertext()) for segment in side.iter("seg"))
            document.clear()
        yield _lines(segments)
    if language not in languages:
        raise PolysumError(
            f"{source}: has no <src> or <ref> in the language {language}. "
            f"It has: {', '.join(sorted(languages)) or 'none'}"
        )


def _documents(source: Path, blocks: Iterable[bytes]) -> Iterator[list[ElementTree.Element]]:
    parser: Any = ElementTree.XMLPullParser()
    try:
        for block in blocks:
            parser.feed(block)
            yield [element for _, element in parser.read_events() if element.tag == "doc"]
        parser.close()
    except ElementTree.ParseError as error:
        raise PolysumError(f"{source}: is not well-formed XML: {error}") from None


def _unescaped(segment: bytes) -> str:
    return _ENTITY.sub(lambda entity: html.unescape(entity[0]), segment.decode())


def _lines(segments: Iterable[str]) -> bytes:
    return "".join(text.replace("\n", " ").strip() + "\n" for text in segments).encode()
