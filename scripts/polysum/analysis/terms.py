"""An event's words, as flat arrays."""

from collections.abc import Hashable, Iterable, Sequence, Sized
from functools import cached_property, lru_cache
from itertools import pairwise
from typing import TypeVar

import numpy as np
import regex
from numpy.typing import NDArray

from polysum.core.records import Event
from polysum.text.lexicon import stems, stop_words
from polysum.text.tokens import words

Integers = NDArray[np.int64]
Floats = NDArray[np.float64]
Item = TypeVar("Item", bound=Hashable)

# An article gives the state of things in its title and this many sentences: its head.
HEAD = 3

_PHRASE_END = regex.compile(r"(?<=\p{Terminal_Punctuation}\s|\s\p{Pd}\s|[()（），、])")


class Terms:
    """Articles, sentences, phrases, stems and concepts are numbered in order of appearance."""

    def __init__(self, event: Event) -> None:
        self.event = event
        self.articles = [article for article in event.articles if article.sentences]
        split = [_PHRASE_END.split(sentence.text) for sentence in event.sentences]
        phrases = [phrase for found in split for phrase in found]
        tokens = [words(phrase, event.language) for phrase in phrases]
        text = [token for found in tokens for token in found]
        word, vocabulary = number(text)
        stem, self.stem_numbers = number(stems(list(vocabulary), event.language))
        stop = stop_words(event.language)

        # These have an entry for each running word.
        self.phrase = _owners(tokens)
        self.sentence = _owners(split)[self.phrase]
        self.stem = stem[word]
        self.is_content = np.array([token not in stop for token in vocabulary], bool)[word]
        self.is_aside = np.array([p.endswith((")", "）")) for p in phrases], bool)[self.phrase]

        # These have an entry for each sentence.
        self.length = np.bincount(self.sentence, minlength=len(split))
        self.article = _owners([article.sentences for article in self.articles])

        # These have an entry for each mention of a concept, which is a pair of neighbouring words.
        # `left` is the running word that it starts at, and `holder` the sentence that holds it.
        self.left = np.flatnonzero(self.sentence[:-1] == self.sentence[1:])
        self.holder = self.sentence[self.left]
        self.concept, self.bigrams = number((text[at], text[at + 1]) for at in self.left.tolist())

    @cached_property
    def contents(self) -> list[frozenset[int]]:
        """Each sentence's stems, without stop words."""
        kept = self.is_content
        return list(map(frozenset, self._by_sentence(self.stem[kept], self.sentence[kept])))

    @cached_property
    def concepts(self) -> list[list[int]]:
        """Each sentence's concepts."""
        return self._by_sentence(self.concept, self.holder)

    def _by_sentence(self, items: Integers, sentences: Integers) -> list[list[int]]:
        bounds = sentences.searchsorted(np.arange(len(self.length) + 1))
        return [items[start:end].tolist() for start, end in pairwise(bounds.tolist())]


# Each language of an event is also a view of the others, so the last few are kept.
@lru_cache(maxsize=16)
def terms_of(event: Event) -> Terms:
    return Terms(event)


def lead_sentences(text: Terms, is_prose: Sequence[bool]) -> list[int]:
    """Each article's first sentence of prose, the latest first."""
    firsts = {text.article[at]: at for at in reversed(range(len(is_prose))) if is_prose[at]}
    return list(firsts.values())


def number(items: Iterable[Item]) -> tuple[Integers, dict[Item, int]]:
    numbers: dict[Item, int] = {}
    return np.array([numbers.setdefault(item, len(numbers)) for item in items], int), numbers


def _owners(groups: Sequence[Sized]) -> Integers:
    """For each member of the groups, the index of its group."""
    return np.repeat(np.arange(len(groups)), np.array([len(group) for group in groups], int))
