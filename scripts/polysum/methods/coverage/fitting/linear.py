"""Fitting the coefficients of the mentions' features.

Each event has its own free level, so that the coefficients tell only which of its concepts a
reference prefers, and not how long or how extractive one corpus's references are.
"""

from collections.abc import Mapping

import numpy as np

from polysum.analysis.terms import Floats
from polysum.methods.coverage.fitting.samples import Rows
from polysum.methods.coverage.model.analysis import FEATURES
from polysum.methods.coverage.model.features import BASIC_FEATURES
from polysum.methods.coverage.model.odds import concept_odds, levelled, mention_odds

# The other features are left to the trees.
LINEAR_FEATURES = (
    *BASIC_FEATURES,
    "mentions",
    "contexts",
    "concept_spread",
    "pair_early_spread",
    "together_spread",
    "left_early_spread",
    "right_early_spread",
    "left_is_content",
)
# Weights are rounded to this many decimals, well above the last bits that vary by machine.
DECIMALS = 4


def fit_coefficients(rows: Rows, penalty: float) -> dict[str, float]:
    """`penalty` is the ridge on standardized features, against the loss for each held concept."""
    from scipy.optimize import minimize  # Slow to import, and summarizing does not need it.

    features = rows.features[:, [FEATURES.index(name) for name in LINEAR_FEATURES]]
    spread = features.std(axis=0)
    spread[spread < 1e-9] = 1  # A feature that never varies gets no weight.
    features -= features.mean(axis=0)
    features /= spread
    held = rows.held
    weights = rows.weights / held.sum()

    def cross_entropy(slopes: Floats) -> tuple[float, Floats]:
        each = mention_odds(features @ slopes)
        summed = concept_odds(rows.concept, each)
        odds = levelled(summed, rows.sample, rows.weights, held)
        loss = weights @ (np.log1p(odds) - rows.shares * np.log(odds))
        pull = (weights * (odds / (1 + odds) - rows.shares) / summed)[rows.concept] * each
        return loss + penalty * slopes @ slopes / 2, pull @ features + penalty * slopes

    start, options = np.zeros(len(LINEAR_FEATURES)), {"ftol": 0, "gtol": 1e-7}
    best = minimize(cross_entropy, start, jac=True, method="L-BFGS-B", options=options).x
    return dict(zip(LINEAR_FEATURES, ((best / spread).round(DECIMALS) + 0.0).tolist(), strict=True))


def log_odds(rows: Rows, coefficients: Mapping[str, float]) -> Floats:
    """Each concept's, at its event's own level."""
    scores = rows.features @ [coefficients.get(name, 0.0) for name in FEATURES]
    odds = concept_odds(rows.concept, mention_odds(scores))
    return np.log(levelled(odds, rows.sample, rows.weights, rows.held)).round(DECIMALS)
