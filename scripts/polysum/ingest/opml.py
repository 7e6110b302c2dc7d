"""OPML, in which feed readers export their lists of feeds."""

import re

from polysum.core.errors import PolysumError
from polysum.ingest.links import host_name, is_address
from polysum.readers.common.checks import XML_BYTES, check_size, damage
from polysum.readers.common.interface import SavedFile

_ROOT = re.compile(r"(?:\s+|<\?[^>]*>|<!--.*?-->|<!DOCTYPE[^>]*>)*+<opml[\s>]", re.S | re.I)
# An entry that is commented out takes those below it along.
_ENTRIES = "//outline[not(ancestor-or-self::outline[translate(@iscomment, 'TRUE', 'true')='true'])]"
_LISTS = "include", "link", "source"


def is_opml(saved: SavedFile) -> bool:
    return _ROOT.match(saved.head) is not None


def feeds_of(saved: SavedFile) -> list[str]:
    """The http and https addresses of its feeds. `saved.leave_out` hears of the other entries."""
    from lxml import etree

    check_size(saved.label, len(saved.content), XML_BYTES)
    root = _ROOT.match(text := saved.markup())
    if not root or "</opml" not in text.lower():
        raise PolysumError(f"{saved.label}: is truncated, or is not OPML.")
    # Exports are often not well-formed, which the HTML parser forgives. It lowers names' case.
    with damage(saved.label, "OPML"):
        entries = etree.HTML(text[root.end() - len("<opml>") :]).xpath(_ENTRIES)
    feeds = []
    for number, entry in enumerate(entries, 1):
        is_list = entry.get("type", "").strip().lower() in _LISTS
        address = (entry.get("xmlurl") or entry.get("url", "") * is_list).strip()
        if is_list and (entry.get("type").strip().lower() == "source" or not entry.get("xmlurl")):
            cause = "points to another list or a page, which is not opened. Name its feeds instead"
        elif is_address(address):
            feeds.append(address)
            continue
        else:
            cause = "is no http or https address"
        if address:
            name = _name(entry.get("text") or entry.get("title", ""), address) or f"entry {number}"
            saved.leave_out(PolysumError(f"{saved.label}, {name}: {cause}."))
    if not feeds:
        raise PolysumError(f"{saved.label}: lists no feed.")
    return list(dict.fromkeys(feeds))


def _name(title: str, address: str) -> str:
    """Readers give an entry that has no title its address as one."""
    if title.strip() and not re.search("[/?@]", title):
        return title.strip()
    return host_name(address) if is_address(address) else ""
