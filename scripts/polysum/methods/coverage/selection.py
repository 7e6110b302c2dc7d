"""The readable sentences that cover the most learned weight within the budget."""

import datetime
from collections import Counter
from collections.abc import Sequence
from dataclasses import replace

import numpy as np

from polysum.core.records import Event
from polysum.core.task import Pick, Task
from polysum.methods.common.draft import Draft
from polysum.methods.common.program import SCALE
from polysum.methods.coverage.candidates import Candidate, choose
from polysum.methods.coverage.features import analyse
from polysum.methods.coverage.readability import Faults
from polysum.methods.coverage.views import pooled_faults
from polysum.methods.coverage.weights import Model

# ROUGE rewards a concept as often as a reference holds it. Where a share p of the references is
# expected to hold it once, about p³ hold it twice, and p⁵ is taken for three times.
MENTION_POWERS = (1, 3, 5)
# A sentence and all those that it needs are at most this many.
LONGEST_CHAIN = 4


def select(task: Task, model: Model) -> list[Pick]:
    shares = model.shares(analyse(task.event))
    gains = (SCALE * np.power.outer(shares, MENTION_POWERS)).round().astype(int).tolist()
    faults = pooled_faults(task.event, task.translations.values())
    everything, limit = _candidates(task, gains), task.budget.limit
    readable = _readable(task.event, everything, faults)
    opener = _opener(task.event, [c for c in readable if not c.needs and c.cost <= limit])
    chosen = choose(readable, gains, limit, opener)
    # With little text or room, a sentence out of context, then a flawed one, is better than none.
    if _cost(chosen) < limit / 2:
        whole = [c for c in everything if not (faults[c.index].fragment or faults[c.index].leaning)]
        chosen = choose(whole, gains, limit, opener)
    if _cost(everything) <= limit or _cost(chosen) < limit / 2:
        chosen = choose(everything, gains, limit, opener)
    draft = Draft(task.budget)
    for candidate in _reading_order(task.event, chosen, opener):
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


def _readable(
    event: Event, candidates: Sequence[Candidate], faults: Sequence[Faults]
) -> list[Candidate]:
    """The candidates that are no fragments, each with what it needs.

    The first of an article is its opening, and needs nothing. A later one needs the sentence
    that it leans on, or else the opening.
    """
    kept: dict[int, Candidate] = {}
    openings: dict[str, Candidate] = {}
    for candidate in candidates:
        index, found = candidate.index, faults[candidate.index]
        article, before = event.sentences[index].article, kept.get(index - 1)
        if found.fragment:
            continue
        if article not in openings:
            kept[index] = openings[article] = candidate
        elif not found.leaning:
            kept[index] = replace(candidate, needs=openings[article])
        elif before and len(before.chain()) < LONGEST_CHAIN:
            kept[index] = replace(candidate, needs=before, leans=True)
    return list(kept.values())


def _cost(candidates: Sequence[Candidate]) -> int:
    return sum(candidate.cost for candidate in candidates)


def _opener(event: Event, openings: Sequence[Candidate]) -> Candidate | None:
    """The sentence that says what happened: the weightiest opening of the earliest day."""
    dates = {article.name: article.date or datetime.date.max for article in event.articles}
    return min(
        openings, key=lambda c: (dates[event.sentences[c.index].article], -c.gain), default=None
    )


def _reading_order(
    event: Event, chosen: Sequence[Candidate], opener: Candidate | None
) -> list[Candidate]:
    """Source order, with the opener's article first."""
    first = opener and event.sentences[opener.index].article
    return sorted(chosen, key=lambda c: (event.sentences[c.index].article != first, c.index))
