"""The current, readable sentences that cover the most learned weight within the budget."""

from collections import Counter
from collections.abc import Mapping, Sequence
from dataclasses import replace

import numpy as np

from polysum.analysis.overlap import Overlap
from polysum.analysis.quotability.junk import find_junk
from polysum.analysis.quotability.translations import pooled_faults
from polysum.analysis.relations.in_event import HEAD, Updates
from polysum.analysis.terms import Floats
from polysum.core.task import Pick, Task
from polysum.methods.common.draft import Draft
from polysum.methods.common.program import SCALE
from polysum.methods.coverage import focus
from polysum.methods.coverage.candidates import Candidate, Chooser, cost_of
from polysum.methods.coverage.model.analysis import analyse
from polysum.methods.coverage.model.weights import Model
from polysum.methods.coverage.ordering import (
    best_openers,
    first_line,
    in_reading_order,
    lead_sentences,
    opener_scores,
)

# ROUGE rewards a concept as often as a reference holds it. Where a share p of the references is
# expected to hold it once, about p³ hold it twice, and p⁵ is taken for three times.
MENTION_POWERS = (1, 3, 5)
# A sentence and all those that it needs are at most this many.
LONGEST_CHAIN = 4
# In a story of several days, a lead sentence gains this share for placing its article's details.
SCENE_SETTING = 0.3
# What is left of the worth of a known sentence that a new one leans on.
PROP = 0.01
# The most disagreements that a summary shows from both sides.
MOST_DISPUTES = 2


