"""Which sentences of one event support, repeat, dispute or overtake each other."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from functools import cache
from itertools import permutations

import numpy as np

from polysum.analysis.relations.features import changed_figure
from polysum.analysis.relations.judge import LIKELY, Judge
from polysum.analysis.relations.pairs import Pairs
from polysum.analysis.relations.updates import Updates
from polysum.core.records import Citation, Event
from polysum.core.summary import CitedSentence

# For one sentence, an entailment model reads the likeliest support in this many articles.
MOST_READ = 8
# A sentence mentions what another says when it holds this share of the other's stems.
MENTIONS = 0.5
# A chance of a repeat below this counts as none.
FAINT = 0.15


class Relations:
    """How the sentences of one event relate. A sentence is named by its index in the event.

    `is_prose` is false for the sentences that can support or overtake nothing, such as fragments
    and junk. Without it, every sentence counts.
    """

    def __init__(
        self, event: Event, is_prose: Sequence[bool] | None = None, judge: Judge | None = None
    ) -> None:
        self.event, self._judge = event, judge or Judge()
        self._pairs = Pairs(event, is_prose, self._judge)
        self._overlap, self._updates = self._pairs.overlap, Updates(self._pairs)
        self.statement = self._pairs.statement
        self.successor, self.follow_up = self._updates.successor, self._updates.follow_up
        self.is_superseded = self._updates.is_superseded
        self._repeats = cache(self._find_repeats)

    @property
    def leads(self) -> list[int]:
        return self._updates.leads

    @property
    def tolls(self) -> list[int]:
        return self._updates.tolls

    def reread(self, indices: Sequence[int]) -> bool:
        """Has the model read these sentences' likeliest updates, and says whether any was new."""
        self._repeats.cache_clear()
        return self._updates.reread(indices)

    def repeats(self, one: int, other: int) -> float:
        """The chance that a summary with one of the two sentences gains little by the other."""
        are_leads = one in self._updates.leads and other in self._updates.leads
        is_asked = self._pairs.are_alike(one, other, loosely=are_leads)
        return self._repeats(*sorted((one, other))) if is_asked else 0

    def _find_repeats(self, one: int, other: int) -> float:
        # The weightier sentence is the likelier to hold the other.
        short, long = sorted((one, other), key=lambda at: self.statement(at).wording.weight)
        chance = self._pairs[long, short].repeats
        if chance < FAINT or self.differ(one, other):
            return 0
        # A sentence with a figure of its own, such as a part of the victims, replaces no toll.
        for full, part in permutations(map(self.statement, (one, other))):
            if not part.has_tolls_of(full) and part.wording.counts - full.wording.counts:
                return 0
        return chance if chance > LIKELY or self.follow_up(one) != other else 0

    def supporting(self, index: int, shown: str = "") -> list[int]:
        """For each other article that bears the sentence out, the sentence most likely to.

        `shown` is judged in its place, where a summary has trimmed or rewritten it.
        """
        claim = self.statement(index)
        claim = replace(claim, text=shown or claim.text)
        pairs = {other: (self.statement(other), claim) for other in self._pairs.peers(index)}
        by_words = self._judge.by_words([*pairs.values()]).supports.tolist()
        chances, best = dict(zip(pairs, by_words, strict=True)), dict[int, int]()
        for other in sorted(chances, key=lambda other: -chances[other]):
            best.setdefault(self._overlap.article[other], other)
        if self._judge.has_model:
            read = [*best.values()][:MOST_READ]
            by_model = self._judge.chances([pairs[other] for other in read], ["supports"])
            chances.update(zip(read, by_model.supports.tolist(), strict=True))
        return [other for other in best.values() if chances[other] > LIKELY]

    def support_for(self, sentence: CitedSentence) -> list[Citation]:
        """The citations of the other articles that bear out a summary's sentence."""
        event = self.event
        supporting = self.supporting(event.indices[sentence.citations[0].place], sentence.text)
        return [event.cite(event.sentences[at]) for at in supporting]

    def is_mentioned_elsewhere(self, index: int) -> bool:
        """Whether another article has many of its words in one sentence, which is no mere copy."""
        overlap, sentences = self._overlap, self.event.sentences
        shared = overlap.shared(overlap.stems[index])
        return any(
            overlap.article[at] != overlap.article[index]
            and sentences[at].text != sentences[index].text
            for at in np.flatnonzero(shared >= max(MENTIONS * overlap.sizes[index], 2)).tolist()
        )

    def differ(self, one: int, other: int) -> bool:
        """Whether either contradicts or overtakes the other."""
        both = self._pairs.judged([(one, other), (other, one)])
        return any(max(own.contradicts, own.overtakes) > LIKELY for own in both)

    def other_figures(self, index: int) -> Iterator[tuple[float, float, int]]:
        """For each disputed figure: its own, the other one, and the sentence that gives that."""
        own = self.statement(index)
        for other in self._pairs.peers(index) if own.wording.counts else ():
            rival = self.statement(other)
            shared, theirs, mine = changed_figure(rival.wording, own.wording)
            # Where their tolls differ, the judge says nothing about their other figures.
            tolls = {n for kind, n in own.tolls.items() if rival.tolls.get(kind, n) != n}
            is_one_thing = mine in tolls if tolls else mine in own.wording.counts and shared > 1
            if shared and is_one_thing and self.differ(index, other):
                yield mine, theirs, other

    def disputing(self, index: int, among: Sequence[int]) -> int | None:
        """One of these sentences that says otherwise, at the same time or at no known time."""
        pairs = self._pairs
        rivals = (
            at
            for at in pairs.peers(index)
            if at in among and not (pairs.is_later(at, index) or pairs.is_later(index, at))
        )
        return next((other for other in rivals if self.differ(index, other)), None)
