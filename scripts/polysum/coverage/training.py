"""Fitting the concept weights to references, on all events or with some held out."""

import random
from collections.abc import Sequence
from dataclasses import dataclass

import numpy as np
from scipy.optimize import minimize

from polysum.coverage.analysis import analyse
from polysum.coverage.concepts import references_holding
from polysum.coverage.features import FEATURES
from polysum.coverage.model import Model, fingerprints, mention_odds
from polysum.coverage.wording import Floats, Integers
from polysum.errors import PolysumError
from polysum.task import Task
from polysum.text.tokens import words

# The ridge penalty on standardized features. It is high because the concepts of a sentence,
# and the translations of an event, are far from independent.
PENALTY = 500.0
# With more concepts than this in all, each task gives an equal sample of its own.
MOST_CONCEPTS = 400_000
# Up to this many events are each a fold; more are dealt into FOLDS folds.
MOST_SINGLE_FOLDS = 20
FOLDS = 10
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


def fit(tasks: Sequence[Task], seed: int) -> Model:
    """Fit on the tasks that have references. The seed matters only past MOST_CONCEPTS."""
    samples = _samples(tasks, seed)
    if not samples:
        raise PolysumError(
            "Fitting coverage weights needs an event with references, and there is none. "
            "Add references, or leave out `train` to use the default weights."
        )
    return _fit(samples)


def fit_held_out(tasks: Sequence[Task], seed: int) -> list[tuple[frozenset[str], Model]]:
    """Folds that hold every event once, each with a model that saw none of its events."""
    samples = _samples(tasks, seed)
    referenced = sorted({sample.event for sample in samples})
    if len(referenced) < 2:
        raise PolysumError(
            "`train: leave-one-event-out` needs at least 2 events with references, and there "
            f"{'is 1' if referenced else 'are none'}. "
            "Add references, or leave out `train` to use the default weights."
        )
    count = len(referenced) if len(referenced) <= MOST_SINGLE_FOLDS else FOLDS
    folds = [frozenset(referenced[start::count]) for start in range(count)]
    if others := frozenset(task.event.name for task in tasks).difference(referenced):
        folds.append(others)
    return [(fold, _fit([s for s in samples if s.event not in fold])) for fold in folds]


def _samples(tasks: Sequence[Task], seed: int) -> list[_Sample]:
    referenced = [task for task in tasks if task.references]
    referenced.sort(key=lambda task: (task.event.name, task.event.language))
    samples = (_sample(task, MOST_CONCEPTS // len(referenced) + 1, seed) for task in referenced)
    return [sample for sample in samples if len(sample.shares)]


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
