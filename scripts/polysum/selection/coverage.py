"""`coverage`: the readable sentences that cover the most learned weight within the budget."""

import datetime
from collections.abc import Mapping, Sequence
from dataclasses import replace
from typing import Any

from polysum.coverage.analysis import analyse
from polysum.coverage.candidates import Candidate, choose
from polysum.coverage.evidence import Evidence, weigh
from polysum.coverage.faults import Faults
from polysum.coverage.program import SCALE
from polysum.documents import Event
from polysum.selection.draft import Draft
from polysum.selection.task import Pick, Task

# A sentence and those before it that it leans on are at most this many.
LONGEST_CHAIN = 3


def select(task: Task, settings: Mapping[str, Any]) -> list[Pick]:
    """A pick's score is the weight of its concepts."""
    evidence, limit = weigh(task, settings["model"]), task.budget.limit
    everything = _candidates(task, evidence)
    chosen = choose(_readable(everything, evidence.faults), evidence.gains, limit)
    # With little text, or little that looks like prose, a flawed sentence is better than none.
    if _cost(everything) <= limit or _cost(chosen) < limit / 2:
        chosen = choose(everything, evidence.gains, limit)
    draft = Draft(task.budget)
    for candidate in _reading_order(task.event, chosen, evidence.faults):
        draft.offer(task.event.sentences[candidate.index], candidate.gain / SCALE)
    return draft.picks


def _candidates(task: Task, evidence: Evidence) -> list[Candidate]:
    contents, found = analyse(task.event).text.contents, []
    for index, concepts in enumerate(evidence.concepts):
        gain = sum(evidence.gains[concept][0] for concept in concepts)
        cost = max(task.budget.cost(task.event.sentences[index].text), 1)
        found.append(Candidate(index, cost, concepts, gain, contents[index]))
    return found


def _readable(candidates: Sequence[Candidate], faults: Sequence[Faults]) -> list[Candidate]:
    kept: dict[int, Candidate] = {}
    for candidate, found in zip(candidates, faults, strict=True):
        before = kept.get(candidate.index - 1)
        if found.fragment:
            continue
        if not found.leaning:
            kept[candidate.index] = candidate
        elif before and len(before.chain()) < LONGEST_CHAIN:
            kept[candidate.index] = replace(candidate, needs=before)
    return list(kept.values())


def _cost(candidates: Sequence[Candidate]) -> int:
    return sum(candidate.cost for candidate in candidates)


def _reading_order(
    event: Event, chosen: Sequence[Candidate], faults: Sequence[Faults]
) -> list[Candidate]:
    """Source order, but first the article with the earliest, then the weightiest, opening."""
    dates = {article.name: article.date or datetime.date.max for article in event.articles}
    ordered = sorted(chosen, key=lambda candidate: candidate.index)
    source = {c.index: event.sentences[c.index].article for c in ordered}
    openings = [candidate for candidate in ordered if faults[candidate.index].opening]
    if not openings:
        return ordered
    first = min(openings, key=lambda c: (dates[source[c.index]], -c.gain))
    return sorted(ordered, key=lambda candidate: source[candidate.index] != source[first.index])
