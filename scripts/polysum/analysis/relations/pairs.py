"""An event's sentences in pairs: which are worth the judge's time, and what it said of them."""

from collections.abc import Iterable, Sequence
from functools import cache
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from polysum.analysis.overlap import overlap_of
from polysum.analysis.relations.judge import RELATIONS, Chances, Judge, Relation
from polysum.analysis.relations.statement import Statement
from polysum.analysis.terms import Integers
from polysum.core.records import Article, Event

# The judge sees two sentences if they share this many stems, and this share of the shorter one's.
FEWEST_SHARED, ON_ONE_POINT = 3, 0.4
# It sees shorter ones from this Dice coefficient on.
ALIKE = 0.5

# The indices of the evidence and of the claim.
Indices = tuple[int, int]
Counts = int | Integers


class Judged(NamedTuple):
    """One pair's entry in `Chances`."""

    supports: float
    contradicts: float
    overtakes: float
    repeats: float


class Pairs:
    """A sentence is named by its index in the event. Only prose is evidence."""

    def __init__(self, event: Event, is_prose: Sequence[bool] | None, judge: Judge) -> None:
        self.event, self.overlap, self.judge = event, overlap_of(event), judge
        self.is_prose = [True] * len(event.sentences) if is_prose is None else is_prose
        self.statement, self.peers = cache(self._statement), cache(self._find_peers)
        self._judged: dict[Indices, Judged] = {}
        self._read: set[Indices] = set()

    def source(self, index: int) -> Article:
        return self.overlap.text.articles[self.overlap.article[index]]

    def is_later(self, one: int, other: int) -> bool:
        return self.source(one).is_later_than(self.source(other))

    def are_alike(self, one: int, other: int, loosely: bool = False) -> bool:
        own, theirs = self.overlap.stems[one], self.overlap.stems[other]
        if loosely:
            return len(own & theirs) >= FEWEST_SHARED
        return bool(_are_alike(len(own & theirs), len(own), len(theirs)))

    def __getitem__(self, pair: Indices) -> Judged:
        return self.judged([pair])[0]

    def judged(self, pairs: Sequence[Indices]) -> list[Judged]:
        """By words alone, unless the model has `read` the pair."""
        if new := [pair for pair in pairs if pair not in self._judged]:
            self._keep(new, self.judge.by_words(self._statements(new)))
        return [self._judged[pair] for pair in pairs]

    def read(self, pairs: Iterable[Indices], deciding: Relation) -> bool:
        """Has the entailment model read these, and says whether it had any left to read."""
        new = [pair for pair in pairs if self.judge.has_model and pair not in self._read]
        if new:
            self._read.update(new)
            self._keep(new, self.judge.chances(self._statements(new), [deciding]))
        return bool(new)

    def _keep(self, pairs: Sequence[Indices], chances: Chances) -> None:
        columns = (getattr(chances, relation).tolist() for relation in RELATIONS)
        self._judged.update(zip(pairs, map(Judged, *columns), strict=True))

    def _statements(self, pairs: Sequence[Indices]) -> list[tuple[Statement, Statement]]:
        return [(self.statement(evidence), self.statement(claim)) for evidence, claim in pairs]

    def _statement(self, index: int) -> Statement:
        # Its own position would also count the boilerplate that was cut above it.
        text, depth = self.event.sentences[index].text, int(self.overlap.depth[index])
        return Statement(text, self.event.language, self.source(index), depth)

    def _find_peers(self, index: int) -> list[int]:
        """Other articles' sentences on the same point, the most alike first."""
        sizes, shared = self.overlap.sizes, self.overlap.shared(self.overlap.stems[index])
        elsewhere = self.overlap.text.article != self.overlap.article[index]
        near = np.flatnonzero(_are_alike(shared, sizes[index], sizes) & elsewhere)
        dice = shared[near] / (sizes[near] + sizes[index])
        return [at for at in near[np.argsort(-dice, kind="stable")].tolist() if self.is_prose[at]]


def _are_alike(shared: Counts, size: Counts, other: Counts) -> bool | NDArray[np.bool_]:
    """By the counts of stems, for one pair or for many."""
    is_contained = (shared >= ON_ONE_POINT * size) | (shared >= ON_ONE_POINT * other)
    return (shared >= FEWEST_SHARED) & is_contained | (2 * shared > ALIKE * (size + other))
