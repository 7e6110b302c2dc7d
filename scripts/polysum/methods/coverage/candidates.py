"""The sentences that a summary may take, and the few that the integer program weighs."""

from collections import Counter
from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from functools import cache

import numpy as np

from polysum.analysis.relations import Relations
from polysum.core.task import Task
from polysum.methods.common.program import Program, solve

# The program gets the sentences of most gain a word, until they would fill the budget this often,
POOL_BUDGETS = 4
# but no fewer and no more than these,
POOL_SIZES = range(25, 200)
# and passes over a sentence that nearly repeats this many of them.
POOL_REPEATS = 3
# By the budget in words, the chance of a repeat from which only one of two sentences is taken.
# A short summary has the least room for one.
REPEATS = {100: 0.15, 250: 0.35}


@dataclass(frozen=True)
class Candidate:
    # Its index among the event's sentences.
    index: int
    cost: int
    concepts: Counter[int]
    # The weight of its concepts, and what it gains or loses besides.
    weight: int
    bonus: int
    stems: frozenset[int]
    # The sentence before it, if it cannot be read without that.
    needs: "Candidate | None" = None

    @property
    def gain(self) -> int:
        return self.weight + self.bonus

    def chain(self) -> list["Candidate"]:
        chain = [self]
        while chain[-1].needs:
            chain.append(chain[-1].needs)
        return chain


class Chooser:
    """Prunes the candidates and solves. Updates are slow to find, so it checks only the best."""

    def __init__(
        self,
        candidates: Sequence[Candidate],
        gains: Sequence[Sequence[int]],
        task: Task,
        relations: Relations,
    ) -> None:
        self._candidates = {candidate.index: candidate for candidate in candidates}
        self._gains, self._limit, self._relations = gains, task.budget.limit, relations
        self._repeat = float(np.interp(task.words, [*REPEATS], [*REPEATS.values()]))
        # All that must be told with a sentence, itself too. It is empty if that cannot be done.
        self.told_with = cache(self._find_told_with)

    def is_current(self, index: int) -> bool:
        return self._relations.successor(index) is None

    def repeats(self, one: Candidate, other: Candidate) -> bool:
        return self._relations.repeats(one.index, other.index) >= self._repeat

    def update(self, index: int) -> Candidate | None:
        """The later sentence that overtakes or follows up this one, if it can be told."""
        successor = self._relations.successor(index)
        later = self._relations.follow_up(index) if successor is None else successor
        if later is None:
            return None
        return self._candidates[later] if self.told_with(later) else self.update(later)

    def choose(self, required: Sequence[Candidate]) -> list[Candidate]:
        """Takes one of `required`, if it has any. The room left after solving is filled by rank."""
        ranked = sorted(self._candidates.values(), key=lambda own: -own.gain / own.cost)
        pool, bonuses = self._prune(ranked, required)
        place = {candidate.index: at for at, candidate in enumerate(pool)}
        program = Program(
            costs=[candidate.cost for candidate in pool],
            limit=self._limit,
            counts=[candidate.concepts for candidate in pool],
            gains={concept: self._gains[concept] for each in pool for concept in each.concepts},
            needs=[
                (at, place[other.index])
                for at, own in enumerate(pool)
                for other in self.told_with(own.index)[1:]
            ],
            bonuses={at: own.bonus + bonuses[own.index] for at, own in enumerate(pool)},
            clashes=[
                (a, b) for a in range(len(pool)) for b in range(a) if self.repeats(pool[a], pool[b])
            ],
            required=[[place[own.index] for own in required]] if required else [],
        )
        chosen = {pool[at].index: pool[at] for at in solve(program)}
        for candidate in ranked:
            room = self._limit - cost_of(chosen.values())
            if candidate.cost <= room and not self._any_repeat([candidate], [*chosen.values()]):
                new = [own for own in self.told_with(candidate.index) if own.index not in chosen]
                if cost_of(new) <= room and not self._any_repeat(new, [*chosen.values()]):
                    chosen |= {own.index: own for own in new}
        return list(chosen.values())

    def _find_told_with(self, index: int) -> list[Candidate]:
        if index not in self._candidates:
            return []
        chain = self._candidates[index].chain()
        if cost_of(chain) > self._limit or not all(self.is_current(own.index) for own in chain):
            return []
        # An update is of a later article, so this recursion ends.
        updates = filter(None, (self.update(own.index) for own in chain))
        later = [each for update in updates for each in self.told_with(update.index)]
        told = [*{own.index: own for own in chain + later}.values()]
        return told if cost_of(told) <= self._limit and not self._any_repeat(told, []) else []

    def _any_repeat(self, new: list[Candidate], old: list[Candidate]) -> bool:
        return any(
            self.repeats(link, other) for at, link in enumerate(new) for other in old + new[:at]
        )

    def _prune(
        self, ranked: Sequence[Candidate], required: Sequence[Candidate]
    ) -> tuple[list[Candidate], Counter[int]]:
        """The pool, and what each update gains by taking the place of a weightier sentence."""
        pool = {own.index: own for first in required for own in self.told_with(first.index)}
        bonuses = Counter[int]()
        for candidate in ranked:
            is_full = cost_of(pool.values()) >= POOL_BUDGETS * self._limit
            if len(pool) >= (POOL_SIZES.start if is_full else POOL_SIZES.stop):
                break
            if sum(self.repeats(candidate, member) for member in pool.values()) >= POOL_REPEATS:
                continue
            told = self.told_with(candidate.index)
            if not told and (update := self.update(candidate.index)):
                told = self.told_with(update.index)
                bonuses[update.index] = max(bonuses[update.index], candidate.gain - update.gain)
            pool |= {own.index: own for own in told}
        return list(pool.values()), bonuses


def cost_of(candidates: Iterable[Candidate]) -> int:
    return sum(candidate.cost for candidate in candidates)
