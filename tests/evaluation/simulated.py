"""Scores whose truth is known: an event, a seed and their meeting each add noise of mean 0."""

import numpy as np

from polysum.evaluation.statistics import paired, paired_over_seeds


def errors(events, seeds, spread, trials, *, apart=False, skewed=False, ignore_seeds=False):
    """How often equal systems get an interval without 0, and how often p < 0.05.

    `spread` is the seeds' deviation, as a share of the events'. With `apart`, both systems have
    seeds of their own.
    """
    random, found = np.random.default_rng(0), []

    def noise(*shape):
        return random.exponential(size=shape) - 1 if skewed else random.normal(size=shape)

    for _ in range(trials):
        tables = [spread * noise(1, seeds) + noise(events, seeds) for _ in range(1 + apart)]
        tables[0] += random.normal(size=(events, 1))
        means = tables[0].mean(axis=1) - sum(own.mean(axis=1) for own in tables[1:])
        found.append(paired(means, 0) if ignore_seeds else paired_over_seeds(means, tables, 0))
    misses = np.mean([not own.low <= 0 <= own.high for own in found])
    return misses, np.mean([own.p < 0.05 for own in found])
