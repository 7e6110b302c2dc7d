"""The likeliest links between two runs of sentences, by dynamic programming."""

from collections.abc import Iterator
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from polysum.alignment.evidence import Comparison, Evidence, Spans
from polysum.alignment.lengths import PRIORS, Floats

# A long article is searched in windows of this many sentences that follow the best path.
WINDOW = 300
_SHAPES = list(PRIORS)
# Each link's shape and log odds.
Path = list[tuple[int, int, float]]


class Link(NamedTuple):
    source: range
    target: range
    log_odds: float
    # The share that the paths through this link have of all paths' odds.
    probability: float


def best_links(source: Spans, target: Spans, comparison: Comparison) -> list[Link]:
    links: list[Link] = []
    i = j = 0
    while i < len(source) or j < len(target):
        evidence = comparison.evidence(source[i : i + WINDOW], target[j : j + WINDOW])
        scores, shapes = _fill(evidence, np.maximum)
        more_source, more_target = len(source) - i > WINDOW, len(target) - j > WINDOW
        end = _best_exit(scores, more_source, more_target)
        path = _trace(scores, shapes, *end)
        steps = [*zip(path, _probabilities(evidence, path, *end), strict=True)]
        # The far half of a window is searched again, with what follows it in sight.
        kept = len(steps) // 2 if more_source or more_target else len(steps)
        for (m, n, log_odds), probability in steps[:kept]:
            links.append(Link(range(i, i + m), range(j, j + n), log_odds, probability))
            i, j = i + m, j + n
    return links


def _fill(evidence: Evidence, join: np.ufunc) -> tuple[Floats, NDArray[np.intp]]:
    """For each pair of beginnings, its paths' scores joined, and the best shape of a last link."""
    rows, columns = (size + 1 for size in evidence[1, 1].shape)
    options = np.full((rows, len(_SHAPES), columns), -np.inf)
    scores = np.empty((rows, columns))
    skips = np.arange(columns) * PRIORS[0, 1]
    options[0, 0, 0] = 0
    for i in range(rows):
        for option, (m, n) in zip(options[i], _SHAPES, strict=True):
            if 0 < m <= i and n < columns:
                gain = evidence[m, n][i - m] if n else 0
                option[n:] = scores[i - m, : columns - n] + gain + PRIORS[m, n]
        # Accumulating tries every number of 0-1 links at once.
        scores[i] = join.accumulate(join.reduce(options[i]) - skips) + skips
    options[:, _SHAPES.index((0, 1)), 1:] = scores[:, :-1] + PRIORS[0, 1]
    return scores, options.argmax(axis=1)


def _probabilities(evidence: Evidence, path: Path, rows: int, columns: int) -> Iterator[float]:
    """Of each link on a path to this cell, by the forward-backward algorithm."""
    within = {
        (m, n): odds[: max(rows + 1 - m, 0), : max(columns + 1 - n, 0)]
        for (m, n), odds in evidence.items()
    }
    before = _fill(within, np.logaddexp)[0]
    after = _fill({shape: np.flip(odds) for shape, odds in within.items()}, np.logaddexp)[0]
    i = j = 0
    for m, n, log_odds in path:
        through = before[i, j] + log_odds + after[rows - i - m, columns - j - n]
        yield float(np.exp(through - before[-1, -1]))
        i, j = i + m, j + n


def _best_exit(scores: Floats, more_source: bool, more_target: bool) -> tuple[int, int]:
    """A path may leave the window anywhere along an edge beyond which the text goes on."""
    bottom, right = (size - 1 for size in scores.shape)
    exits = [(bottom, right)]
    exits += [(bottom, j) for j in range(right) if more_source]
    exits += [(i, right) for i in range(bottom) if more_target]
    return max(exits, key=lambda cell: scores[cell])


def _trace(scores: Floats, shapes: NDArray[np.intp], i: int, j: int) -> Path:
    path = []
    while i or j:
        m, n = _SHAPES[shapes[i, j]]
        path.append((m, n, float(scores[i, j] - scores[i - m, j - n])))
        i, j = i - m, j - n
    return path[::-1]
