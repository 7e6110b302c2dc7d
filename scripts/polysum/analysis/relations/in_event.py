"""Which sentences a later article has overtaken, and which other articles dispute or support."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from functools import cache, cached_property
from itertools import pairwise
from typing import Self

import numpy as np

from polysum.analysis.claims import TOLLS, YEARS, Claim, Figure, claim_of
from polysum.analysis.cues import has_cue, has_cues_for
from polysum.analysis.overlap import Overlap
from polysum.analysis.terms import Terms
from polysum.core.records import Article, Event
from polysum.text.date_words import is_word_for_year

# Two sentences are on one point when they share this many stems, and this share of the shorter's.
FEWEST_SHARED, ON_ONE_POINT = 3, 0.4
# By Dice's share, they are alike, or even versions of one sentence.
ALIKE, VERSIONS = 0.45, 0.65
# An article gives the state of things in its title and this many sentences.
HEAD = 3
# Names alone do not make a point, so this much of a share is also asked of the other words.
PLAIN = 2 / 3
# Where no capitals tell the names, which span several tokens, this much more is asked of all.
UNCASED = 4 / 3
# An outcome is told in at most this many content words.
SWAPPED = 2
# Readers are told that another article agrees when a sentence has this share of the content words.
SAYS_THE_SAME = 0.5


class Updates:
    """`is_prose` is false for the sentences that can overturn nothing: fragments and junk."""

    def __init__(self, overlap: Overlap, is_prose: Sequence[bool]) -> None:
        self._overlap, self._is_prose = overlap, is_prose
        self._event, self._articles = overlap.text.event, overlap.text.articles
        self.successor = cache(self._find_successor)
        self._peers = cache(self._find_peers)

    @classmethod
    def of(cls, event: Event) -> Self:
        """With every sentence taken for prose, which spares the search for faults."""
        return cls(Overlap(Terms(event)), [True] * len(event.sentences))

    def claim(self, index: int) -> Claim:
        """A figure is also a toll if the article's title says so."""
        own = claim_of(self._event.sentences[index].text, self._event.language)
        if not own.figures or not self._in_head(index):
            return own
        titled = claim_of(self._source(index).title, self._event.language).figures
        kinds = {figure.value: figure.toll for figure in titled}
        figures = (replace(f, toll=f.toll or kinds.get(f.value, "")) for f in own.figures)
        return replace(own, figures=tuple(figures))

    def differ(self, one: int, other: int) -> bool:
        """Whether two sentences on one point say different things."""
        stems = self._overlap.stems
        dice = 2 * len(stems[one] & stems[other]) / max(len(stems[one]) + len(stems[other]), 1)
        return differ(self.claim(one), self.claim(other), dice)

    def supporters(self, index: int, share: float = 0) -> list[str]:
        """The other articles that make the same point, in at least this share of its stems."""
        return [self._source(other).name for other in self.supporting(index, share)]

    def supporting(self, index: int, share: float) -> list[int]:
        """The likest sentence of each of them."""
        stems, words = self._overlap.stems, self._event.sentences[index].text.split()
        plain = self._overlap.stems_of(" ".join(word for word in words if not word.istitle()))
        share *= UNCASED if self._event.language in ("zh", "ja") else 1
        agreeing = (
            other
            for other, _ in self._peers(index)
            if len(stems[index] & stems[other]) >= share * len(stems[index])
            and len(plain & stems[other]) >= PLAIN * share * len(plain)
            and not self.differ(index, other)
        )
        firsts: dict[int, int] = {}
        for other in agreeing:
            firsts.setdefault(self._overlap.article[other], other)
        return [*firsts.values()]

    def other_figures(self, index: int) -> Iterator[tuple[Figure, Figure, int]]:
        """Its own figure, another for the same thing, and the sentence that gives that one."""
        for other, dice in self._peers(index):
            for own, theirs in _changes(self.claim(index), self.claim(other), dice):
                if _disputed(own, theirs):
                    yield own, theirs, other

    def rival(self, index: int) -> int | None:
        """A sentence of the same time, or of no known time, that says otherwise."""
        own, source = self.claim(index), self._source(index)
        if not source.date and self.supporters(index):
            return None  # The odd one out may well be an earlier report.
        for other, dice in self._peers(index):
            theirs, article = self.claim(other), self._source(other)
            is_apart = source.is_later_than(article) or article.is_later_than(source)
            if is_apart or self.successor(other) is not None:
                continue
            denied = own.is_negative != theirs.is_negative and dice >= VERSIONS
            if denied or any(_disputed(*pair) for pair in _changes(own, theirs, dice)):
                return other
        return None

    def _find_successor(self, index: int) -> int | None:
        """The latest sentence that overturns this one."""
        source = self._source(index)
        found = [
            other
            for other, dice in self._peers(index)
            if self._source(other).is_later_than(source) and self._overturns(other, index, dice)
        ]
        for figure in self.claim(index).figures:
            found += self._later_tolls(figure, index) if figure.toll else []
            found += self._later_counts(figure, index) if figure.near else []
        # Articles are in order of time, so following successors always ends.
        onward = (other for other in found if other > index)
        return max(onward, key=lambda other: self._source(other).moment, default=None)

    def _overturns(self, later: int, earlier: int, dice: float) -> bool:
        old, new, in_head = self.claim(earlier), self.claim(later), self._in_head(later)
        if dice < VERSIONS and not in_head:
            return False
        if self._recalls(later) and not self._recalls(earlier):
            return False
        changes = list(_changes(old, new, dice))
        if changes and not any(_revises(was, now, new, dice) for was, now in changes):
            return False
        # An article may recall an old figure, after it has given the new one.
        if any(was.value not in self._values_above(later) for was, _ in changes):
            return True
        before, after = self._overlap.stems[earlier], self._overlap.stems[later]
        # Where a word was swapped, or no list says what a new word means, trust the later version.
        is_opaque = old.tokens != new.tokens and not has_cues_for(self._event.language)
        if is_opaque and in_head and dice >= ALIKE and old.values <= new.values:
            return True
        if dice < VERSIONS:
            return new.denies and not old.is_negative
        is_swapped = bool(before - after and after - before)
        is_reworded = is_swapped and len(before - after) <= SWAPPED and in_head
        is_turned = old.is_negative != new.is_negative
        return not changes and (is_turned or (is_reworded and old.values <= new.values))

    def _later_tolls(self, figure: Figure, index: int) -> Iterator[int]:
        """Those of later articles' heads, to which this one gives way."""
        totals = self.totals[figure.toll]
        own = totals.get(self._overlap.article[index])
        if own and figure.value < own[1] and not self._in_head(index):
            return  # A part of its article's total.
        for other, value in totals.values():
            is_new = not self.claim(index).gives(value, figure.toll)
            is_later = self._source(other).is_later_than(self._source(index))
            if is_new and is_later and _moves_on(figure, value, self.claim(other)):
                yield other

    def _later_counts(self, figure: Figure, index: int) -> Iterator[int]:
        """Where no list names tolls, a lead's count gives way to a higher one among like words."""
        if self._overlap.depth[index]:
            return
        is_related = self._overlap.shared(self._overlap.stems[index]) >= FEWEST_SHARED - 1
        for other in np.flatnonzero(is_related & (self._overlap.depth == 0)).tolist():
            claim, is_later = (
                self.claim(other),
                self._source(other).is_later_than(self._source(index)),
            )
            if is_later and self._is_prose[other] and figure.value not in claim.values:
                yield from (
                    other for f in claim.figures if f.value > figure.value and f.near & figure.near
                )

    @cached_property
    def totals(self) -> dict[str, dict[int, tuple[int, float]]]:
        """By kind and article, the first sentence of the head that gives a toll, and the toll."""
        found: dict[str, dict[int, tuple[int, float]]] = {kind: {} for kind in TOLLS}
        for index in np.flatnonzero(self._overlap.depth < HEAD).tolist():
            text = self._event.sentences[index].text
            if self._is_prose[index] and has_cue(text, self._event.language, *TOLLS):
                for kind in () if self._recalls(index) else TOLLS:
                    if toll := self.claim(index).toll(kind):
                        found[kind].setdefault(self._overlap.article[index], (index, toll))
        return found

    def _recalls(self, index: int) -> bool:
        """By naming a past year, or below the lead by speaking of a year, as statistics do."""
        text, date = self._event.sentences[index].text, self._source(index).date
        claim = self.claim(index)
        past = (v for v in claim.values if date and v in YEARS and v < date.year - 1)
        if any(f"{year:.0f}" in text for year in past):
            return True
        return bool(self._overlap.depth[index]) and any(
            isinstance(before, str) and is_word_for_year(str(word), self._event.language)
            for before, word in pairwise(claim.tokens)
        )

    def _find_peers(self, index: int) -> list[tuple[int, float]]:
        """Other articles' sentences on the same point, the most alike first, with Dice's share."""
        shared, contained, dice = self._overlap.likeness(index)
        elsewhere = self._overlap.text.article != self._overlap.article[index]
        near = (shared >= FEWEST_SHARED) & (contained >= ON_ONE_POINT) | (dice >= VERSIONS)
        found = [
            other for other in np.flatnonzero(near & elsewhere).tolist() if self._is_prose[other]
        ]
        return sorted(((other, float(dice[other])) for other in found), key=lambda pair: -pair[1])

    def _source(self, index: int) -> Article:
        return self._articles[self._overlap.article[index]]

    def _in_head(self, index: int) -> bool:
        return bool(self._overlap.depth[index] < HEAD)

    def _values_above(self, index: int) -> set[float]:
        above = range(index - self._overlap.depth[index], index)[:HEAD]
        return {value for other in above for value in self.claim(other).values}


