"""RSS, RDF and Atom feeds: an article an entry."""

import mimetypes
import re
from collections.abc import Iterator
from dataclasses import replace
from html.entities import html5
from io import BytesIO
from time import strftime
from typing import Any
from urllib.parse import parse_qs, urlsplit

from polysum.core.errors import PolysumError
from polysum.readers.common import markup
from polysum.readers.common.checks import XML_BYTES, damage
from polysum.readers.common.entries import with_whole_link, without_labels
from polysum.readers.common.feed_text import feed_text
from polysum.readers.common.interface import Format, RawArticle, SavedFile
from polysum.readers.common.read_more import without_read_more
from polysum.text.date_order import in_one_order
from polysum.text.dates import read_field

_PROLOG = r"(?:\s+|<\?[^>]*>|<!--.*?-->|<!DOCTYPE[^\[>]*(?:\[.*?\]\s*)?>)*+"
_ROOT = re.compile(rf"{_PROLOG}<((?:\w+:)?(?:rss|feed|RDF))[\s>]", re.S)
# Any but one for a single character.
_ENTITY = re.compile(r"""<!ENTITY(?!\s+\w+\s+["'](?:&#\w+;|[^&%])["'])""")
_WORDPRESS = re.compile(
    r"^The post .* (?:appeared first|first appeared) on .*\Z"
    r"|\[caption\b[^\[\]]*\][^\[]*\[/caption\]\s*",
    re.M,
)
# HTML would read the start of `&reggae` or `&copy=1` as a reference.
_BARE = re.compile(r"&(?=(\w++)(?!;)(=?))")
_DECLARATION = re.compile(r"^\s*<\?xml\s[^>]*>")


def read(saved: SavedFile) -> Iterator[RawArticle]:
    import feedparser

    text, label = feed_text(saved), saved.label
    root = _ROOT.match(text)
    if _ENTITY.search(root[0] if root else text):
        raise PolysumError(f"{label}: declares XML entities, which can expand without end.")
    if not root:
        raise PolysumError(f"{label}: is not an RSS, RDF or Atom feed.")
    if f"</{root[1]}" not in text:
        raise PolysumError(f"{label}: is truncated: the feed has no end. Download it again.")
    with damage(label, "a feed"):
        # Given as a stream, since feedparser would open text that looks like an address.
        stream = BytesIO(_DECLARATION.sub("", text).encode())
        feed = feedparser.parse(stream, sanitize_html=False, resolve_relative_uris=False)
        entries = without_labels([_article(entry, feed.feed, label) for entry in feed.entries])
        links = {link.get("rel"): link.get("href", "") for link in feed.feed.get("links", [])}
        bases = ("", "") if saved.is_fetched else (feed.feed.get("link", ""), links.get("self", ""))
        for entry, date in zip(entries, in_one_order([own.date for own in entries]), strict=True):
            yield with_whole_link(replace(entry, date=date), *bases)


def _article(entry: Any, feed: Any, label: str) -> RawArticle:
    details = [*entry.get("content", []), entry.get("summary_detail")]
    text = max((_text(detail, label, entry.get("link", "")) for detail in details), key=len)
    if not (text or _has_only_pictures(entry)):
        text = markup.text_or_html(entry.get("medium_description", ""), label)
    outlet = entry.get("source", {}).get("title") or _text(feed.get("title_detail"), label)
    url = entry.get("feedburner_origlink") or entry.get("link", "")
    if url.startswith("https://www.google.com/url?"):  # An alert, of many outlets.
        url = parse_qs(urlsplit(url).query).get("url", [url])[0]
        outlet = urlsplit(url).netloc.removeprefix("www.")
    title = _text(entry.get("title_detail"), label)
    title = title or markup.text_or_html(entry.get("medium_title", ""), label)
    # An aggregator's entry repeats the headline and the outlet, and has no more.
    if outlet and title.endswith(f" - {outlet}"):
        title = title.removesuffix(f" - {outlet}")
        text = "" if text.startswith(title) else text
    text = without_read_more(_WORDPRESS.sub("", text).strip())
    # A feed's own category stands for its entries only if it has no other.
    tags = entry.get("tags") or (own if len(own := feed.get("tags", [])) == 1 else [])
    names = tuple(name for tag in tags for name in (tag.get("term"), tag.get("label")) if name)
    return RawArticle(
        text, title, _date(entry), outlet, url, headline_will_do=True, categories=names
    )


def _has_only_pictures(entry: Any) -> bool:
    """A picture's description is a caption, while a video's may be all that the entry says."""
    kinds = [
        own.get("medium")
        or own.get("type")
        or mimetypes.guess_type(own.get("url", own.get("href", "")).partition("?")[0])[0]
        for own in (*entry.get("media_content", []), *entry.get("enclosures", []))
    ]
    return bool(kinds) and all(str(kind).startswith("image") for kind in kinds)


def _text(detail: Any, label: str, own_link: str = "") -> str:
    if not detail:
        return ""
    if "html" not in detail.type:
        return markup.text_or_html(detail.value, label, own_link)
    html = _BARE.sub(lambda own: "&" if own[1] in html5 and not own[2] else "&amp;", detail.value)
    return markup.running_text(html, label, own_link)


def _date(entry: Any) -> str:
    """As written, where that can be read, since feedparser's own reading loses the zone."""
    field = "published" if "published" in entry else "updated"
    written = entry[field] if field in entry else ""  # noqa: SIM401, `get` warns
    # feedparser would roll an ISO date such as 2026-02-30 over into March.
    is_impossible = (
        re.match(r"\d{4}-\d\d-\d\d(?!\d)", written) and not read_field(written[:10], "en").date
    )
    if (
        not written
        or is_impossible
        or read_field(written, "en").date
        or not entry[f"{field}_parsed"]
    ):
        return written
    return strftime("%Y-%m-%dT%H:%M:%SZ", entry[f"{field}_parsed"])


def _recognises(saved: SavedFile) -> bool:
    return _ROOT.match(saved.head) is not None


FORMATS = (Format("feed", (".rss", ".rdf", ".atom", ".xml"), read, XML_BYTES, _recognises),)
