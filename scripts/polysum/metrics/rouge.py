"""ROUGE-1, -2 and -SU4 as ROUGE-1.5.5 counts them: clipped hits, pooled over the references."""

from collections import Counter
from collections.abc import Callable, Hashable, Iterable, Sequence
from itertools import chain, pairwise
from typing import NamedTuple

Tokens = Sequence[str]

_MAX_SKIP = 4


class Rouge(NamedTuple):
    recall: float
    precision: float
    f: float

    @classmethod
    def from_hits(cls, hits: int, reference_units: int, summary_units: int) -> "Rouge":
        if not hits:
            return cls(0.0, 0.0, 0.0)
        recall, precision = hits / reference_units, hits / summary_units
        return cls(recall, precision, 2 * precision * recall / (precision + recall))


def _skip_units(tokens: Tokens) -> Iterable[Hashable]:
    pairs = (zip(tokens, tokens[gap + 1 :], strict=False) for gap in range(_MAX_SKIP + 1))
    return chain(tokens[:-1], *pairs)  # ROUGE-1.5.5 leaves the last single token out.


UNITS: dict[str, Callable[[Tokens], Iterable[Hashable]]] = {
    "rouge1": iter,
    "rouge2": pairwise,
    "rougeSU4": _skip_units,
}


class CountedUnits:
    """The references of one event, ready for one family of `UNITS`."""

    def __init__(self, family: str, references: Sequence[Tokens]) -> None:
        self._units = UNITS[family]
        self._references = [Counter(self._units(tokens)) for tokens in references]
        self._total = sum(counts.total() for counts in self._references)

    def score(self, summary: Tokens) -> Rouge:
        counts = Counter(self._units(summary))
        hits = sum(_hits(counts, reference) for reference in self._references)
        return Rouge.from_hits(hits, self._total, len(self._references) * counts.total())


def _hits(summary: Counter[Hashable], reference: Counter[Hashable]) -> int:
    # Σ min(count in summary, count in reference), with no Python step for each unit.
    shared = list(filter(reference.__contains__, summary))
    return sum(map(min, map(summary.__getitem__, shared), map(reference.__getitem__, shared)))
