"""Fitting the concept weights to references."""

import random
from collections.abc import Sequence
from dataclasses import dataclass

import numpy as np

from polysum.core.errors import PolysumError
from polysum.core.task import Task
from polysum.methods.common.interface import Fitter
from polysum.methods.common.program import references_holding
from polysum.methods.coverage.features import FEATURES, analyse
from polysum.methods.coverage.terms import Floats, Integers
from polysum.methods.coverage.weights import Model, fingerprints, mention_odds
from polysum.text.tokens import words

# The ridge penalty on standardized features. It is high because the concepts of a sentence,
# and the translations of an event, are far from independent.
PENALTY = 500.0
# With more concepts than this in all, each task gives an equal sample of its own.
MOST_CONCEPTS = 400_000
# Coefficients are rounded to this many decimals, well above the last bits that vary by machine.
DECIMALS = 4


@dataclass(frozen=True)
class _Sample:
    """One task's concepts, with their mentions."""

    event: str
    features: Floats
    concept: Integers
    shares: Floats
    seen: set[int]


def prepare(tasks: Sequence[Task], seed: int) -> Fitter:
    """The seed matters only past MOST_CONCEPTS."""
    ordered = sorted(tasks, key=lambda task: (task.event.name, task.event.language))
    samples = [_sample(task, MOST_CONCEPTS // len(tasks) + 1, seed) for task in ordered]
    return lambda events, path: _fit([s for s in samples if s.event in events]).save(path)


def _sample(task: Task, most: int, seed: int) -> _Sample:
    event, analysis = task.event, analyse(task.event)
    held = references_holding(words(text, event.language) for text in task.references)
    shares = np.array([held.get(b, [0])[0] / len(task.references) for b in analysis.text.bigrams])
    generator = random.Random(f"{seed}/{event.name}/{event.language}")
    kept = np.array(sorted(generator.sample(range(len(shares)), min(most, len(shares)))), dtype=int)
    mentions = np.isin(analysis.text.concept, kept)
    versions = [event, *(translation.event for translation in task.translations.values())]
    return _Sample(
        event.name,
        analysis.features[mentions],
        kept.searchsorted(analysis.text.concept[mentions]),
        shares[kept],
        set().union(*map(fingerprints, versions)),
    )


def _fit(samples: Sequence[_Sample]) -> Model:
    from scipy.optimize import minimize  # Slow to import, and only training needs it.

    features = np.concatenate([sample.features for sample in samples])
    shares = np.concatenate([sample.shares for sample in samples])
    if not shares.any():
        events = ", ".join(sorted({sample.event for sample in samples})[:5])
        raise PolysumError(
            f"The references of {events} share no pair of words with their articles, so there "
            "is nothing to fit coverage weights to. Are they in the articles' language?"
        )
    starts = np.cumsum([0, *(len(sample.shares) for sample in samples)])
    concept = np.concatenate([s.concept + at for s, at in zip(samples, starts, strict=False)])
    mean, spread = features.mean(axis=0), features.std(axis=0)
    spread[spread < 1e-9] = 1  # A feature that never varies gets no weight.
    features -= mean
    features /= spread

    def cross_entropy(parameters: Floats) -> tuple[float, Floats]:
        intercept, slopes = parameters[0], parameters[1:]
        each = mention_odds(features @ slopes + intercept)
        odds = np.bincount(concept, each)
        loss = np.sum(np.log1p(odds) - shares * np.log(odds)) + PENALTY * slopes @ slopes / 2
        pull = (1 / (1 + odds) - shares / odds)[concept] * each
        gradient = np.append(pull.sum(), pull @ features + PENALTY * slopes)
        return loss / len(shares), gradient / len(shares)

    start = np.zeros(1 + len(FEATURES))
    options = {"ftol": 0, "gtol": 1e-9}
    best = minimize(cross_entropy, start, jac=True, method="L-BFGS-B", options=options).x
    slopes = best[1:] / spread
    intercept, *coefficients = (
        np.append(best[0] - slopes @ mean, slopes).round(DECIMALS) + 0.0
    ).tolist()
    seen = frozenset().union(*(sample.seen for sample in samples))
    return Model(intercept, dict(zip(FEATURES, coefficients, strict=True)), seen)
