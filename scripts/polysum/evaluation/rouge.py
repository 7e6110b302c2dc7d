"""ROUGE: clipped counts of units as in ROUGE-1.5.5, and three kinds of ROUGE-L.

`rougeL` and `rougeLsum` are rouge-score's, by whole texts and by sentences, and take the reference
with the best F. `rougeLperl` is the script's, by sentences.
"""

from collections import Counter
from collections.abc import Callable, Hashable, Iterable, Iterator, Sequence
from functools import partial
from itertools import chain, pairwise
from typing import NamedTuple, Protocol

from polysum.evaluation.preparation import Prepared

Tokens = Sequence[str]

_MAX_SKIP = 4


class Rouge(NamedTuple):
    recall: float
    precision: float
    f: float


class Hits(NamedTuple):
    """Of a summary in one reference, or in all."""

    hits: int
    reference_units: int
    summary_units: int

    @property
    def rouge(self) -> Rouge:
        if not self.hits:
            return Rouge(0.0, 0.0, 0.0)
        recall, precision = self.hits / self.reference_units, self.hits / self.summary_units
        return Rouge(recall, precision, 2 * precision * recall / (precision + recall))


class Family(Protocol):
    """The references of one event, ready for one kind of ROUGE."""

    def hits(self, summary: Prepared) -> list[Hits]: ...


def combined(family: str, each: list[Hits], rule: str) -> Rouge:
    """Of references that tie, the first counts, as in the script and in rouge-score."""
    scores = (one.rouge for one in each)
    if rule == "best-f" or family == "rougeLsum":
        return max(scores, key=lambda score: score.f)
    if family == "rougeL":
        return max(scores, key=lambda score: (score.f, score.recall))
    if rule == "best":
        return max(scores, key=lambda score: score.recall)
    return Hits(*map(sum, zip(*each, strict=True))).rouge


def _n_grams(size: int, tokens: Tokens) -> Iterable[Hashable]:
    return zip(*(tokens[start:] for start in range(size)), strict=False)


def _skip_units(tokens: Tokens) -> Iterable[Hashable]:
    pairs = (zip(tokens, tokens[gap + 1 :], strict=False) for gap in range(_MAX_SKIP + 1))
    return chain(tokens[:-1], *pairs)  # ROUGE-1.5.5 leaves the last single token out.


class CountedUnits:
    def __init__(
        self, units: Callable[[Tokens], Iterable[Hashable]], references: Sequence[Prepared]
    ) -> None:
        self._units = units
        self._references = [Counter(units(reference.tokens)) for reference in references]
        self._totals = [counts.total() for counts in self._references]

    def hits(self, summary: Prepared) -> list[Hits]:
        counts = Counter(self._units(summary.tokens))
        size, pairs = counts.total(), zip(self._references, self._totals, strict=True)
        return [Hits(_clipped(counts, reference), total, size) for reference, total in pairs]


def _clipped(summary: Counter[Hashable], reference: Counter[Hashable]) -> int:
    # Σ min(count in summary, count in reference), with no Python step for each unit.
    shared = list(filter(reference.__contains__, summary))
    return sum(map(min, map(summary.__getitem__, shared), map(reference.__getitem__, shared)))


class Subsequences:
    """The longest common subsequence of the whole texts."""

    def __init__(self, references: Sequence[Prepared]) -> None:
        self._references = [(_positions(own.tokens), len(own.tokens)) for own in references]

    def hits(self, summary: Prepared) -> list[Hits]:
        tokens = summary.tokens
        return [
            Hits(_common_length(positions, length, tokens), length, len(tokens))
            for positions, length in self._references
        ]


class SentenceSubsequences:
    """A reference's hits are in the subsequences that its sentences share with the summary's."""

    def __init__(
        self, sentences: Callable[[Prepared], list[list[str]]], references: Sequence[Prepared]
    ) -> None:
        self._sentences = sentences
        self._references = [
            (Counter[Hashable](own.tokens), [(s, _positions(s)) for s in sentences(own)])
            for own in references
        ]

    def hits(self, summary: Prepared) -> list[Hits]:
        counts, theirs, found = Counter[Hashable](summary.tokens), self._sentences(summary), []
        for held, sentences in self._references:
            marked = Counter[Hashable]()
            for tokens, positions in sentences:
                places = {at for other in theirs for at in _common(positions, len(tokens), other)}
                marked.update(tokens[at] for at in places)
            size = sum(len(tokens) for tokens, _ in sentences)
            found.append(Hits(_clipped(marked & held, counts), size, len(summary.tokens)))
        return found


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
    for place in filter(None, map(positions.get, summary)):
        matches = row & place
        row = ((row + matches) | (row - matches)) & ones
    return length - row.bit_count()


def _common(positions: dict[str, int], length: int, summary: Tokens) -> Iterator[int]:
    """The reference's places in the one longest subsequence that both programs choose."""
    row = ones = (1 << length) - 1
    rows = []
    for place in map(positions.get, summary):
        if place:
            matches = row & place
            row = ((row + matches) | (row - matches)) & ones
        rows.append((place or 0, row ^ ones))
    # Walking back, they go up the reference to a match or a step, and then along the summary.
    within = ones
    for place, steps in reversed(rows):
        if not (end := ((place | steps) & within).bit_length()):
            return
        if place >> (end - 1) & 1:
            yield (end := end - 1)
        within = (1 << end) - 1


FAMILIES: dict[str, Callable[[Sequence[Prepared]], Family]] = {
    "rouge1": partial(CountedUnits, iter),
    "rouge2": partial(CountedUnits, pairwise),
    "rouge3": partial(CountedUnits, partial(_n_grams, 3)),
    "rouge4": partial(CountedUnits, partial(_n_grams, 4)),
    "rougeSU4": partial(CountedUnits, _skip_units),
    "rougeL": Subsequences,
    "rougeLsum": partial(SentenceSubsequences, lambda text: text.sentences),
    "rougeLperl": partial(SentenceSubsequences, lambda text: text.perl_sentences),
}
