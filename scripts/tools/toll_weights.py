"""Fits the decision of which numbers are tolls, on model-labelled and model-written sentences."""

import argparse
import json
from collections.abc import Sequence
from dataclasses import dataclass
from pathlib import Path

import numpy as np
from scipy.optimize import minimize
from scipy.sparse import csr_array
from scipy.special import log_softmax

from polysum.analysis.terms import Floats
from polysum.analysis.tolls import TOLLS, features_of
from polysum.core.files import write_text
from tools.toll_sentences import Labelled, labelled_sentences, written_sentences

# The ridge penalty, and the least weight that is kept.
PENALTY, SMALLEST = 0.3, 0.05
# The written sentences are few in each language, and hold most of the hard cases.
WRITTEN_WEIGHT = 3


@dataclass(frozen=True)
class Number:
    sentence: Labelled
    toll: str
    features: list[list[int]]


def numbers_of(sentences: Sequence[Labelled]) -> list[Number]:
    found = []
    for one in sentences:
        features = [own for _, own in features_of(one.text, one.language)]
        found += [Number(one, *each) for each in zip(one.tolls, features, strict=True)]
    return found


def fit(numbers: Sequence[Number]) -> dict[int, float]:
    """A logistic regression over the three kinds, against being no toll, which scores 0."""
    rows = [[*one.features[0], *own] for one in numbers for own in one.features[1:]]
    hashes, columns = np.unique([key for row in rows for key in row], return_inverse=True)
    table = csr_array((np.ones(len(columns)), columns, np.cumsum([0, *map(len, rows)])))
    truth = np.array([[one.toll == kind for kind in ("", *TOLLS)] for one in numbers])
    counts = np.array([WRITTEN_WEIGHT if n.sentence.corpus == "written" else 1 for n in numbers])

    def loss(weights: Floats) -> tuple[float, Floats]:
        scores = np.pad((table @ weights).reshape(-1, len(TOLLS)), ((0, 0), (1, 0)))
        logs = log_softmax(scores, axis=1)
        errors = ((np.exp(logs) - truth) * counts[:, None])[:, 1:].ravel()
        ridge = PENALTY * weights @ weights / 2
        return ridge - counts @ logs[truth], errors @ table + PENALTY * weights

    best = minimize(loss, np.zeros(len(hashes)), jac=True, method="L-BFGS-B", tol=1e-7).x
    kept = abs(best) >= SMALLEST
    return dict(zip(hashes[kept].tolist(), best[kept].round(2).tolist(), strict=True))


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("data", type=Path, help="the folder of the labelled sets")
    parser.add_argument("weights", type=Path, help="the file to write")
    options = parser.parse_args()
    weights = fit(numbers_of(labelled_sentences(options.data) + written_sentences()))
    stored = {"hashes": list(weights), "weights": list(weights.values())}
    write_text(options.weights, json.dumps(stored, separators=(",", ":")) + "\n")


if __name__ == "__main__":
    main()
