"""What articles may have in common: words, phrases, names, numbers, time and meaning."""

import math
from collections.abc import Sequence
from dataclasses import dataclass
from functools import cache
from itertools import pairwise

import numpy as np
import regex
from anyascii import anyascii
from numpy.typing import NDArray
from scipy import sparse

from polysum.alignment.anchors import sound_of
from polysum.core.progress import Progress
from polysum.core.records import Article
from polysum.models.encoder import SentenceEncoder, Vectors
from polysum.text.frequencies import frequency_of
from polysum.text.lexicon import stems, stop_words
from polysum.text.tokens import words

MOST_SENTENCES = 60
# The head is the title and this many sentences. Its words also count twice among all words.
HEAD_SENTENCES = 2
# A small pile says little of how rare a word is, so it is taken to have this many more articles,
# of this many words of ordinary text.
PRIOR_ARTICLES, ARTICLE_WORDS = 100, 300
# The share of articles that is expected to hold a given phrase, name or number.
USUAL_SHARE = 0.002
# The weight of a term that only one article has is multiplied by this.
UNSHARED = 0.7
# In a script without capitals, a rarer word may be a name.
RARE = 2e-5
# An article's subjects are the names in its head. A word this frequent, such as `Monday`, is none.
NO_NAME = 3e-5
_OF_WORDS = "words", "head", "subjects"
_NAME = regex.compile(r"(?<=[\p{L},]\s)\p{Lu}[\p{L}\p{M}]{2,}")
_NUMBER = regex.compile(r"\d[\d.,]*\d")
_SECONDS_A_DAY = 86400

Integers = NDArray[np.int64]


@dataclass(frozen=True)
class Signals:
    # By kind, a tf-idf row of length 1 for each article. Only names and numbers cross languages.
    terms: dict[str, sparse.csr_array]
    languages: Integers
    # NaN for an undated article.
    days: NDArray[np.float64]
    encoder: SentenceEncoder | None
    vectors: Vectors


def names_in(sentence: str) -> list[str]:
    return _NAME.findall(sentence)


def signals_of(articles: Sequence[Article], encoder: SentenceEncoder | None) -> Signals:
    vocabulary, progress = _Vocabulary(), Progress("Comparing", len(articles))
    bags = []
    for article in articles:
        bags.append(vocabulary.bags(article))
        progress.advance(1)
    _, languages, sizes = np.unique(
        [article.language for article in articles], return_inverse=True, return_counts=True
    )
    usual = 1 - np.exp(-ARTICLE_WORDS * np.array(vocabulary.frequencies))
    counts = {kind: _counts([bag[kind] for bag in bags]) for kind in bags[0]}
    # A word of the head is as rare as it is in whole articles.
    in_articles = np.zeros(len(usual), int)
    in_articles[counts["words"][1]] = np.bincount(counts["words"][0].indices)
    terms = {}
    for kind, (table, ids) in counts.items():
        rows, columns = table.nonzero()
        is_word = kind in _OF_WORDS
        holders = in_articles[ids[columns]] if is_word else np.bincount(columns)[columns]
        among = len(articles) if kind in ("names", "numbers") else sizes[languages[rows]]
        expected = PRIOR_ARTICLES * (usual[ids[columns]] if is_word else USUAL_SHARE)
        rarity = -np.log((holders + expected + 0.5) / (among + PRIOR_ARTICLES + 1))
        weights = (1 + np.log(table.data)) * rarity * np.where(holders == 1, UNSHARED, 1)
        weights /= np.sqrt(np.bincount(rows, weights**2))[rows]
        # These share their columns, so that one can be sought in the other.
        columns, width = (ids[columns], len(usual) + 1) if is_word else (columns, table.shape[1])
        cells = weights.astype(np.float32), (rows, columns)
        terms[kind] = sparse.csr_array(cells, (len(articles), width))
    openings = [article.opening for article in articles]
    vectors = encoder.encode(openings) if encoder else np.empty((len(articles), 0), np.float32)
    return Signals(terms, languages, np.array([_day(c) for c in articles]), encoder, vectors)


def _day(article: Article) -> float:
    return article.moment.timestamp() / _SECONDS_A_DAY if article.date else math.nan


def _counts(bags: Sequence[Integers]) -> tuple[sparse.csr_array, Integers]:
    """How often each article has each term, and the terms of the columns."""
    ids, columns = np.unique(np.concatenate(bags), return_inverse=True)
    rows = np.repeat(np.arange(len(bags)), [len(bag) for bag in bags])
    shape = len(bags), max(len(ids), 1)
    return sparse.csr_array((np.ones(len(rows), np.int32), (rows, columns)), shape), ids


class _Vocabulary:
    """Numbers the terms of a pile. A stem has a number for each language that it occurs in."""

    def __init__(self) -> None:
        self.frequencies: list[float] = []
        self._numbers: dict[tuple[str, str], int] = {}
        self._word = cache(self._look_up)

    def bags(self, article: Article) -> dict[str, Integers]:
        language = article.language
        found: dict[str, list[int]] = {k: [] for k in (*_OF_WORDS, "phrases", "numbers")}
        names = []
        lines = [article.title, *(s.text for s in article.sentences[:MOST_SENTENCES])]
        for depth, line in enumerate(lines):
            entries = [self._word(word, language) for word in words(line, language)]
            content = [stem for stem, _ in entries if stem >= 0]
            found["words"] += content * (2 if depth <= HEAD_SENTENCES else 1)
            found["head"] += content if depth <= HEAD_SENTENCES else []
            pairs = ((a, b) for (a, _), (b, _) in pairwise(entries) if a >= 0 and b >= 0)
            found["phrases"] += (a << 32 | b for a, b in pairs)
            names += [sound for _, sound in entries if sound]
            # A title's capitals mark no names.
            names += [sound_of(name.lower()) for name in names_in(line)] if depth else []
            if 0 < depth <= HEAD_SENTENCES:
                named = (word for name in names_in(line) for word in words(name, language))
                rare = (word for word in named if frequency_of(word, language) < NO_NAME)
                found["subjects"] += {self._word(word, language)[0] for word in rare} & {*content}
            digits = (anyascii(n).replace(",", "").replace(".", "") for n in _NUMBER.findall(line))
            found["numbers"] += (self._number("", number) for number in digits)
        found["names"] = [self._number("", sound) for sound in names if len(sound) >= 3]
        return {kind: np.array(bag, np.int64) for kind, bag in found.items()}

    def _look_up(self, word: str, language: str) -> tuple[int, str]:
        """The number of its stem, or -1; and its sound, if it may be a name without a capital."""
        if word in stop_words(language) or word.isdigit():
            return -1, ""
        stem = self._number(language, stems([word], language)[0])
        frequency = frequency_of(word, language)
        self.frequencies[stem] = max(self.frequencies[stem], frequency)
        return stem, sound_of(word) if word.upper() == word and frequency < RARE else ""

    def _number(self, language: str, term: str) -> int:
        number = self._numbers.setdefault((language, term), len(self._numbers))
        if number == len(self.frequencies):
            self.frequencies.append(0.0)
        return number
