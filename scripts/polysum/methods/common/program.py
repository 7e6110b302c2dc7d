"""The integer program: which sentences cover the most weight within a budget."""

from collections import Counter, defaultdict
from collections.abc import Hashable, Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass, field
from itertools import pairwise
from typing import Generic, TypeVar

import highspy

Concept = TypeVar("Concept", bound=Hashable)

# Gains are whole numbers of 1 / SCALE, so that the last bits of a float decide nothing.
SCALE = 10_000
# Work is bounded by nodes and never by time, so that a slow machine finds the same summary.
_OPTIONS: dict[str, bool | float | str] = {
    "output_flag": False,
    "threads": 1,
    "mip_rel_gap": 0.0,
    "mip_max_nodes": 2000,
    # These programs are small and nearly tight: plain branching finds their optimum sooner.
    "presolve": "off",
    "mip_pscost_minreliable": 0,
    "mip_allow_cut_separation_at_nodes": False,
    "mip_heuristic_run_feasibility_jump": False,
    "mip_heuristic_run_rins": False,
    "mip_heuristic_run_rens": False,
    "mip_heuristic_run_root_reduced_cost": False,
}


@dataclass(frozen=True)
class Program(Generic[Concept]):
    """Sentences are named by their index in `costs` and `counts`."""

    costs: Sequence[int]
    limit: int
    # How often each sentence holds each concept.
    counts: Sequence[Mapping[Concept, int]]
    # What a concept's first, second, ... mention in the summary gains; never rising.
    gains: Mapping[Concept, Sequence[int]]
    # A sentence, and one that it cannot be taken without.
    needs: Sequence[tuple[int, int]] = ()
    # What a sentence gains or pays besides its concepts.
    bonuses: Mapping[int, int] = field(default_factory=dict)
    # Sets of sentences of which a summary takes at most one.
    clashes: Sequence[Sequence[int]] = ()
    # Sets of sentences of which a summary takes at least one. That has to be possible.
    required: Sequence[Sequence[int]] = ()


def solve(program: Program[Concept]) -> list[int]:
    """The chosen sentences, in rising order."""
    size = len(program.costs)
    if not size:
        return []
    solver = highspy.Highs()
    for option, value in _OPTIONS.items():
        solver.setOptionValue(option, value)

    def add_row(terms: Mapping[int, int], upper: int) -> None:
        solver.addRow(-highspy.kHighsInf, upper, len(terms), list(terms), list(terms.values()))

    own, shared = _split_gains(program)
    for index, gain in enumerate(own):
        solver.addCol(-gain - program.bonuses.get(index, 0), 0, 1, 0, [], [])
        solver.changeColIntegrality(index, highspy.HighsVarType.kInteger)
    for holders, gains in shared.items():
        first = solver.getNumCol()
        for gain in gains:
            solver.addCol(-gain, 0, 1, 0, [], [])
        mentions = dict.fromkeys(range(first, solver.getNumCol()), 1)
        add_row(mentions | {index: -count for index, count in holders}, 0)
    for terms, upper in _rules(program):
        add_row(terms, upper)
    if solver.run() == highspy.HighsStatus.kError:
        # HiGHS has one thread pool a process, and a caller may have started it at another size.
        solver.setOptionValue("threads", 0)
        solver.run()
    values = solver.getSolution().col_value
    return [index for index in range(size) if values[index] > 0.5]


def _rules(program: Program[Concept]) -> Iterator[tuple[dict[int, int], int]]:
    """The linear constraints, each as its coefficients by sentence and its upper bound."""
    yield dict(enumerate(program.costs)), program.limit
    yield from (({index: 1, needed: -1}, 0) for index, needed in program.needs)
    yield from ((dict.fromkeys(clash, 1), 1) for clash in program.clashes)
    yield from ((dict.fromkeys(choice, -1), -1) for choice in program.required)


def _split_gains(
    program: Program[Concept],
) -> tuple[list[int], dict[tuple[tuple[int, int], ...], list[int]]]:
    """What each sentence gains alone, and what each set of sentences competes for.

    Most concepts lie in one sentence and need no variable. The others share theirs with
    all concepts that lie in the same sentences.
    """
    holders: dict[Concept, list[tuple[int, int]]] = defaultdict(list)
    for index, counts in enumerate(program.counts):
        for concept, count in counts.items():
            holders[concept].append((index, count))
    own = [0] * len(program.costs)
    shared: dict[tuple[tuple[int, int], ...], list[int]] = defaultdict(list)
    for concept, held in holders.items():
        gains = program.gains.get(concept, ())[: sum(count for _, count in held)]
        if len(held) == 1:
            own[held[0][0]] += sum(gains)
        elif gains:
            total = shared[tuple(held)]
            total.extend([0] * (len(gains) - len(total)))
            for mention, gain in enumerate(gains):
                total[mention] += gain
    return own, shared


Bigram = tuple[str, str]


def references_holding(references: Iterable[Sequence[str]]) -> dict[Bigram, list[int]]:
    """For each concept, how many of the tokenized references hold it once, twice and so on."""
    counts = defaultdict(list)
    for tokens in references:
        for bigram, count in Counter(pairwise(tokens)).items():
            counts[bigram].append(count)
    return {
        bigram: [sum(count > mention for count in found) for mention in range(max(found))]
        for bigram, found in counts.items()
    }
