"""A logistic regression on hashed features. The models of kinds and of headlines are both one."""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import cache
from math import sqrt
from pathlib import Path

import numpy as np
from numpy.typing import NDArray

from polysum.analysis.quotability.features import Features
from polysum.analysis.terms import Floats, Integers

# The value of each sort of feature. The fit penalizes a weight less where the value is higher.
WORD, PLACED, SHAPE = 1.6, 1.3, 0.5
# A text of up to this many words and pairs of words, or marks, has each at full weight.
FULL_WORDS, FULL_MARKS = 16, 6

Hashes = NDArray[np.uint32]


@dataclass(frozen=True)
class Linear:
    # The hashes of the features, in order, and each one's weight for each class.
    hashes: Hashes
    weights: NDArray[np.float16]

    def __call__(self, texts: Sequence[Features]) -> Floats:
        """A row for each text, with the probability of each class."""
        if not texts:
            return np.zeros((0, self.weights.shape[1]))
        hashes, values, starts = encoded(texts)
        rows = self.hashes.searchsorted(hashes).clip(max=len(self.hashes) - 1)
        terms = self.weights[rows] * (values * (self.hashes[rows] == hashes))[:, None]
        scores = np.add.reduceat(terms, starts)
        odds = np.exp(scores - scores.max(axis=1, keepdims=True))
        return odds / odds.sum(axis=1, keepdims=True)


def encoded(texts: Sequence[Features]) -> tuple[Hashes, Floats, Integers]:
    """All texts' features in a row, their values, and where each text's start."""
    hashes, values, sizes, starts = list[int](), list[float](), list[int](), list[int]()
    for words, placed, shapes, marks in texts:
        starts.append(len(hashes))
        hashes += words + placed + shapes + marks
        values += WORD * _share(words, FULL_WORDS), PLACED, SHAPE, SHAPE * _share(marks, FULL_MARKS)
        sizes += len(words), len(placed), len(shapes), len(marks)
    return np.array(hashes, np.uint32), np.repeat(values, sizes), np.array(starts)


def _share(features: Sequence[int], full: int) -> float:
    return sqrt(full / max(len(features), full))


@cache
def stored(path: Path) -> Linear:
    with np.load(path) as arrays:
        return Linear(arrays["hashes"], arrays["weights"])
