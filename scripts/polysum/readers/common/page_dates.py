"""When a page says that it was published. Any other date on it may be of anything."""

import re
from collections.abc import Iterable
from typing import TYPE_CHECKING

from polysum.text.dates import read_field

if TYPE_CHECKING:
    from lxml.html import HtmlElement

_PUBLISHED = re.compile(
    r"publi(?:sh|c)|pub.?date|date.?created|issued|(?:^|[.:])(?:date|created)$", re.I
)
_IN_JSON = re.compile(r'"datePublished"\s*:\s*"([^"]+)"')
_IN_ADDRESS = re.compile(r"/((?:19|20)\d\d)[/-](\d\d?)[/-](\d\d?)\b")
_OWN = (
    "not(ancestor::aside or ancestor::nav or ancestor::footer[not(ancestor::article)]"
    " or ancestor::*[starts-with(@class, 'comment') or starts-with(@id, 'comment')])"
)
_STYLED = "contains(@class, 'date') and not(contains(@class, 'update'))"
_UPDATED = "contains(@class, 'updated') or contains(@itemprop, 'odified')"


def declared_date(tree: "HtmlElement") -> str:
    named = [
        meta.get("content", "")
        for meta in tree.iter("meta")
        if any(_PUBLISHED.search(meta.get(key, "")) for key in ("property", "name", "itemprop"))
    ]
    scripts = " ".join(tree.xpath("//script[@type='application/ld+json']/text()"))
    marked = tree.xpath(f"//*[@itemprop='datePublished' or @pubdate][{_OWN}]/@*")
    dates = _readable([*named, *_IN_JSON.findall(scripts), *marked])
    if not dates:
        return ""
    stamps = [read_field(date, "en") for date in dates]
    # Of the fields for the first one's day, one may give the time too.
    return next((s for s in stamps if s.time and s.date == stamps[0].date), stamps[0]).text


def likely_date(tree: "HtmlElement", url: str) -> str:
    """A `time` element, an element styled as a date, or the date in the page's address."""
    times = (
        f"{within}//time[{_OWN}][not({_UPDATED})]/@datetime" for within in ("//article", "//body")
    )
    if found := _readable(value for xpath in times for value in tree.xpath(xpath)[:1]):
        return found[0]
    styled = f"//time[{_OWN}]|//body//*[{_STYLED}][{_OWN}]"
    for element in tree.xpath(styled)[:3]:
        text = " ".join(" ".join(element.itertext()).split())
        if len(text) < 80 and re.search(r"\d{4}", text):
            return text
    own = tree.xpath("//link[@rel='canonical']/@href|//meta[@property='og:url']/@content")
    in_address = _IN_ADDRESS.search(" ".join([url, *own]))
    return "-".join(in_address.groups()) if in_address else ""


def _readable(values: Iterable[str]) -> list[str]:
    return [str(value) for value in values if read_field(value.strip(), "en").date]
