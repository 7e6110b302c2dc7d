"""What kind a sentence is, by a logistic regression that `make kinds` fits."""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import cache, lru_cache
from pathlib import Path

import numpy as np
from numpy.typing import NDArray

from polysum.analysis.quotability.features import Passage, features_of
from polysum.analysis.terms import Floats, Integers
from polysum.core.records import Article, Event
from polysum.paths import RESOURCES

WEIGHTS = RESOURCES / "analysis/kinds.npz"
# A credit is also a byline, a date, a legal notice or other furniture of a page.
KINDS = "report", "caption", "credit", "promotion", "opinion", "dependent"
# A sentence counts as no news from this probability on, as an opinion, and as dependent.
NO_NEWS, OPINION, DEPENDENT = 0.55, 0.5, 0.8
# A briefing has few lines and many sentences to choose from, so it passes over one from this on.
DOUBTFUL = 0.35
# The value of each sort of feature. The fit penalizes a weight less where the value is higher.
WORD, PLACED, SHAPE = 1.0, 1.5, 0.8
# A sentence of up to this many words and pairs of words has each at full weight.
FULL_WEIGHT = 16

Hashes = NDArray[np.uint32]


@dataclass(frozen=True)
class Kinds:
    # A row for each passage, with the probability of each of `KINDS`.
    chances: Floats

    def chance(self, *kinds: str) -> Floats:
        return self.chances[:, [KINDS.index(kind) for kind in kinds]].sum(axis=1)

    @property
    def is_no_news(self) -> NDArray[np.bool_]:
        return self.chance("caption", "credit", "promotion") >= NO_NEWS

    @property
    def is_doubtful(self) -> NDArray[np.bool_]:
        return self.chance("caption", "credit", "promotion") >= DOUBTFUL

    @property
    def is_opinion(self) -> NDArray[np.bool_]:
        return self.chance("opinion") >= OPINION

    @property
    def is_dependent(self) -> NDArray[np.bool_]:
        return self.chance("dependent") >= DEPENDENT


@dataclass(frozen=True)
class Model:
    # The hashes of the features, in order, and each one's weight for each kind.
    hashes: Hashes
    weights: NDArray[np.float16]

    def __call__(self, passages: Sequence[Passage]) -> Kinds:
        if not passages:
            return Kinds(np.zeros((0, len(KINDS))))
        hashes, values, starts = encoded(passages)
        rows = self.hashes.searchsorted(hashes).clip(max=len(self.hashes) - 1)
        terms = self.weights[rows] * (values * (self.hashes[rows] == hashes))[:, None]
        scores = np.add.reduceat(terms, starts)
        odds = np.exp(scores - scores.max(axis=1, keepdims=True))
        return Kinds(odds / odds.sum(axis=1, keepdims=True))


def encoded(passages: Sequence[Passage]) -> tuple[Hashes, Floats, Integers]:
    """All passages' features in a row, their values, and where each passage's start."""
    hashes, values, starts = list[int](), list[float](), list[int]()
    for words, placed, shapes in map(features_of, passages):
        starts.append(len(hashes))
        hashes += words + placed + shapes
        values += [WORD * (FULL_WEIGHT / max(len(words), FULL_WEIGHT)) ** 0.5] * len(words)
        values += [PLACED] * len(placed) + [SHAPE] * len(shapes)
    return np.array(hashes, np.uint32), np.array(values), np.array(starts)


@cache
def fitted_model(path: Path = WEIGHTS) -> Model:
    with np.load(path) as stored:
        return Model(stored["hashes"], stored["weights"])


def passages_of(article: Article) -> list[Passage]:
    texts = [own.text for own in article.sentences]
    return [
        Passage(text, article.language, depth, after, article.outlet)
        for depth, (text, after) in enumerate(zip(texts, [*texts[1:], ""], strict=False))
    ]


def is_news(text: str, language: str) -> bool:
    """Whether a sentence on its own is no caption, credit or promotion."""
    return not fitted_model()([Passage(text, language)]).is_no_news[0]


@lru_cache(maxsize=16)
def kinds_of(event: Event) -> Kinds:
    passages = (own for article in event.articles for own in passages_of(article))
    return fitted_model()([own._replace(language=event.language) for own in passages])
