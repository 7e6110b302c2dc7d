"""Fits the model of what kind a sentence is."""

import argparse
import logging
from collections.abc import Iterable
from pathlib import Path

import numpy as np
from scipy.optimize import minimize
from scipy.sparse import csr_array
from scipy.special import log_softmax

from polysum.analysis.quotability.kinds import KINDS, Model, encoded
from polysum.analysis.terms import Floats
from tools.labelled_sentences import Labelled, read_labelled

PENALTY = 1.0
# A feature is left out if its examples weigh less than this.
FEWEST = 2
# So is one whose weights are all below this, which keeps the file small.
FAINTEST = 0.03
# A translation need not keep the pronoun or the connective that its label rests on.
WEIGHT = {"random": 1.0, "picked": 1.0, "translated": 0.5, "written": 2.0}
# Captions and notices are rare, and a language has few written ones.
RARE, RARE_WEIGHT = ("caption", "credit"), 2.0


def fit(labelled: Iterable[Labelled], penalty: float = PENALTY) -> Model:
    examples = [(*each, WEIGHT[own.sample]) for own in labelled for each in own.examples()]
    passages, kinds, weights = zip(*examples, strict=True)
    hashes, values, starts = encoded(passages)
    distinct, columns = np.unique(hashes, return_inverse=True)
    is_rare = np.isin(kinds, RARE) & [not own.is_piece for own in passages]
    weight = (np.array(weights) * np.where(is_rare, RARE_WEIGHT, 1))[:, None]
    matrix = csr_array((values, columns, [*starts, len(values)]))
    is_kept = (matrix.sign().T @ weight).ravel() >= FEWEST
    matrix = matrix[:, is_kept]
    truth = np.eye(len(KINDS))[[KINDS.index(kind) for kind in kinds]]

    def loss(flat: Floats) -> tuple[float, Floats]:
        logs = log_softmax(matrix @ flat.reshape(-1, len(KINDS)), axis=1)
        slope = matrix.T @ (weight * (np.exp(logs) - truth))
        value = penalty * flat @ flat / 2 - (weight * truth * logs).sum()
        return value, slope.ravel() + penalty * flat

    start = np.zeros(is_kept.sum() * len(KINDS))
    best = minimize(loss, start, jac=True, method="L-BFGS-B", options={"ftol": 3e-5, "maxcor": 5})
    fitted = best.x.reshape(-1, len(KINDS))
    counts_for_much = abs(fitted).max(axis=1) >= FAINTEST
    return Model(distinct[is_kept][counts_for_much], fitted[counts_for_much].astype(np.float16))


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("data", type=Path)
    parser.add_argument("output", type=Path)
    given = parser.parse_args()
    logging.disable(logging.WARNING)
    model = fit(read_labelled(given.data))
    np.savez(given.output, hashes=model.hashes, weights=model.weights)


if __name__ == "__main__":
    main()
