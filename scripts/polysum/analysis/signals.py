"""What articles may have in common: words, phrases, names, numbers, time and meaning."""

import hashlib
import math
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from functools import cache, lru_cache
from itertools import pairwise
from typing import NamedTuple

import numpy as np
import regex
from anyascii import anyascii
from numpy.typing import NDArray
from scipy import sparse

from polysum.alignment.anchors import sound_of
from polysum.core import parallel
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
_WORDS_KEPT = 1 << 16

Integers = NDArray[np.int64]


@dataclass(frozen=True)
class Signals:
    # By kind, a tf-idf row of length 1 for each article. Only names and numbers cross languages.
    terms: dict[str, sparse.csr_array]
    languages: Integers
    # 0 for an unknown one.
    publishers: Integers
    # NaN for an undated article.
    days: NDArray[np.float64]
    encoder: SentenceEncoder | None
    vectors: Vectors


class Bags(NamedTuple):
    # By kind, the numbers of an article's terms, each as often as it counts.
    terms: dict[str, Integers]
    # How frequent each of its `words` is in ordinary text.
    frequencies: NDArray[np.float32]


def names_in(sentence: str) -> list[str]:
    return _NAME.findall(sentence)


def signals_of(articles: Sequence[Article], encoder: SentenceEncoder | None) -> Signals:
    bags = list(parallel.mapped(bags_of, articles, "Comparing"))
    _, languages, sizes = np.unique(
        [article.language for article in articles], return_inverse=True, return_counts=True
    )
    whole, vocabulary = _counts([bag.terms["words"] for bag in bags])
    frequencies = np.zeros(whole.shape[1])
    for bag in bags:
        np.maximum.at(frequencies, vocabulary.searchsorted(bag.terms["words"]), bag.frequencies)
    usual = 1 - np.exp(-ARTICLE_WORDS * frequencies)
    # A word of the head is as rare as it is in whole articles.
    in_articles = np.bincount(whole.indices, minlength=len(usual))
    terms = {}
    for kind in bags[0].terms:
        is_word, own = kind in _OF_WORDS, [bag.terms[kind] for bag in bags]
        # Kinds of words share their columns, so that one can be sought in the other.
        table = whole if kind == "words" else _counts(own, vocabulary if is_word else None)[0]
        rows, columns = table.nonzero()
        holders = (in_articles if is_word else np.bincount(columns))[columns]
        among = len(articles) if kind in ("names", "numbers") else sizes[languages[rows]]
        expected = PRIOR_ARTICLES * (usual[columns] if is_word else USUAL_SHARE)
        rarity = -np.log((holders + expected + 0.5) / (among + PRIOR_ARTICLES + 1))
        weights = (1 + np.log(table.data)) * rarity * np.where(holders == 1, UNSHARED, 1)
        weights /= np.sqrt(np.bincount(rows, weights**2))[rows]
        cells = weights.astype(np.float32), table.indices, table.indptr
        terms[kind] = sparse.csr_array(cells, table.shape)
    openings = [article.opening for article in articles]
    vectors = encoder.encode(openings) if encoder else np.empty((len(articles), 0), np.float32)
    _, publishers = np.unique(["", *(own.publisher for own in articles)], return_inverse=True)
    days = np.array([_day(own) for own in articles])
    return Signals(terms, languages, publishers[1:], days, encoder, vectors)


def _day(article: Article) -> float:
    return article.moment.timestamp() / _SECONDS_A_DAY if article.date else math.nan


def _counts(
    bags: Sequence[Integers], terms: Integers | None = None
) -> tuple[sparse.csr_array, Integers]:
    """How often each article has each term, and the terms of the columns."""
    every = np.concatenate(bags)
    terms = np.unique(every) if terms is None else terms
    starts = np.cumsum([0, *map(len, bags)], dtype=np.int32)
    cells = np.ones(len(every), np.int32), terms.searchsorted(every).astype(np.int32), starts
    table = sparse.csr_array(cells, (len(bags), max(len(terms), 1)))
    table.sum_duplicates()
    return table, terms


def bags_of(article: Article) -> Bags:
    language, look_up = article.language, _lexicon(article.language)
    found: dict[str, list[int]] = {k: [] for k in (*_OF_WORDS, "phrases", "names", "numbers")}
    frequencies = list[float]()
    lines = [article.title, *(s.text for s in article.sentences[:MOST_SENTENCES])]
    for depth, line in enumerate(lines):
        entries = list(map(look_up, words(line, language)))
        content = [own for own in entries if own]
        times, ids = 2 if depth <= HEAD_SENTENCES else 1, [own.stem for own in content]
        found["words"] += ids * times
        frequencies += [own.frequency for own in content] * times
        found["head"] += ids if depth <= HEAD_SENTENCES else []
        found["phrases"] += [a.stem >> 1 ^ b.stem for a, b in pairwise(entries) if a and b]
        found["names"] += [own.sound for own in content if own.sound]
        # A title's capitals mark no names.
        names = names_in(line) if depth else []
        found["names"] += filter(None, map(_sound, names))
        if depth <= HEAD_SENTENCES:
            named = (look_up(word) for name in names for word in words(name, language))
            rare = {own.stem for own in named if own and own.frequency < NO_NAME}
            found["subjects"] += rare.intersection(ids)
        digits = (anyascii(n).replace(",", "").replace(".", "") for n in _NUMBER.findall(line))
        found["numbers"] += map(_hashed, digits)
    terms = {kind: np.array(bag, np.int64) for kind, bag in found.items()}
    return Bags(terms, np.array(frequencies, np.float32))


class _Word(NamedTuple):
    stem: int
    frequency: float
    # It is 0 unless the word may be a name in a script without capitals.
    sound: int


@cache
def _lexicon(language: str) -> Callable[[str], _Word | None]:
    """Looks up a word. A stop word and a number give None."""

    @lru_cache(maxsize=_WORDS_KEPT)
    def look_up(word: str) -> _Word | None:
        if word in stop_words(language) or word.isdigit():
            return None
        frequency = frequency_of(word, language)
        sound = _sound(word) if word.upper() == word and frequency < RARE else 0
        return _Word(_hashed(f"{language} {stems([word], language)[0]}"), frequency, sound)

    return look_up


@lru_cache(maxsize=_WORDS_KEPT)
def _sound(name: str) -> int:
    sound = sound_of(name.lower())
    return _hashed(sound) if len(sound) >= 3 else 0


def _hashed(term: str) -> int:
    """A term's number is the same in every process, and in every pile."""
    return int.from_bytes(hashlib.blake2b(term.encode(), digest_size=8).digest()) >> 1
