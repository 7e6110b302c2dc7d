"""`coverage`: the readable sentences that cover the most learned weight within the budget."""

import datetime
from collections import Counter
from collections.abc import Mapping, Sequence
from dataclasses import replace
from typing import Any

import numpy as np

from polysum.coverage.analysis import analyse
from polysum.coverage.candidates import Candidate, choose
from polysum.coverage.faults import Faults
from polysum.coverage.program import SCALE
from polysum.coverage.views import pooled_faults
from polysum.documents import Event
from polysum.selection.draft import Draft
from polysum.selection.task import Pick, Task

# ROUGE rewards a concept as often as a reference holds it. Where a share p of the references is
# expected to hold it once, about p³ hold it twice, and p⁵ is taken for three times.
MENTION_POWERS = (1, 3, 5)
# A sentence and those before it that it leans on are at most this many.
LONGEST_CHAIN = 3


def select(task: Task, settings: Mapping[str, Any]) -> list[Pick]:
    """A pick's score is the weight of its concepts."""
    shares = settings["model"].shares(analyse(task.event))
    gains = (SCALE * np.power.outer(shares, MENTION_POWERS)).round().astype(int).tolist()
    faults = pooled_faults(task.event, task.translations.values())
    everything, limit = _candidates(task, gains), task.budget.limit
    chosen = choose(_readable(everything, faults), gains, limit)
    # With little text, or little that looks like prose, a flawed sentence is better than none.
    if _cost(everything) <= limit or _cost(chosen) < limit / 2:
        chosen = choose(everything, gains, limit)
    draft = Draft(task.budget)
    for candidate in _reading_order(task.event, chosen, faults):
        draft.offer(task.event.sentences[candidate.index], candidate.gain / SCALE)
    return draft.picks


def _candidates(task: Task, gains: Sequence[Sequence[int]]) -> list[Candidate]:
    text, found = analyse(task.event).text, []
    for index, sentence in enumerate(task.event.sentences):
        concepts = Counter(text.concepts[index])
        gain = sum(gains[concept][0] for concept in concepts)
        cost = max(task.budget.cost(sentence.text), 1)
        found.append(Candidate(index, cost, concepts, gain, text.contents[index]))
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
