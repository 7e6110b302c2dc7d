"""AutoSummENG, MeMoG and NPowER: overlap between graphs of neighbouring character trigrams.

tests/evaluation/plain_graphs.py states the same metrics with dictionaries, and is the easier read.
Here a trigram is numbered, and a pair of opposite edges, which always weigh the same, is one
integer: the lower number in its high half and the higher in its low half.
"""

from collections.abc import Sequence

import numpy as np
from numpy.typing import NDArray

Integers = NDArray[np.int64]
Floats = NDArray[np.float64]
Graph = tuple[Integers, Floats]

_WINDOW = 3
_HALF = 32
# Ends each sorted array, so that a search for any value lands on an element.
_END = np.array([np.iinfo(np.int64).max])


class Graphs:
    """The references of one event, and after them their merger, listed by edge."""

    def __init__(self, references: Sequence[str], variant: str) -> None:
        self._variant = variant
        trigrams = [_trigrams(text) for text in references]
        self._trigrams = _union(trigrams)
        graphs = [_graph(np.searchsorted(self._trigrams, text)) for text in trigrams]
        self._edges = _union([edges for edges, _ in graphs])
        # Each as the numbers of its edges among all of them, and its weights.
        for at, (edges, weights) in enumerate(graphs):
            graphs[at] = np.searchsorted(self._edges, edges), weights
        graphs.append(_merge(graphs, len(self._edges), variant))
        directions, counts = _directions(self._edges), [len(own) for own, _ in graphs]
        self._sizes = np.array([directions[numbers].sum() for numbers, _ in graphs])
        numbers, weights = map(np.concatenate, zip(*graphs, strict=True))
        del graphs  # With a thousand references, each copy is tens of megabytes.
        self._holders = np.bincount(numbers, minlength=len(self._edges))
        self._ends = self._holders.cumsum()
        order = np.argsort(numbers, kind="stable")
        del numbers
        self._owners = np.repeat(np.arange(len(counts), dtype=np.int32), counts)[order]
        self._weights = weights[order]

    def score(self, summary: str) -> tuple[float, float, float]:
        """AutoSummENG, MeMoG and NPowER."""
        overlaps, size = self._overlaps(summary)
        *each, merged = (overlaps / np.maximum(self._sizes, max(size, 1))).tolist()
        memog = merged
        if self._variant == "multiling2015":
            memog, each[0] = each[-1], merged
        elif self._variant == "multiling2011":
            memog = float(overlaps[-1] / max(min(size, self._sizes[-1]), 1))
        autosummeng = sum(each) / len(each)
        return autosummeng, memog, 2.1162 * autosummeng + 1.20212 * memog + 1.23464

    def _overlaps(self, summary: str) -> tuple[Floats, int]:
        """The overlap of the summary's graph with each, and its number of directed edges."""
        distinct, order = np.unique(_trigrams(summary), return_inverse=True)
        numbers, known = _find(self._trigrams, distinct)
        fresh = len(self._trigrams) + np.arange(len(distinct))
        edges, weights = _graph(np.where(known, numbers, fresh)[order])
        directions = _directions(edges)
        columns, shared = _find(self._edges, edges)
        # An entry for each reference that has a shared edge.
        counts = self._holders[columns[shared]]
        entries = np.arange(counts.sum()) + (self._ends[columns[shared]] - counts.cumsum()).repeat(
            counts
        )
        ours, theirs = weights[shared].repeat(counts), self._weights[entries]
        gains = (
            np.minimum(ours, theirs) / np.maximum(ours, theirs) * directions[shared].repeat(counts)
        )
        overlaps = np.bincount(self._owners[entries], gains, len(self._sizes)).astype(float)
        return overlaps, int(directions.sum())


def _trigrams(text: str) -> Integers:
    """Each run of three UTF-16 code units, as the Java original sees them, in one integer."""
    text = text.replace("\r\n", "\n").replace("\r", "\n").removesuffix("\n") + "\n"
    units = np.frombuffer(text.encode("utf-16-le", "surrogatepass"), "<u2").astype(np.int64)
    return units[:-2] << 32 | units[1:-1] << 16 | units[2:]


def _graph(numbers: Integers) -> Graph:
    """The sorted edges of a text, given as its trigrams' numbers, and their weights."""
    gaps = range(1, _WINDOW + 1)
    left = np.concatenate([numbers[:-gap] for gap in gaps])
    right = np.concatenate([numbers[gap:] for gap in gaps])
    pairs = np.minimum(left, right) << _HALF | np.maximum(left, right)
    edges, counts = np.unique(pairs, return_counts=True)
    return edges, counts * 2 / _directions(edges)  # Both directions of a loop add to one edge.


def _directions(edges: Integers) -> Integers:
    """How many directed edges each stands for: two, or one if it is a loop."""
    return 2 - (edges >> _HALF == edges & (1 << _HALF) - 1).astype(np.int64)


def _merge(references: Sequence[Graph], edges: int, variant: str) -> Graph:
    merged = np.zeros(edges)
    for k, (numbers, weights) in enumerate(references, start=1):
        rate = float(k < len(references)) if variant == "multiling2011" else 1 / k
        old, new = merged[numbers], weights if variant == "standard" or k == 1 else 1.0
        merged[numbers] = np.where(old > 0, old + (weights - old) * rate, new)
    return np.flatnonzero(merged), merged[merged > 0]


def _union(arrays: Sequence[Integers]) -> Integers:
    # Asking for counts makes NumPy sort, which is several times faster here than its hashing.
    return np.unique(np.concatenate([*arrays, _END]), return_counts=True)[0]


def _find(ordered: Integers, values: Integers) -> tuple[Integers, NDArray[np.bool_]]:
    places = np.searchsorted(ordered, values)
    return places, ordered[places] == values
