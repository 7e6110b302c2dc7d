"""JSON Feed: an article an item."""

import json
import re
from collections.abc import Iterator
from typing import Any

from polysum.core.errors import PolysumError
from polysum.readers.common import markup
from polysum.readers.common.checks import XML_BYTES, damage
from polysum.readers.common.entries import with_whole_link, without_labels
from polysum.readers.common.interface import Format, RawArticle, SavedFile
from polysum.readers.common.read_more import without_read_more
from polysum.readers.jsonl import is_jsonl

_JSON = re.compile(r'\s*\{\s*"')
_ADDRESSES = "home_page_url", "feed_url"


def read(saved: SavedFile) -> Iterator[RawArticle]:
    text, label = saved.text, saved.label
    try:
        feed = json.loads(text)
    except (ValueError, RecursionError) as error:
        raise PolysumError(f"{label}: is truncated, or is not one JSON Feed ({error}).") from None
    if not isinstance(feed, dict) or "jsonfeed.org" not in str(feed.get("version")):
        raise PolysumError(f"{label}: is JSON, but not a JSON Feed.")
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


def _recognises(saved: SavedFile) -> bool:
    return _JSON.match(saved.head) is not None and not is_jsonl(saved)


FORMATS = (Format("json-feed", (".json",), read, XML_BYTES, _recognises),)
