"""The sentences that a summary may take, and the few that the integer program weighs."""

from collections import Counter
from collections.abc import Iterable, Sequence
from dataclasses import dataclass

from polysum.analysis.relations import Relations
from polysum.methods.common.program import Program, solve

# The program gets the sentences of most gain a word, until they would fill the budget this often,
POOL_BUDGETS = 4
# but no fewer and no more than these,
POOL_SIZES = range(25, 200)
# and passes over a sentence that nearly repeats this many of them.
POOL_REPEATS = 3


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
    """Prunes the candidates and solves. Successors are slow to find, so it checks only the best."""

    def __init__(self, gains: Sequence[Sequence[int]], limit: int, relations: Relations) -> None:
        self._gains, self._limit, self._relations = gains, limit, relations

    def is_current(self, candidate: Candidate) -> bool:
        return all(self._relations.successor(link.index) is None for link in candidate.chain())

    def repeats(self, one: Candidate, other: Candidate) -> bool:
        return self._relations.repeats(one.index, other.index)

    def choose(
        self, candidates: Sequence[Candidate], required: Sequence[Sequence[Candidate]]
    ) -> list[Candidate]:
        """Takes one of each set in `required`. Any room left after solving is filled by rank."""
        ranked = sorted(candidates, key=lambda candidate: -candidate.gain / candidate.cost)
        pool = self._prune(ranked, [candidate for choice in required for candidate in choice])
        place = {candidate.index: at for at, candidate in enumerate(pool)}
        fixed = {place[choice[0].index] for choice in required if len(choice) == 1}
        pairs = ((a, b) for a in range(len(pool)) for b in range(a) if not {a, b} <= fixed)
        program = Program(
            costs=[candidate.cost for candidate in pool],
            limit=self._limit,
            counts=[candidate.concepts for candidate in pool],
            gains={concept: self._gains[concept] for each in pool for concept in each.concepts},
            needs={at: place[c.needs.index] for at, c in enumerate(pool) if c.needs},
            bonuses={at: candidate.bonus for at, candidate in enumerate(pool)},
            clashes=[(a, b) for a, b in pairs if self.repeats(pool[a], pool[b])],
            required=[[place[candidate.index] for candidate in choice] for choice in required],
        )
        chosen = {pool[at].index: pool[at] for at in solve(program)}
        room = self._limit - cost_of(chosen.values())
        for candidate in ranked:
            new = [link for link in candidate.chain() if link.index not in chosen]
            if (
                cost_of(new) <= room
                and not self._any_repeat(new, [*chosen.values()])
                and self.is_current(candidate)
            ):
                chosen |= {link.index: link for link in new}
                room -= cost_of(new)
        return list(chosen.values())

    def _any_repeat(self, new: list[Candidate], old: list[Candidate]) -> bool:
        return any(
            self.repeats(link, other) for at, link in enumerate(new) for other in old + new[:at]
        )

    def _prune(self, ranked: Sequence[Candidate], required: Sequence[Candidate]) -> list[Candidate]:
        pool = {candidate.index: candidate for candidate in required}
        for candidate in ranked:
            is_full = cost_of(pool.values()) >= POOL_BUDGETS * self._limit
            if len(pool) >= (POOL_SIZES.start if is_full else POOL_SIZES.stop):
                break
            chain = candidate.chain()
            repeats = sum(self.repeats(candidate, member) for member in pool.values())
            if (
                cost_of(chain) <= self._limit
                and repeats < POOL_REPEATS
                and self.is_current(candidate)
            ):
                pool |= {link.index: link for link in chain if link.index not in pool}
        return list(pool.values())


def cost_of(candidates: Iterable[Candidate]) -> int:
    return sum(candidate.cost for candidate in candidates)
