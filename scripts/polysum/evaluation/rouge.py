"""ROUGE and its two token rules.

ROUGE-1, -2 and -SU4 are as ROUGE-1.5.5 counts them: clipped hits, pooled over the references.
ROUGE-L is as rouge-score defines it: whole texts, and the reference with the best F.
"""

import re
from collections import Counter
from collections.abc import Callable, Hashable, Iterable, Sequence
from itertools import chain, pairwise
from typing import NamedTuple

from polysum.text.tokens import tokenize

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


class Subsequences:
    """The references of one event, ready for longest common subsequences."""

    def __init__(self, references: Sequence[Tokens]) -> None:
        self._references = [(_positions(tokens), len(tokens)) for tokens in references]

    def score(self, summary: Tokens) -> Rouge:
        scores = (
            Rouge.from_hits(_common_length(positions, length, summary), length, len(summary))
            for positions, length in self._references
        )
        # Recall breaks a tie, which rouge-score leaves to the order of the references.
        return max(scores, key=lambda score: (score.f, score.recall))


def _positions(tokens: Tokens) -> dict[str, int]:
    """For each token, an integer with a bit set wherever it stands."""
    positions: dict[str, int] = {}
    for index, token in enumerate(tokens):
        positions[token] = positions.get(token, 0) | 1 << index
    return positions


def _common_length(positions: dict[str, int], length: int, summary: Tokens) -> int:
    # A whole row of the textbook table is one integer, with a 0 bit wherever the row steps up,
    # so a summary token costs a few integer operations in place of a loop over the reference.
    row = ones = (1 << length) - 1
    for token in summary:
        matches = row & positions.get(token, 0)
        row = ((row + matches) | (row - matches)) & ones
    return length - row.bit_count()


_ASCII_RUN = re.compile("[A-Za-z0-9]+")


def perl_tokens(text: str) -> list[str]:
    # Lower-cased only once found, as the Kelvin sign and İ would otherwise turn into ASCII.
    return [run.lower() for run in _ASCII_RUN.findall(text)]


TOKENIZERS: dict[str, Callable[[str], list[str]]] = {"unicode": tokenize, "perl": perl_tokens}

DROPS_MOST = (
    "perl tokens keep only ASCII letters and digits, and so drop most of this text. "
    "Use unicode tokens, unless you are comparing with published figures."
)


def drops_most(rule: str, text: str) -> bool:
    """Whether the rule keeps less than half of the text's letters and digits."""
    return 2 * len("".join(TOKENIZERS[rule](text))) < len("".join(tokenize(text)))
