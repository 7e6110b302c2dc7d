"""What an outlet has changed in an article since the reader saw it."""

from collections.abc import Iterator, Sequence
from urllib.parse import urlsplit

import regex

from polysum.analysis.relations import revisions
from polysum.briefing.records import Edit
from polysum.briefing.versions import is_revision
from polysum.core.records import Article
from polysum.text.outlets import host_of

_TYPOGRAPHY = regex.compile(r"[\s\p{Quotation_Mark}\p{Cf}]")


def has_own_address(article: Article) -> bool:
    """Whether its address is more than a front page, to which some feeds link every entry."""
    parts = urlsplit(article.url) if host_of(article.url) else None
    return parts is not None and bool(parts.path.strip("/") or parts.query or parts.fragment)


def address_of(article: Article) -> str:
    """Its address without the parameters by which sites count their visitors."""
    return regex.sub(r"(?<=[?&])utm_\w+=[^&#]*&?", "", article.url).rstrip("?&")


def earlier_versions(
    article: Article, read: Sequence[Article], is_copy: Sequence[bool]
) -> list[Article]:
    """The read articles that had its address, and its outlet's of which it is a copy."""
    return [
        own
        for own, copied in zip(read, is_copy, strict=True)
        if (copied and own.outlet == article.outlet and is_revision(article, own))
        or (has_own_address(own) and address_of(own) == address_of(article))
    ]


def edits(new: Article, old: Article) -> Iterator[Edit]:
    """The headline and the sentences that differ by more than spaces and quotation marks."""
    pairs = [(old.headline, new.headline, True)] if new.title and old.title else []
    changed = revisions(new, [old])
    pairs += ((own.replaces, own.sentence.text, own.changes_a_fact) for own in changed)
    remaining = {own.text for own in new.sentences} | {own.replaces for own in changed}
    remaining = set(map(_bare, remaining))
    removed = [own.text for own in old.sentences if _bare(own.text) not in remaining]
    # Where new text stands in place of most of the old, it was rewritten and not retracted.
    if 2 * len(removed) <= len(old.sentences) or all(own.replaces for own in changed):
        pairs += ((text, "", False) for text in removed)
    for before, after, changes_a_fact in dict.fromkeys(pairs):
        if _bare(before) != _bare(after):
            yield Edit(new.name, before, after, changes_a_fact)


def _bare(text: str) -> str:
    return _TYPOGRAPHY.sub("", text)
