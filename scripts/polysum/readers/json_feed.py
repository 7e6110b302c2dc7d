"""JSON Feed: an article an item."""

from collections.abc import Iterator
from typing import Any

from polysum.readers.common import markup
from polysum.readers.common.checks import XML_BYTES, damage
from polysum.readers.common.entries import with_whole_link, without_labels
from polysum.readers.common.interface import Format, RawArticle, SavedFile
from polysum.readers.common.json_values import is_json_feed, parse
from polysum.readers.common.read_more import without_read_more

_ADDRESSES = "home_page_url", "feed_url"


def read(saved: SavedFile) -> Iterator[RawArticle]:
    feed, label = parse(saved.text_in(is_unicode=True), saved.label), saved.label
    with damage(label, "a JSON Feed"):
        entries = without_labels([_article(item, feed, label) for item in feed["items"]])
        bases = ["" if saved.is_fetched else feed.get(key) or "" for key in _ADDRESSES]
        yield from (with_whole_link(entry, *bases) for entry in entries)


def _article(item: Any, feed: Any, label: str) -> RawArticle:
    html = markup.running_text(item.get("content_html") or "", label, str(item.get("url") or ""))
    return RawArticle(
        without_read_more(str(html or item.get("content_text") or item.get("summary") or "")),
        str(item.get("title") or ""),
        str(item.get("date_published") or item.get("date_modified") or ""),
        str(feed.get("title") or ""),
        str(item.get("url") or ""),
        headline_will_do=True,
        categories=tuple(map(str, tags if isinstance(tags := item.get("tags"), list) else ())),
    )


FORMATS = (Format("json-feed", (), read, XML_BYTES, is_json_feed),)
