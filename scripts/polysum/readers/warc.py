"""Web archives: an article for each page that was fetched whole, but for front pages."""

import gzip
import re
import zlib
from collections.abc import Iterator
from contextlib import suppress
from dataclasses import replace
from io import BytesIO
from typing import Any
from urllib.parse import urlsplit

from w3lib.encoding import http_content_type_encoding

from polysum.core.errors import PolysumError
from polysum.readers.common.checks import FILE_BYTES, PAGE_BYTES, check_size, damage
from polysum.readers.common.interface import Format, RawArticle, SavedFile
from polysum.readers.page import from_page

_GZIP, _START, _END = b"\x1f\x8b", b"WARC/", b"\r\n\r\n"
# Some crawlers store a page unpacked, and keep the header that says otherwise.
_MARKUP = re.compile(rb"(?:\xef\xbb\xbf)?\s*<[!?a-zA-Z]")
_CODINGS = "br", "gzip", "zstd", "dcb", "dcz"
_FRONT = "", "index.html", "index.htm", "index.php"


def read(saved: SavedFile) -> Iterator[RawArticle]:
    from warcio.archiveiterator import ArchiveIterator

    if not _recognises(saved):
        raise PolysumError(f"{saved.label}: is not a WARC. If it is compressed, unpack it.")
    with damage(saved.label, "a WARC"):
        content = saved.content
        if content.startswith(_GZIP):
            content = gzip.GzipFile(fileobj=BytesIO(content)).read(2 * FILE_BYTES + 1)
            check_size(f"{saved.label}, unpacked", len(content), 2 * FILE_BYTES)
        if not content.endswith(_END):
            raise PolysumError(f"{saved.label}: is truncated: its last record has no end.")
        for record in ArchiveIterator(BytesIO(content)):
            try:
                yield from _article(record, saved)
            except PolysumError as error:
                saved.leave_out(error)


def _article(record: Any, saved: SavedFile) -> Iterator[RawArticle]:
    url, http = record.rec_headers.get_header("WARC-Target-URI", ""), record.http_headers
    kind = http.get_header("Content-Type", "text/html") if http else record.content_type or ""
    is_page = record.rec_type in ("response", "resource") and "html" in kind.lower()
    if not is_page or (http and http.get_statuscode() != "200") or _is_front_page(url):
        return
    label = f"{saved.label}, {url}"
    if record.rec_headers.get_header("WARC-Truncated"):
        raise PolysumError(f"{label}: was cut short when it was fetched.")
    content = _payload(record, label)
    check_size(label, len(content), PAGE_BYTES)
    page = replace(saved, content=content, label=label, served_as=http_content_type_encoding(kind))
    yield from_page(page.markup(), label, url)


def _payload(record: Any, label: str) -> bytes:
    """warcio lacks Zstandard, and hands on the start of a page that it cannot unpack whole."""
    headers = record.http_headers
    named = headers.get_header("Content-Encoding", "").lower() if headers else ""
    codings = [own for own in re.findall(r"[\w-]+", named) if own != "identity"]
    if is_packed := any(own in _CODINGS for own in codings):
        headers.remove_header("Content-Encoding")
    content = record.content_stream().read(PAGE_BYTES + 1)
    if not is_packed or _MARKUP.match(content):
        return content
    for coding in reversed(codings):
        if coding in ("dcb", "dcz"):
            raise PolysumError(f"{label}: is packed with a dictionary that only its browser had.")
        with damage(label, f"packed with {coding}"):
            content = _unpacked(content, coding, PAGE_BYTES + 1)
    return content


def _unpacked(content: bytes, coding: str, most: int) -> bytes:
    import brotli
    from backports import zstd

    if coding != "br":
        with (zstd.open if coding == "zstd" else gzip.open)(BytesIO(content)) as file:
            return file.read(most)
    unpacker = brotli.Decompressor()
    page = unpacker.process(content, output_buffer_limit=most)
    if len(page) < most and not unpacker.is_finished():
        raise EOFError("it has no end")
    return page


def _is_front_page(url: str) -> bool:
    parts = urlsplit(url)
    return parts.path.strip("/") in _FRONT and not parts.query


def _recognises(saved: SavedFile) -> bool:
    start = saved.content[:4096]
    with suppress(zlib.error):
        start = zlib.decompressobj(wbits=31).decompress(start, len(_START))
    return start.startswith(_START)


FORMATS = (Format("warc", (".warc", ".gz"), read, recognises=_recognises),)
