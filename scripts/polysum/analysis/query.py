"""Which articles, and which of their sentences, bear on what the reader asked for."""

import math
from collections.abc import Iterable, Sequence
from functools import cache

from polysum.analysis.signals import HEAD, frequency_of
from polysum.models.encoder import SentenceEncoder
from polysum.stories.clipping import Clipping
from polysum.text.lexicon import stems, stop_words
from polysum.text.tokens import words

# A passage bears on the query when it holds this share of its words' weight.
ENOUGH = 0.45
# To an encoder, an article is about the query from this likeness on.
ABOUT = 0.45
_LONG_STEM = 7
_COMPOUNDING = "da", "de", "et", "fi", "hu", "is", "ko", "nb", "nl", "nn", "no", "sv"


def _in_a_compound(stem: str, held: Iterable[str], language: str) -> bool:
    is_possible = language in _COMPOUNDING and len(stem) >= 3
    # Inflection may change a long stem's last letter, as in maanjäristys, maanjäristyksen.
    start = stem[:-1] if len(stem) >= _LONG_STEM else stem
    return is_possible and any(own.startswith(start) or own.endswith(stem) for own in held)


class Query:
    def __init__(
        self, text: str, clippings: Sequence[Clipping], encoder: SentenceEncoder | None
    ) -> None:
        self.text, self._weights = text, cache(self._weigh)
        self._about: set[str] = set()
        if encoder:
            asked, *vectors = encoder.encode([text, *(c.opening for c in clippings)])
            pairs = zip(clippings, vectors, strict=True)
            self._about = {c.article.name for c, v in pairs if encoder.likeness(v @ asked) >= ABOUT}

    def bearing(self, clipping: Clipping) -> list[bool]:
        """For each sentence. All bear on it in an article that opens on the subject."""
        article, language = clipping.article, clipping.language
        lines = [sentence.text for sentence in article.sentences]
        head = " ".join([article.title, *lines[:HEAD]])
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
        """By stem, with a sum of 1. A rare word says more of the subject."""
        asked = words(self.text, language)
        asked = [word for word in asked if word not in stop_words(language)] or asked
        rarity = [max(-2 - math.log10(frequency_of(word, language)), 0.5) ** 2 for word in asked]
        pairs = zip(stems(asked, language), rarity, strict=True)
        return {stem: weight / sum(rarity) for stem, weight in pairs}
