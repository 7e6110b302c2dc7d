"""`coverage`: the readable sentences that cover the most learned weight within the budget."""

import datetime
from collections import Counter
from collections.abc import Mapping, Sequence
from dataclasses import replace
from typing import Any

from polysum.coverage.analysis import Analysis, analyse
from polysum.coverage.candidates import Candidate, choose
from polysum.coverage.program import SCALE
from polysum.selection.draft import Draft, in_source_order
from polysum.selection.task import Budget, Pick, Task


def select(task: Task, settings: Mapping[str, Any]) -> list[Pick]:
    """A pick's score is the weight of its concepts."""
    analysis, limit = analyse(task.event), task.budget.limit
    gains = (settings["model"].shares(analysis) * SCALE).round().astype(int).tolist()
    everything = _candidates(analysis, gains, task.budget)
    chosen = choose(_readable(everything, analysis), gains, limit)
    # With little text, or none that looks like prose, a flawed sentence is better than none.
    if _cost(everything) <= limit or _cost(chosen) < limit / 2:
        chosen = choose(everything, gains, limit)
    draft = Draft(task.budget)
    for candidate in chosen:
        draft.offer(task.event.sentences[candidate.index], candidate.gain / SCALE)
    return _reading_order(task, draft.picks)


def _candidates(analysis: Analysis, gains: Sequence[int], budget: Budget) -> list[Candidate]:
    text, found = analysis.text, []
    for index, sentence in enumerate(text.event.sentences):
        concepts = Counter(text.concepts(index))
        gain = sum(gains[concept] for concept in concepts)
        cost = max(budget.cost(sentence.text), 1)
        found.append(Candidate(index, cost, concepts, gain, text.content(index)))
    return found


def _readable(candidates: Sequence[Candidate], analysis: Analysis) -> list[Candidate]:
    kept: dict[int, Candidate] = {}
    for candidate, faults in zip(candidates, analysis.faults, strict=True):
        before = kept.get(candidate.index - 1) if faults.leaning else None
        if not faults.fragment and (before or not faults.leaning):
            kept[candidate.index] = replace(candidate, needs=before)
    return list(kept.values())


def _cost(candidates: Sequence[Candidate]) -> int:
    return sum(candidate.cost for candidate in candidates)


def _reading_order(task: Task, picks: list[Pick]) -> list[Pick]:
    """Source order, except that the article whose opening says what happened goes first."""
    dates = {article.name: article.date or datetime.date.max for article in task.event.articles}
    ordered = in_source_order(task.event, picks)
    openings = [pick for pick in ordered if pick.sentence.position == 0]
    if not openings:
        return ordered
    opener = min(openings, key=lambda pick: (dates[pick.sentence.article], -pick.score))
    return sorted(ordered, key=lambda pick: pick.sentence.article != opener.sentence.article)
