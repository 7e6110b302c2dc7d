"""OPML, in which feed readers export their lists of feeds."""

import re

from polysum.core.errors import PolysumError
from polysum.readers.common.checks import XML_BYTES, check_size
from polysum.readers.common.interface import SavedFile

_ROOT = re.compile(r"(?:\s+|<\?[^>]*>|<!--.*?-->|<!DOCTYPE[^>]*>)*+<opml[\s>]", re.S | re.I)


def is_opml(saved: SavedFile) -> bool:
    return _ROOT.match(saved.head) is not None


def feeds_of(saved: SavedFile) -> list[str]:
    import listparser

    check_size(saved.label, len(saved.content), XML_BYTES)
    root = _ROOT.match(text := saved.markup())
    if not root or "</opml" not in text.lower():
        raise PolysumError(f"{saved.label}: is truncated, or is not OPML.")
    # As bytes, since listparser would open text that looks like an address.
    content = text[root.end() - len("<opml>") :].encode("ascii", "xmlcharrefreplace")
    feeds = listparser.parse(content).feeds
    if not feeds:
        raise PolysumError(f"{saved.label}: lists no feed.")
    return [feed.url for feed in feeds]
