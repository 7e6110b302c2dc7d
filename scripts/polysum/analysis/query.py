"""Which articles, and which of their sentences, bear on what the reader asked for."""

import logging
import math
from collections.abc import Iterable, Sequence
from functools import cache
from typing import TYPE_CHECKING

import numpy as np

from polysum.analysis.overlap import overlap_of
from polysum.analysis.terms import Floats
from polysum.core.records import Article, Event
from polysum.text.frequencies import frequency_of
from polysum.text.lexicon import stems, stop_words
from polysum.text.tokens import words

if TYPE_CHECKING:
    from polysum.models.encoder import SentenceEncoder

logger = logging.getLogger(__name__)

# A sentence's match gains this share of that of the sentence before it.
FROM_BEFORE = 0.3
# An article is about the query if its title and this many sentences bear on it.
OPENING = 2
# A passage bears on the query when it holds this share of its words' weight.
ENOUGH = 0.45
# With an encoder, an article is also about the query from this similarity on.
ABOUT = 0.45
_LONG_STEM = 7
_COMPOUNDING = "da", "de", "et", "fi", "hu", "is", "ko", "nb", "nl", "nn", "no", "sv"


def query_matches(event: Event, query: str) -> Floats | None:
    """How well each sentence matches, from 0 to 1, or None if none does. Rare words count most."""
    if not query:
        return None
    overlap, size = overlap_of(event), len(event.sentences)
    own = np.zeros(size)
    for stem in sorted(overlap.stems_of(query)):
        holders = overlap.holders[stem]
        own[holders] += np.log(1 + size / max(len(holders), 1)) ** 2
    if not own.any():
        logger.warning(
            "%s (%s): no sentence has a word of the query %r, so the summary is a general one",
            *(event.name, event.language, query),
        )
        return None
    article = overlap.text.article
    found = own + FROM_BEFORE * np.roll(own, 1) * (overlap.depth > 0)
    found += (np.bincount(article, own) / np.bincount(article))[article]
    return (found / found.max()).round(6)


def _in_a_compound(stem: str, held: Iterable[str], language: str) -> bool:
    is_possible = language in _COMPOUNDING and len(stem) >= 3
    # Inflection may change a long stem's last letter, as in maanjäristys, maanjäristyksen.
    start = stem[:-1] if len(stem) >= _LONG_STEM else stem
    return is_possible and any(own.startswith(start) or own.endswith(stem) for own in held)


class QueryFilter:
    """Tells which articles of a pile, and which of their sentences, bear on a query at all."""

    def __init__(
        self, text: str, articles: Sequence[Article], encoder: "SentenceEncoder | None"
    ) -> None:
        self.text, self._weights = text, cache(self._weigh)
        self._about: set[str] = set()
        if encoder:
            asked, *vectors = encoder.encode([text, *(c.opening for c in articles)])
            pairs = zip(articles, vectors, strict=True)
            self._about = {c.name for c, v in pairs if encoder.likeness(v @ asked) >= ABOUT}

    def bearing(self, article: Article) -> list[bool]:
        """A flag for each sentence. In an article that is about the query, all bear on it."""
        language = article.language
        lines = [sentence.text for sentence in article.sentences]
        head = " ".join([article.title, *lines[:OPENING]])
        is_about = article.name in self._about or self.share(head, language) >= ENOUGH
        return [is_about or self.share(line, language) >= ENOUGH for line in lines]

    def share(self, passage: str, language: str) -> float:
        held, weights = set(stems(words(passage, language), language)), self._weights(language)
        return sum(
            weight
            for stem, weight in weights.items()
            if stem in held or _in_a_compound(stem, held, language)
        )

    def _weigh(self, language: str) -> dict[str, float]:
        """The weight of each of the query's stems. They add up to 1, and rare words weigh most."""
        asked = words(self.text, language)
        asked = [word for word in asked if word not in stop_words(language)] or asked
        rarity = [max(-2 - math.log10(frequency_of(word, language)), 0.5) ** 2 for word in asked]
        pairs = zip(stems(asked, language), rarity, strict=True)
        return {stem: weight / sum(rarity) for stem, weight in pairs}
