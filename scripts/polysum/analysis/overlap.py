"""How much an event's sentences have in common, worked out only for those that are asked about."""

from collections import defaultdict
from collections.abc import Iterable
from functools import cached_property, lru_cache

import numpy as np

from polysum.analysis.terms import Floats, Integers, Terms, terms_of
from polysum.core.records import Event
from polysum.text.lexicon import content_stems, stems
from polysum.text.numbers import number_words


class Overlap:
    """Treats a sentence as the set of its content stems.

    Numbers are left out, so that a new toll matches the sentence that gave the old one.
    """

    def __init__(self, text: Terms) -> None:
        self.text, language = text, text.event.language
        spelt = set(stems(sorted(number_words(language)), language))
        self._dropped = {
            number
            for stem, number in text.stem_numbers.items()
            if stem.isdecimal() or stem in spelt
        }
        self.stems = [content - self._dropped for content in text.contents]
        self.sizes = np.array([len(own) for own in self.stems], int)
        self.holders: dict[int, list[int]] = defaultdict(list)
        for index, own in enumerate(self.stems):
            for stem in own:
                self.holders[stem].append(index)
        self.article: list[int] = text.article.tolist()
        # Each sentence's place in its article.
        self.depth: Integers = np.arange(len(self.sizes)) - text.article.searchsorted(text.article)

    @cached_property
    def titles(self) -> list[frozenset[int]]:
        return [self.stems_of(article.title) for article in self.text.articles]

    def stems_of(self, text: str) -> frozenset[int]:
        """Those of any text's content stems that the event has."""
        found = map(self.text.stem_numbers.get, content_stems(text, self.text.event.language))
        return frozenset(stem for stem in found if stem is not None) - self._dropped

    def shared(self, own: Iterable[int]) -> Integers:
        """For each sentence, how many of these stems it holds."""
        holders = [index for stem in own for index in self.holders.get(stem, ())]
        return np.bincount(np.array(holders, int), minlength=len(self.sizes))

    def likeness(self, index: int) -> tuple[Integers, Floats, Floats]:
        """For each sentence: the shared stems, their share of the shorter, and Dice's score."""
        shared, size = self.shared(self.stems[index]), max(self.sizes[index], 1)
        return shared, shared / np.clip(self.sizes, 1, size), 2 * shared / (self.sizes + size)


@lru_cache(maxsize=16)
def overlap_of(event: Event) -> Overlap:
    return Overlap(terms_of(event))