class Selection:
    """`care` has a number for each sentence: 0 bars it, and over 1 raises its concepts' odds."""

    def __init__(self, task: Task, model: Model, care: Floats | None = None) -> None:
        self._task, self._limit, analysis = task, task.budget.limit, analyse(task.event)
        self._overlap = overlap = Overlap(analysis.text)
        self._faults = pooled_faults(task.event, task.translations.values())
        junk = find_junk(overlap, overlap.stems_of(task.query))
        is_prose = [not (bad or own.fragment) for bad, own in zip(junk, self._faults, strict=True)]
        self.updates = Updates(overlap, is_prose)
        self._costs = [max(task.budget.cost(s.text), 1) for s in task.event.sentences]
        self._match = match = focus.match(overlap, task.query)
        emphasis = 1.0 if match is None else focus.relevance(overlap, task.query, match)
        emphasis *= focus.freshness(overlap, task.known) if task.known else 1.0
        if care is not None:
            junk = np.logical_or(junk, care == 0).tolist()
            emphasis *= focus.concept_means(
                analysis.text, np.maximum(care, 1)[analysis.text.holder]
            )
        shares = model.shares(analysis, self._limit / sum(self._costs), emphasis)
        self._gains = (SCALE * np.power.outer(shares, MENTION_POWERS)).round().astype(int).tolist()
        read = np.array(focus.already_read(overlap, task.known))
        # A known sentence may come again, only to say who the next one speaks of.
        leans = np.array([found.leaning and not found.fragment for found in self._faults])
        self._is_prop = read & np.roll(leans & ~read & (overlap.depth > 0), -1)
        worth = np.where(self._is_prop, PROP, ~read) * np.logical_not(junk)
        worth[lead_sentences(overlap, is_prose)] *= 1 + SCENE_SETTING
        self._candidates = {
            at: self._candidate(at, worth[at]) for at in np.flatnonzero(worth).tolist()
        }
        self._pass_weight_to_updates()
        self._chooser = Chooser(self._gains, self._limit, self.updates)

    def picks(self) -> list[Pick]:
        usable, everything = self._readable(), list(self._candidates.values())
        alone = {c.index: c for c in usable if not (c.needs or self._is_prop[c.index])}
        scores = opener_scores(self._overlap, alone.values())
        openers = self._openers(alone, scores)
        chosen = self._chooser.choose(usable, [openers] if openers else [])
        # With little text or room, a flawed sentence is better than none.
        if cost_of(everything) <= self._limit or cost_of(chosen) < self._limit / 2:
            usable = everything
            chosen = self._chooser.choose(usable, [openers] if openers else [])
        required = [candidate for candidate in openers if candidate in chosen][:1]
        opener = required[0].index if required else None
        follows: dict[int, int] = {}
        while len(follows) < MOST_DISPUTES and (pair := self._dispute(chosen, required, alone)):
            follows[pair[1].index] = pair[0].index
            required += [candidate for candidate in pair if candidate not in required]
            chosen = self._chooser.choose(usable, [[candidate] for candidate in required])
        if opener is not None and self._match is None:
            opener = first_line(self._overlap, chosen, opener, scores)
        taken = {candidate.index for candidate in chosen}
        chosen = [c for c in chosen if not self._is_prop[c.index] or c.index + 1 in taken]
        draft = Draft(self._task.budget)
        for candidate in in_reading_order(self._overlap, chosen, opener, follows):
            draft.offer(self._task.event.sentences[candidate.index], candidate.weight / SCALE)
        return draft.picks

    def _candidate(self, index: int, worth: float) -> Candidate:
        concepts, stems = Counter(self._overlap.text.concepts[index]), self._overlap.stems[index]
        weight = sum(self._gains[concept][0] for concept in concepts)
        bonus = round((worth - 1) * weight)
        return Candidate(index, self._costs[index], concepts, weight, bonus, stems)

    def _pass_weight_to_updates(self) -> None:
        """An update is worth as much, word for word, as the news that it overturns."""
        for old in [c for c in self._candidates.values() if self._overlap.depth[c.index] < HEAD]:
            new = self._candidates.get(self._latest(old.index))
            if new and (more := old.gain * new.cost // old.cost - new.gain) > 0:
                self._candidates[new.index] = replace(new, bonus=new.bonus + more)

    def _latest(self, index: int) -> int:
        while (later := self.updates.successor(index)) is not None:
            index = later
        return index

    def _readable(self) -> list[Candidate]:
        """No fragments. One that leans needs the sentence before, unless it opens its article."""
        kept: dict[int, Candidate] = {}
        opened: set[int] = set()
        for index, found in enumerate(self._faults):
            if found.fragment:
                continue
            candidate, before = self._candidates.get(index), kept.get(index - 1)
            leans = found.leaning and self._overlap.article[index] in opened
            if candidate and (not leans or self._is_only_answer(index)):
                kept[index] = candidate
            elif candidate and before and len(before.chain()) < LONGEST_CHAIN:
                kept[index] = replace(candidate, needs=before)
            opened.add(self._overlap.article[index])
        return list(kept.values())

    def _is_only_answer(self, index: int) -> bool:
        """A sentence that leans is still better than no answer to a query."""
        if self._match is None or self._match[index] < 1:
            return False
        good = np.flatnonzero(self._match >= focus.NEARLY_AS_GOOD)
        return all(self._faults[at].leaning or self._faults[at].fragment for at in good)

    def _openers(
        self, alone: Mapping[int, Candidate], scores: Mapping[int, float]
    ) -> list[Candidate]:
        """The best first. An update takes the place of the opener that it overturns."""

        def current(index: int) -> Candidate | None:
            found = alone.get(self._latest(index))
            return found if found and found.cost <= self._limit else None

        if self._match is None:
            ranked = best_openers(scores, current)
        else:
            ranked = focus.answers(
                self._match, (at for at in alone if alone[at].cost <= self._limit)
            )
        return list({found.index: found for found in map(current, ranked) if found}.values())

    def _dispute(
        self, chosen: Sequence[Candidate], required: list[Candidate], alone: Mapping[int, Candidate]
    ) -> tuple[Candidate, Candidate] | None:
        """A chosen sentence and one that disputes it, if that side is missing and both fit."""
        for one in (c for c in chosen if c.index in alone and self._overlap.depth[c.index] < HEAD):
            rival = self.updates.rival(one.index)
            if rival is None or (other := alone.get(rival)) is None or other in chosen:
                continue
            needed = {candidate.index: candidate for candidate in (*required, one, other)}
            is_told = any(self._chooser.repeats(other, candidate) for candidate in chosen)
            if not is_told and cost_of(needed.values()) <= self._limit:
                return one, other
        return None


def select(task: Task, model: Model) -> list[Pick]:
    return Selection(task, model).picks() if task.event.sentences else []
