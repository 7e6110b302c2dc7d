"""Fits the models of what kind a sentence is, and of whether a headline states news."""

import argparse
import logging
from collections.abc import Iterable, Sequence
from pathlib import Path

import numpy as np
from scipy.optimize import minimize
from scipy.sparse import csr_array
from scipy.special import log_softmax

from polysum.analysis.quotability import headlines
from polysum.analysis.quotability.features import Features, features_of
from polysum.analysis.quotability.kinds import KINDS, Model
from polysum.analysis.quotability.linear import Linear, encoded
from polysum.analysis.terms import Floats
from tools.labelled_headlines import LabelledHeadline, read_headlines
from tools.labelled_sentences import Labelled, read_labelled

PENALTY = 1.5
# A feature is left out if its examples weigh less than this.
FEWEST = 2
# So is one whose weights are all below this, which keeps the file small.
FAINTEST = 0.04
# A translation need not keep the pronoun or the connective that its label rests on.
WEIGHT = {"random": 1.0, "picked": 1.0, "translated": 0.5, "written": 2.0}
# Captions and notices are rare, and a language has few written ones.
RARE, RARE_WEIGHT = ("caption", "credit"), 2.0
# A real sentence is also shown without its words, as if in an unknown language, at this weight.
WORDLESS = 0.5
# With this penalty, the chances for headlines of unseen outlets are calibrated.
HEADLINE_PENALTY = 4.0
HEADLINE_WEIGHT = {"real": 1.0, "translated": 0.5, "written": 2.0}


def fit(labelled: Iterable[Labelled], penalty: float = PENALTY) -> Model:
    examples = list[tuple[Features, str, float]]()
    for own in labelled:
        for passage, kind in own.examples():
            is_rare = kind in RARE and not passage.is_piece
            seen, weight = (
                features_of(passage),
                WEIGHT[own.sample] * (RARE_WEIGHT if is_rare else 1),
            )
            examples.append((seen, kind, weight))
            if own.sample != "written" and not passage.is_piece:
                examples.append((seen._replace(words=[], placed=[]), kind, WORDLESS * weight))
    return Model(regression(examples, KINDS, penalty))


def fit_headlines(
    labelled: Sequence[LabelledHeadline], penalty: float = HEADLINE_PENALTY
) -> Linear:
    # Many articles have no address, so a headline is also shown without its sections.
    examples = [
        (
            headlines.features_of(shown),
            own.label,
            HEADLINE_WEIGHT[own.sample] / (1 + bool(own.headline.sections)),
        )
        for own in labelled
        for shown in dict.fromkeys([own.headline, own.headline._replace(sections=())])
    ]
    return regression(examples, headlines.LABELS, penalty)


def regression(
    examples: Sequence[tuple[Features, str, float]], names: Sequence[str], penalty: float
) -> Linear:
    """Each example has its features, its class and its weight. `names` orders the classes."""
    texts, labels, weights = zip(*examples, strict=True)
    truth = np.equal.outer(labels, names) * np.array(weights)[:, None]
    hashes, values, starts = encoded(texts)
    distinct, columns = np.unique(hashes, return_inverse=True)
    weight, classes = truth.sum(axis=1, keepdims=True), truth.shape[1]
    matrix = csr_array((values, columns, [*starts, len(values)]))
    is_kept = (matrix.sign().T @ weight).ravel() >= FEWEST
    matrix = matrix[:, is_kept]

    def loss(flat: Floats) -> tuple[float, Floats]:
        logs = log_softmax(matrix @ flat.reshape(-1, classes), axis=1)
        slope = matrix.T @ (weight * np.exp(logs) - truth)
        value = penalty * flat @ flat / 2 - (truth * logs).sum()
        return value, slope.ravel() + penalty * flat

    start = np.zeros(is_kept.sum() * classes)
    best = minimize(loss, start, jac=True, method="L-BFGS-B", options={"ftol": 3e-5, "maxcor": 5})
    fitted = best.x.reshape(-1, classes)
    counts_for_much = abs(fitted).max(axis=1) >= FAINTEST
    return Linear(distinct[is_kept][counts_for_much], fitted[counts_for_much].astype(np.float16))


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("data", type=Path)
    parser.add_argument("output", type=Path, help="the folder for both models")
    given = parser.parse_args()
    logging.disable(logging.WARNING)
    models = {
        "kinds": fit(read_labelled(given.data)).linear,
        "headlines": fit_headlines(read_headlines(given.data)),
    }
    for name, model in models.items():
        np.savez(given.output / f"{name}.npz", hashes=model.hashes, weights=model.weights)


if __name__ == "__main__":
    main()
