"""Reprints of one text: under another headline, cut short, or lightly edited."""

import zlib
from collections.abc import Sequence

import numpy as np
from numpy.typing import NDArray

from polysum.analysis.signals import names_in
from polysum.core.records import Article
from polysum.text.lexicon import content_stems
from polysum.text.tokens import tokenize

# A shingle is this many tokens in a row, or twice as many where a token is a character.
SHINGLE = 4
# A copy has this share of its shingles from the longer text.
COPIED = 0.6
# Some of its first shingles are among the other's first, which those of a round-up are not.
LEAD, OPENING, LEAD_COPIED = 40, 150, 0.25
# Shorter bodies may be a feed's standing phrase, so their headlines must match too.
SHORT = 30
MOST_SENTENCES = 80
_TRIED = 3
_MIXER = np.uint64(0x9E3779B97F4A7C15)

Shingles = NDArray[np.uint64]


def find_originals(articles: Sequence[Article]) -> list[int]:
    """For each article, the index of the longest of its copies. That may be its own."""
    if len(articles) == 1:
        return [0]
    order = sorted(range(len(articles)), key=lambda at: _precedence(articles[at]))
    shingles = [_shingles(articles[at]) for at in order]
    sizes = [len(own) for own in shingles]
    # Each shingle points at its longest holder, so no pair without one in common is compared.
    _, firsts, kinds = np.unique(np.concatenate(shingles), return_index=True, return_inverse=True)
    holders = np.split(np.repeat(np.arange(len(order)), sizes)[firsts][kinds], np.cumsum(sizes))
    originals = list(range(len(order)))
    for rank, own in enumerate(shingles):
        longer, shared = np.unique(holders[rank][holders[rank] < rank], return_counts=True)
        if shared.sum() < COPIED * len(own):
            continue
        for other in longer[np.argsort(-shared, kind="stable")[:_TRIED]].tolist():
            pair = articles[order[rank]], articles[order[other]]
            is_copy = _is_copy(own, shingles[other])
            if is_copy and not (have_other_subjects(*pair) or _share_a_teaser(*pair)):
                originals[order[rank]] = originals[order[other]]
                break
    return originals


def _precedence(article: Article) -> tuple[object, ...]:
    length = sum(len(sentence.text) for sentence in article.sentences)
    return -length, not article.date, article.moment, article.digest, article.name


def _shingles(article: Article) -> Shingles:
    size = SHINGLE * (2 if article.language in ("zh", "ja") else 1)
    tokens = tokenize(" ".join(s.text for s in article.sentences[:MOST_SENTENCES]))
    tokens = tokenize(article.title) + tokens if len(tokens) < SHORT * size / SHINGLE else tokens
    codes = np.array([zlib.crc32(token.encode()) for token in tokens] + [0] * size, np.uint64)
    found = np.zeros(max(len(tokens) - size + 1, 1), np.uint64)
    for at in range(size):
        found = found * _MIXER + codes[at : at + len(found)]
    return found


def _is_copy(shorter: Shingles, longer: Shingles) -> bool:
    opens_alike = np.isin(shorter[:LEAD], longer[:OPENING]).mean() >= LEAD_COPIED
    return bool(opens_alike and np.isin(shorter, longer).mean() >= COPIED)


def _share_a_teaser(one: Article, other: Article) -> bool:
    """One outlet's short standing text, under two headlines that have nothing in common."""
    if not one.publisher or one.publisher != other.publisher:
        return False
    titles = [content_stems(own.headline, own.language) for own in (one, other)]
    return titles[0].isdisjoint(titles[1]) and len(tokenize(one.body)) < SHORT


def have_other_subjects(one: Article, other: Article) -> bool:
    """Two reports from one template each repeat a name that the other lacks."""
    texts = [f"{own.title}\n{own.body}".casefold() for own in (one, other)]
    leads = [names_in(f"a {own.sentences[0].text}") for own in (one, other)]
    return all(
        any(own.count(name.casefold()) > 1 and name.casefold() not in theirs for name in names)
        for names, own, theirs in zip(leads, texts, texts[::-1], strict=True)
    )
