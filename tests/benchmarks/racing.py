"""Timing contenders side by side."""

from time import perf_counter


def best_seconds(rounds, *contenders):
    """The contenders take turns, and the best round of each counts."""
    times = [[] for _ in contenders]
    for _ in range(rounds):
        for own, run in zip(times, contenders, strict=True):
            start = perf_counter()
            run()
            own.append(perf_counter() - start)
    return [min(own) for own in times]
