"""An event's words, as flat arrays."""

from collections.abc import Hashable, Iterable
from typing import TypeVar

import numpy as np
from numpy.typing import NDArray

from polysum.documents import Event
from polysum.text.stems import stems
from polysum.text.stopwords import stop_words
from polysum.text.tokens import words

Integers = NDArray[np.int64]
Floats = NDArray[np.float64]
Item = TypeVar("Item", bound=Hashable)


class Wording:
    """Words, stems, sentences, articles and concepts are numbered in order of appearance."""

    def __init__(self, event: Event) -> None:
        self.event = event
        self.articles = [article for article in event.articles if article.sentences]
        tokens = [words(sentence.text, event.language) for sentence in event.sentences]

        # One entry a sentence.
        self.length = np.array([len(found) for found in tokens], dtype=int)
        self.article = _owners([len(article.sentences) for article in self.articles])

        # One entry a running word.
        text = [token for found in tokens for token in found]
        word, vocabulary = number(text)
        stem, self.stem_numbers = number(stems(list(vocabulary), event.language))
        stop = stop_words(event.language)
        self.sentence = _owners(self.length.tolist())
        self.stem = stem[word]
        self.is_content = np.array([token not in stop for token in vocabulary], dtype=bool)[word]

        # One entry a mention of a concept; `left` is the running word that it starts at.
        self.left = np.flatnonzero(self.sentence[:-1] == self.sentence[1:])
        self.holder = self.sentence[self.left]
        self.concept, self.bigrams = number((text[at], text[at + 1]) for at in self.left.tolist())

    def content(self, sentence: int) -> frozenset[int]:
        """The sentence's stems, without stop words."""
        span = slice(*self.sentence.searchsorted([sentence, sentence + 1]))
        return frozenset(self.stem[span][self.is_content[span]].tolist())

    def concepts(self, sentence: int) -> list[int]:
        return self.concept[slice(*self.holder.searchsorted([sentence, sentence + 1]))].tolist()


def number(items: Iterable[Item]) -> tuple[Integers, dict[Item, int]]:
    numbers: dict[Item, int] = {}
    return np.array([numbers.setdefault(item, len(numbers)) for item in items], dtype=int), numbers


def _owners(sizes: list[int]) -> Integers:
    return np.repeat(np.arange(len(sizes)), np.array(sizes, dtype=int))
