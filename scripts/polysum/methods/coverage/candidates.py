"""The sentences that a summary may take, and the few that the integer program weighs."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass

from polysum.methods.common.program import Program, solve

# The program gets the sentences of most gain a word, until they would fill the budget this often,
POOL_BUDGETS = 4
# but no fewer and no more than these,
POOL_SIZES = range(25, 200)
# and passes over a sentence that nearly repeats this many of them.
POOL_REPEATS = 3
# Two sentences are near repeats when this share of the shorter one's stems is in the other.
REPEAT = 0.65


@dataclass(frozen=True)
class Candidate:
    # Its index among the event's sentences.
    index: int
    cost: int
    concepts: Counter[int]
    gain: int
    stems: frozenset[int]
    # The sentence before it, if it leans on that, or else the opening that sets its scene.
    needs: "Candidate | None" = None
    leans: bool = False

    def chain(self) -> list["Candidate"]:
        chain = [self]
        while chain[-1].needs:
            chain.append(chain[-1].needs)
        return chain

    def repeats(self, other: "Candidate") -> bool:
        shared = len(self.stems & other.stems)
        return shared >= REPEAT * max(min(len(self.stems), len(other.stems)), 1)


def choose(
    candidates: Sequence[Candidate],
    gains: Sequence[Sequence[int]],
    limit: int,
    opener: Candidate | None,
) -> list[Candidate]:
    """Solve the program on the pool, then give any room that is left to the other candidates."""
    ranked = sorted(candidates, key=lambda candidate: -candidate.gain / candidate.cost)
    pool = _prune([opener, *ranked] if opener else ranked, limit)
    place = {candidate.index: at for at, candidate in enumerate(pool)}
    program = Program(
        costs=[candidate.cost for candidate in pool],
        limit=limit,
        counts=[candidate.concepts for candidate in pool],
        gains={concept: gains[concept] for candidate in pool for concept in candidate.concepts},
        needs={at: place[c.needs.index] for at, c in enumerate(pool) if c.needs},
        clashes=[(a, b) for a in range(len(pool)) for b in range(a) if pool[a].repeats(pool[b])],
        required=place[opener.index] if opener else None,
    )
    chosen = {pool[at].index: pool[at] for at in solve(program)}
    room = limit - sum(candidate.cost for candidate in chosen.values())
    for candidate in ranked:
        new = [link for link in candidate.chain() if link.index not in chosen]
        # Where articles open alike, the opening that was chosen sets the scene for them all.
        if len(new) > 1 and not new[-2].leans and any(map(new[-1].repeats, chosen.values())):
            new.pop()
        cost = sum(link.cost for link in new)
        if cost <= room and not _any_repeat(new, list(chosen.values())):
            chosen |= {link.index: link for link in new}
            room -= cost
    return list(chosen.values())


def _any_repeat(new: list[Candidate], old: list[Candidate]) -> bool:
    return any(link.repeats(other) for at, link in enumerate(new) for other in old + new[:at])


def _prune(ranked: Sequence[Candidate], limit: int) -> list[Candidate]:
    pool: dict[int, Candidate] = {}
    for candidate in ranked:
        is_full = sum(member.cost for member in pool.values()) >= POOL_BUDGETS * limit
        if len(pool) >= (POOL_SIZES.start if is_full else POOL_SIZES.stop):
            break
        chain = candidate.chain()
        fits = sum(link.cost for link in chain) <= limit
        if fits and sum(map(candidate.repeats, pool.values())) < POOL_REPEATS:
            pool |= {link.index: link for link in chain}
    return list(pool.values())
