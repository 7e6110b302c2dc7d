"""The sentences that a summary may take, and the few that the integer program weighs."""

from collections import Counter
from collections.abc import Iterable, Sequence
from dataclasses import dataclass

from polysum.analysis.relations.in_event import Updates
from polysum.methods.common.program import Program, solve

# The program gets the sentences of most gain a word, until they would fill the budget this often,
POOL_BUDGETS = 4
# but no fewer and no more than these,
POOL_SIZES = range(25, 200)
# and passes over a sentence that nearly repeats this many of them.
POOL_REPEATS = 3
# Two sentences are near repeats when this share of the shorter one's stems is in the other.
REPEAT = 0.6


@dataclass(frozen=True)
class Candidate:
    # Its index among the event's sentences.
    index: int
    cost: int
    concepts: Counter[int]
    # That of its concepts, and then what it gains or pays besides.
    weight: int
    bonus: int
    stems: frozenset[int]
    # The sentence before it, if it leans on that.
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
    """Staleness is slow to tell, and is asked only of the sentences that are in the running."""

    def __init__(self, gains: Sequence[Sequence[int]], limit: int, updates: Updates) -> None:
        self._gains, self._limit, self._updates = gains, limit, updates

    def is_current(self, candidate: Candidate) -> bool:
        return all(self._updates.successor(link.index) is None for link in candidate.chain())

    def repeats(self, one: Candidate, other: Candidate) -> bool:
        shortest = max(min(len(one.stems), len(other.stems)), 1)
        is_alike = len(one.stems & other.stems) >= REPEAT * shortest
        return is_alike and not self._updates.differ(one.index, other.index)

    def choose(
        self, candidates: Sequence[Candidate], required: Sequence[Sequence[Candidate]]
    ) -> list[Candidate]:
        """With one of each set in `required`. Room that the program leaves goes by rank."""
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
