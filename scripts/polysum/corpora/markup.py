"""The sentences of WMT's SGML and XML test sets, as blocks of lines."""

import html
import re
from collections.abc import Iterable, Iterator
from pathlib import Path
from typing import Any
from xml.etree import ElementTree

from polysum.errors import PolysumError

_SEGMENT = re.compile(rb"<seg\b[^>]*?(?:/>|>(.*?)</seg\s*>)", re.DOTALL | re.IGNORECASE)
# With its semicolon, since a bare & is text in these files.
_ENTITY = re.compile(r"&#?\w+;")


def sgml_segments(blocks: Iterable[bytes]) -> Iterator[bytes]:
    rest = b""
    for block in blocks:
        text = rest + block
        found = list(_SEGMENT.finditer(text))
        rest = text[found[-1].end() :] if found else text
        yield _lines(_unescaped(match[1] or b"") for match in found)


def xml_segments(source: Path, blocks: Iterable[bytes], language: str) -> Iterator[bytes]:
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
