"""A logistic regression on hashed features. The models of kinds and of headlines are both one."""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import cache
from pathlib import Path

import numpy as np
from numpy.typing import NDArray

from polysum.analysis.quotability.features import Features
from polysum.analysis.terms import Floats, Integers

# The value of each sort of feature. The fit penalizes a weight less where the value is higher.
WORD, PLACED, SHAPE = 1.0, 1.5, 0.8
# A text of up to this many words and pairs of words has each at full weight.
FULL_WEIGHT = 16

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
    for words, placed, shapes in texts:
        starts.append(len(hashes))
        hashes += words + placed + shapes
        values += WORD * (FULL_WEIGHT / max(len(words), FULL_WEIGHT)) ** 0.5, PLACED, SHAPE
        sizes += len(words), len(placed), len(shapes)
    return np.array(hashes, np.uint32), np.repeat(values, sizes), np.array(starts)


@cache
def stored(path: Path) -> Linear:
    with np.load(path) as arrays:
        return Linear(arrays["hashes"], arrays["weights"])