def differ(one: Claim, other: Claim, dice: float) -> bool:
    """In a figure, a negation or an outcome. `dice` is how alike their words are."""
    tolls, theirs = ({f.value for f in claim.figures if f.toll} for claim in (one, other))
    if (tolls - other.values and theirs - one.values) or any(_changes(one, other, dice)):
        return True
    return one.denies != other.denies or (one.is_negative != other.is_negative and dice >= ALIKE)


def _changes(old: Claim, new: Claim, dice: float) -> Iterator[tuple[Figure, Figure]]:
    """Figures that count the same thing, and differ."""
    for was in (figure for figure in old.figures if figure.value not in new.values):
        for now in (figure for figure in new.figures if figure.value not in old.values):
            alike = len(was.context & now.context)
            if was.toll:
                is_same = dice >= ALIKE or alike > 0
            else:
                is_same = (dice >= VERSIONS and alike > 0) or (dice >= ALIKE and alike > 1)
            if is_same and was.toll == now.toll:
                yield was, now


def _moves_on(was: Figure, value: float, claim: Claim) -> bool:
    """A toll rises, unless it is corrected. That of the missing also falls, in like words."""
    if value > was.value:
        return not claim.denies
    is_alike = any(now.value == value and now.context & was.context for now in claim.figures)
    return claim.denies or (was.toll == "missing" and is_alike)


def _revises(was: Figure, now: Figure, claim: Claim, dice: float) -> bool:
    """A denied higher toll is a rumour, and a lower one in other words a part of the whole."""
    if not was.toll or _moves_on(was, now.value, claim):
        return True
    return not claim.denies and dice >= VERSIONS and bool(was.context & now.context)


def _disputed(one: Figure, other: Figure) -> bool:
    """Sources round other figures, but not tolls."""
    return bool(one.toll) or abs(one.value - other.value) > max(one.value, other.value) / 10
