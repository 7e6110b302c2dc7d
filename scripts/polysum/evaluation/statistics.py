"""Intervals and paired tests over events, and over a system's seeds.

The random draws depend on the seed and the number of events alone, so a result is the same
whatever else is computed. Give the values in a fixed order, such as that of the events' names.
"""

from collections.abc import Sequence
from functools import lru_cache
from itertools import product
from typing import NamedTuple

import numpy as np
from numpy.typing import ArrayLike, NDArray

RESAMPLES = 10_000
_ROUNDING = 1e-12
Floats = NDArray[np.float64]


class Interval(NamedTuple):
    mean: float
    low: float
    high: float


class Paired(NamedTuple):
    difference: float
    low: float
    high: float
    p: float


def interval(values: ArrayLike, seed: int) -> Interval:
    """The mean of one value an event, with its 95% percentile bootstrap interval."""
    sample = np.asarray(values, dtype=float)
    means = _weighted_sums(_resamples(len(sample), seed), sample) / len(sample)
    # Rounding must not push the bounds of a constant sample to one side of its mean.
    mean, low, high = np.clip(
        [sample.mean(), *np.quantile(means, [0.025, 0.975])], sample.min(), sample.max()
    ).tolist()
    return Interval(mean, low, high)


def paired(differences: ArrayLike, seed: int) -> Paired:
    """The mean of one difference an event, its interval, and a two-sided randomization test.

    If two systems are alike, each difference could as well have had the other sign. p is the
    share of the choices of signs that take the sum at least as far from 0 as it is.
    """
    sample = np.asarray(differences, dtype=float)
    sums = _weighted_sums(_signs(len(sample), seed), sample)
    rounding = _ROUNDING * np.abs(sample).sum()
    p = np.mean(np.abs(sums) >= abs(sample.sum()) - rounding)
    return Paired(*interval(sample, seed), float(p))


def interval_over_seeds(table: ArrayLike, seed: int) -> Interval:
    """As `interval`, for a row an event and a column a seed."""
    runs = np.asarray(table, dtype=float)
    means = runs.mean(axis=1)
    return Interval(*_widened(Paired(*interval(means, seed), p=1), means, [runs])[:3])


def paired_over_seeds(differences: ArrayLike, tables: Sequence[ArrayLike], seed: int) -> Paired:
    """As `paired`, where the differences are means over seeds.

    `tables` has the events by seeds behind them: one of differences, or one for each system.
    """
    sample = np.asarray(differences, dtype=float)
    return _widened(paired(sample, seed), sample, [np.asarray(own, dtype=float) for own in tables])


def _widened(over_events: Paired, sample: Floats, tables: Sequence[Floats]) -> Paired:
    """Takes events and seeds as two crossed random factors.

    The mean's variance is that of the events' means, plus that of the seeds' means, less the
    residual that both hold. Each part is weighted by the t quantile of its own degrees of freedom
    (Banerjee, 1961), which stays valid with few seeds where Satterthwaite's one quantile does not.
    The result is never more certain than `over_events`, which assumes no normal scores.
    """
    from scipy.optimize import brentq
    from scipy.special import stdtrit

    varying = [own for own in tables if np.ptp(own, axis=1).max() > _ROUNDING]
    if len(sample) < 2 or not varying:
        return over_events
    means = [sample, *(own.mean(axis=0) for own in varying)]
    variances = np.array([own.var(ddof=1) / len(own) for own in means])
    degrees = np.array([len(own) - 1 for own in means])
    residual = min(np.minimum(list(map(_residual, varying)), variances[1:]).sum(), variances[0])

    def margin(level: float) -> float:
        weights = stdtrit(degrees, level / 2) ** 2
        return float(np.sqrt(max(weights @ variances - weights.min() * residual, 0)))

    mean, low, high, p = over_events
    if margin(p) > abs(mean):
        p = brentq(lambda level: margin(level) - abs(mean), p, 1) if abs(mean) > _ROUNDING else 1
    return Paired(mean, min(low, mean - margin(0.05)), max(high, mean + margin(0.05)), float(p))


def _residual(table: Floats) -> float:
    """The part of the mean's variance that neither an event nor a seed explains."""
    left = table - table.mean(axis=0) - table.mean(axis=1, keepdims=True) + table.mean()
    return float((left**2).sum() / (table.shape[0] - 1) / (table.shape[1] - 1) / table.size)


def holm(p_values: ArrayLike) -> NDArray[np.float64]:
    """Holm's step-down correction, for one family of tests."""
    raw = np.asarray(p_values, dtype=float)
    order = raw.argsort(kind="stable")
    stepped = np.maximum.accumulate(raw[order] * np.arange(len(raw), 0, -1))
    return np.minimum(stepped, 1)[order.argsort()]


@lru_cache(maxsize=2)
def _resamples(events: int, seed: int) -> NDArray[np.int8]:
    """How often each resample draws each event."""
    random = np.random.default_rng(seed)
    counts = np.empty((RESAMPLES, events), np.int8)
    for row in counts:
        row[:] = np.bincount(random.integers(events, size=events), minlength=events)
    return counts


@lru_cache(maxsize=2)
def _signs(events: int, seed: int) -> NDArray[np.int8]:
    """Every choice of signs if they are few, and otherwise random ones."""
    if 2**events <= RESAMPLES:
        return np.array(list(product((1, -1), repeat=events)), np.int8)
    signs = np.random.default_rng(seed).integers(2, size=(RESAMPLES, events), dtype=np.int8)
    signs *= 2  # In place, as 10,000 events make 100 MB of them.
    signs -= 1
    signs[0] = 1  # The observed choice counts too, so that p is never 0.
    return signs


def _weighted_sums(weights: NDArray[np.int8], sample: NDArray[np.float64]) -> NDArray[np.float64]:
    # Unlike `@`, this makes no float copy of the weights and is the same on any number of threads.
    return np.einsum("re,e->r", weights, sample)
