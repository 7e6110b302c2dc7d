"""The odds that a reference holds a concept, as both fitting and summarizing compute them."""

import numpy as np

from polysum.analysis.terms import Floats, Integers

# Keeps exp finite, whatever the coefficients.
LOG_ODDS_LIMIT = 30
NEWTON_STEPS = 6


def mention_odds(scores: Floats) -> Floats:
    return np.exp(scores.clip(-LOG_ODDS_LIMIT, LOG_ODDS_LIMIT))


def concept_odds(concept: Integers, mentions: Floats) -> Floats:
    return np.bincount(concept, mentions).astype(float)


def levelled(odds: Floats, event: Integers, weights: Floats, held: Floats) -> Floats:
    """Each event's odds, scaled so that its weighted shares add up to its entry in `held`."""
    odds = odds * (held / np.bincount(event, weights * odds))[event]
    for _ in range(NEWTON_STEPS):
        shares = weights * odds / (1 + odds)
        missing = held - np.bincount(event, shares)
        odds *= (1 + missing / np.bincount(event, shares / (1 + odds)))[event]
    return odds
