"""The current, readable sentences that cover the most learned weight within the budget."""

from collections import Counter
from collections.abc import Mapping, Sequence
from dataclasses import replace

import numpy as np

from polysum.analysis.overlap import overlap_of
from polysum.analysis.query import query_matches
from polysum.analysis.quotability import Quotability
from polysum.analysis.relations import Judge, Known, Relations
from polysum.analysis.terms import lead_sentences
from polysum.core.summary import Pick, Summary
from polysum.core.task import Task
from polysum.methods.common.draft import Draft
from polysum.methods.common.program import SCALE
from polysum.methods.coverage import focus
from polysum.methods.coverage.candidates import Candidate, Chooser, cost_of
from polysum.methods.coverage.model.analysis import analyse
from polysum.methods.coverage.model.familiarity import known_weights, novelty
from polysum.methods.coverage.model.weights import MENTION_POWERS, Model
from polysum.methods.coverage.ordering import (
    before_updates,
    best_openers,
    first_line,
    in_reading_order,
    opener_scores,
)
from polysum.methods.coverage.trimming import trimmed

# A sentence and all those that it needs are at most this many.
LONGEST_CHAIN = 4
# The worth of a known sentence that is taken only as context for a new one.
AS_CONTEXT = 0.01


class Selection:
    def __init__(self, task: Task, model: Model, judge: Judge | None = None) -> None:
        event, weights = task.event, task.sentence_weights
        self._task, self._limit, analysis = task, task.budget.limit, analyse(event)
        self._overlap = overlap = overlap_of(event)
        quotable = Quotability(event, task.query, task.translations.values())
        self._forms, self._relations = quotable.forms, Relations(event, quotable.is_prose, judge)
        self._known = Known(event, task.known, judge)
        self._costs = [max(task.budget.cost(s.text), 1) for s in event.sentences]
        self._match = match = query_matches(event, task.query)
        emphasis = 1.0 if match is None else focus.relevance(overlap, task.query, match)
        emphasis *= novelty(analysis.text, task.known, known_weights()) if task.known else 1.0
        is_excluded = np.array(quotable.is_junk)
        if weights is not None:
            is_excluded |= weights == 0
            raised = np.maximum(weights, 1)[analysis.text.holder]
            emphasis *= focus.concept_means(analysis.text, raised)
        shares = model.shares(analysis, self._limit / sum(self._costs), emphasis)
        self._gains = (SCALE * np.power.outer(shares, MENTION_POWERS)).round().astype(int).tolist()
        self._worth = 1.0 - is_excluded
        self._worth[lead_sentences(analysis.text, quotable.is_prose)] *= 1 + model.lead_price

    def picks(self) -> list[Pick]:
        """An entailment model reads only the lines of a draft, and may so bring about another."""
        while True:
            lines = self._lines()
            indices = [own.index for own in lines]
            if not self._relations.reread(indices) | self._known.reread(indices):
                break
        draft = Draft(self._task.budget)
        for candidate in lines:
            draft.offer(self._task.event.sentences[candidate.index], candidate.weight / SCALE)
        return draft.picks

    def _lines(self) -> list[Candidate]:
        read = np.array(self._known.flags())
        # A known sentence may come again, but only as the context of the new one after it.
        depends = np.array([form.context_dependent and not form.fragment for form in self._forms])
        is_context = read & np.roll(depends & ~read & (self._overlap.depth > 0), -1)
        worth = np.where(is_context, AS_CONTEXT, ~read) * self._worth
        everything = {at: self._candidate(at, worth[at]) for at in np.flatnonzero(worth).tolist()}
        usable = self._readable(everything)
        alone = {c.index: c for c in usable if not (c.needs or is_context[c.index])}
        scores = opener_scores(self._overlap, alone.values())

        def choose(candidates: Sequence[Candidate]) -> tuple[Chooser, list[Candidate], int | None]:
            chooser = Chooser(candidates, self._gains, self._task, self._relations)
            openers = self._openers(chooser, alone, scores)
            chosen = chooser.choose(openers)
            return chooser, chosen, next((own.index for own in openers if own in chosen), None)

        chooser, chosen, opener = choose(usable)
        # With little text or room, a flawed sentence is better than none.
        if cost_of(everything.values()) <= self._limit or cost_of(chosen) < self._limit / 2:
            chooser, chosen, opener = choose([*everything.values()])
        if opener is not None and self._match is None:
            opener = first_line(self._overlap, chosen, opener, scores)
        taken = {candidate.index for candidate in chosen}
        chosen = [c for c in chosen if not is_context[c.index] or c.index + 1 in taken]
        if opener is not None:
            found = ((c.index, chooser.update(c.index)) for c in chosen)
            updates = {at: later.index for at, later in found if later and later.index in taken}
            chosen, opener = before_updates(self._overlap, chosen, opener, updates)
        follows = self._disputes([c.index for c in chosen if c.index in alone], opener)
        return in_reading_order(self._overlap, chosen, opener, follows)

    def _candidate(self, index: int, worth: float) -> Candidate:
        concepts, stems = Counter(self._overlap.text.concepts[index]), self._overlap.stems[index]
        weight = sum(self._gains[concept][0] for concept in concepts)
        bonus = round((worth - 1) * weight)
        return Candidate(index, self._costs[index], concepts, weight, bonus, stems)

    def _readable(self, candidates: Mapping[int, Candidate]) -> list[Candidate]:
        """All but fragments. A context-dependent one needs the sentence before it, if any."""
        kept: dict[int, Candidate] = {}
        opened: set[int] = set()
        for index, found in enumerate(self._forms):
            if found.fragment:
                continue
            candidate, before = candidates.get(index), kept.get(index - 1)
            depends = found.context_dependent and self._overlap.article[index] in opened
            if candidate and (not depends or self._is_only_answer(index)):
                kept[index] = candidate
            elif candidate and before and len(before.chain()) < LONGEST_CHAIN:
                kept[index] = replace(candidate, needs=before)
            opened.add(self._overlap.article[index])
        return list(kept.values())

    def _is_only_answer(self, index: int) -> bool:
        """A context-dependent sentence is still better than no answer to a query."""
        if self._match is None or self._match[index] < 1:
            return False
        good = np.flatnonzero(self._match >= focus.NEARLY_AS_GOOD)
        return all(self._forms[at].context_dependent or self._forms[at].fragment for at in good)

    def _openers(
        self, chooser: Chooser, alone: Mapping[int, Candidate], scores: Mapping[int, float]
    ) -> list[Candidate]:
        """The possible openers, best first. An update takes the place of one that it overtakes."""

        def current(index: int) -> Candidate | None:
            if chooser.told_with(index):
                return alone[index]
            update = chooser.update(index)
            return alone.get(update.index) if update else None

        if self._match is None:
            ranked = best_openers(scores, current)
        else:
            ranked = focus.answers(
                self._match, (at for at in alone if alone[at].cost <= self._limit)
            )
        return list({found.index: found for found in map(current, ranked) if found}.values())

    def _disputes(self, chosen: Sequence[int], opener: int | None) -> dict[int, int]:
        """From a chosen sentence to the one that it disputes, and should therefore follow."""
        follows: dict[int, int] = {}
        for one in sorted(chosen, key=lambda index: (index != opener, index)):
            other = None if one in follows else self._relations.disputing(one, chosen)
            if other is not None and other not in (opener, *follows.values()):
                follows.setdefault(other, one)
        return follows


def select(task: Task, model: Model, trim: bool = False, judge: Judge | None = None) -> Summary:
    given = trimmed(task) if trim else task
    picks = Selection(given, model, judge).picks() if task.event.sentences else []
    return Summary.quoting(task.event, picks)
