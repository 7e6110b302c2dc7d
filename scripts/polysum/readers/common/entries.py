"""What the entries of one feed have in common: their site, and text that is not their news."""

import re
from collections import Counter, defaultdict
from collections.abc import Sequence
from contextlib import suppress
from dataclasses import replace
from urllib.parse import urljoin, urlsplit

from polysum.readers.common.interface import RawArticle
from polysum.text.marks import STOP
from polysum.text.tokens import count_words, tokenize

LABEL_WORDS, TEASER_WORDS = 8, 15
# A count, an address or a user's name.
_VARYING = re.compile(r"[\d/]")


def with_whole_link(entry: RawArticle, site: str, feed_address: str) -> RawArticle:
    """Resolves a saved feed's relative link. Of the feed's own address, only the host is public."""
    with suppress(ValueError):
        base = urlsplit(site)._replace(query="")
        base = base if base.netloc else urlsplit(urljoin(feed_address, "/"))
        if entry.url and base.scheme in ("http", "https") and not urlsplit(entry.url).scheme:
            return replace(entry, url=urljoin(base.geturl(), entry.url))
    return entry


def without_labels(entries: Sequence[RawArticle]) -> list[RawArticle]:
    """Link sites give every entry the same `Comments` or `submitted by`, and no text."""
    labelled = {(own.title, _label(line)) for own in entries for line in own.text.split("\n\n")}
    counts = Counter(label for title, label in labelled if title and label)
    standing = {label for label, count in counts.items() if count > max(len(entries) / 2, 1)}

    def bare(text: str) -> str:
        return "\n\n".join(line for line in text.split("\n\n") if _label(line) not in standing)

    teasers = _teasers(entries)
    return [
        replace(own, text="" if own.text in teasers else bare(own.text)) if own.title else own
        for own in entries
    ]


def _teasers(entries: Sequence[RawArticle]) -> set[str]:
    """Short texts, such as `More to follow.`, under headlines with no word in common."""
    titles = defaultdict(list)
    for own in entries:
        if own.title and count_words(own.text) <= TEASER_WORDS:
            titles[own.text].append(set(tokenize(own.title)))
    return {text for text, own in titles.items() if own[1:] and not set.intersection(*own)}


def _label(paragraph: str) -> tuple[str, ...]:
    """Empty for a sentence."""
    words = tuple(word for word in paragraph.split() if not _VARYING.search(word))
    return words if len(words) <= LABEL_WORDS and not STOP.search(paragraph) else ()
