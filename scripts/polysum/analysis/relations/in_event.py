"""Which sentences a later article has overtaken, and which other articles dispute or support."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from functools import cache, cached_property
from itertools import pairwise

import numpy as np

from polysum.analysis.claims import TOLLS, YEARS, Claim, Figure, claim_of
from polysum.analysis.cues import has_cue, has_cues_for
from polysum.analysis.overlap import overlap_of
from polysum.analysis.relations.figures import (
    are_disputed,
    changed_figures,
    differ,
    is_later_toll,
    revises,
)
from polysum.analysis.relations.judge import LIKELY, Judge
from polysum.analysis.relations.statement import Statement
from polysum.analysis.relations.thresholds import (
    ALIKE,
    FEWEST_SHARED,
    KNOWN,
    MENTIONS,
    ON_ONE_POINT,
    REPEATS,
    SWAPPED,
    VERSIONS,
)
from polysum.analysis.terms import HEAD
from polysum.core.records import Article, Citation, Event
from polysum.core.summary import CitedSentence
from polysum.text.date_words import is_word_for_year

# For one sentence, an entailment model reads the likeliest support in this many articles.
MOST_READ = 8


class Relations:
    """How the sentences of one event relate. A sentence is named by its index in the event.

    `is_prose` is false for the sentences that can support or overtake nothing, such as fragments
    and junk. Without it, every sentence counts.
    """

    def __init__(
        self, event: Event, is_prose: Sequence[bool] | None = None, judge: Judge | None = None
    ) -> None:
        self._judge = judge or Judge()
        self._event, self._overlap = event, overlap_of(event)
        self._articles = self._overlap.text.articles
        self._is_prose = [True] * len(event.sentences) if is_prose is None else is_prose
        # The latest sentence that overtakes this one, or None.
        self.successor = cache(self._find_successor)
        self._peers = cache(self._find_peers)

    def claim(self, index: int) -> Claim:
        """The sentence's claim. A figure in the head takes its kind of toll from the title."""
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

    def repeats(self, one: int, other: int) -> bool:
        """Whether a summary that has one of the two sentences would gain nothing by the other."""
        own, theirs = self._overlap.stems[one], self._overlap.stems[other]
        is_alike = len(own & theirs) >= REPEATS * max(min(len(own), len(theirs)), 1)
        return is_alike and not self.differ(one, other)

    def _statement(self, index: int) -> Statement:
        sentence = self._event.sentences[index]
        return Statement(
            sentence.text, self._event.language, self._source(index), sentence.position
        )

    def supporting(self, index: int, shown: str = "") -> list[int]:
        """For each other article that bears the sentence out, the sentence most likely to.

        `shown` is judged in its place, where a summary has trimmed or rewritten it.
        """
        claim = self._statement(index)
        claim = replace(claim, text=shown or claim.text)
        pairs = {other: (self._statement(other), claim) for other, _ in self._peers(index)}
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
        event = self._event
        supporting = self.supporting(event.indices[sentence.citations[0].place], sentence.text)
        return [event.cite(event.sentences[at]) for at in supporting]

    def is_mentioned_elsewhere(self, index: int) -> bool:
        """Whether another article has many of its words in one sentence, which is no mere copy."""
        overlap, sentences = self._overlap, self._event.sentences
        shared = overlap.shared(overlap.stems[index])
        return any(
            overlap.article[at] != overlap.article[index]
            and sentences[at].text != sentences[index].text
            for at in np.flatnonzero(shared >= max(MENTIONS * overlap.sizes[index], 2)).tolist()
        )

    def known(self, read: Sequence[Article]) -> list[bool]:
        """For each sentence, whether one in the `read` articles says the same or overtakes it."""
        overlap, sentences = self._overlap, self._event.sentences
        texts = {sentence.text for article in read for sentence in article.sentences}
        outdated = self._outdated_among(read)
        found = [sentence.text in texts or sentence.text in outdated for sentence in sentences]
        for text in texts - outdated:
            shares = overlap.shared(overlap.stems_of(text)) / np.maximum(overlap.sizes, 1)
            for at in np.flatnonzero(shares >= KNOWN).tolist():
                old, new = (claim_of(t, self._event.language) for t in (text, sentences[at].text))
                found[at] |= not (differ(old, new, shares[at]) or new.adds_to(old))
        return found

    def _outdated_among(self, read: Sequence[Article]) -> set[str]:
        """The texts of the sentences, read or not, that a later one overtakes."""
        if not any(article.date for article in read):
            return set()
        articles = sorted([*read, *self._event.articles], key=lambda article: article.moment)
        both = replace(self._event, articles=tuple(articles))
        successor = Relations(both).successor
        return {own.text for at, own in enumerate(both.sentences) if successor(at) is not None}

    def other_figures(self, index: int) -> Iterator[tuple[Figure, Figure, int]]:
        """For each disputed figure: its own, the other one, and the sentence that gives that."""
        for other, dice in self._peers(index):
            for own, theirs in changed_figures(self.claim(index), self.claim(other), dice):
                if are_disputed(own, theirs):
                    yield own, theirs, other

    def disputing(self, index: int) -> int | None:
        """A sentence of the same time, or of no known time, that says otherwise."""
        own, source = self.claim(index), self._source(index)
        if not source.date and any(not self.differ(index, at) for at, _ in self._peers(index)):
            return None  # It is undated and corroborated, so one that differs may be older.
        for other, dice in self._peers(index):
            theirs, article = self.claim(other), self._source(other)
            dates_differ = source.is_later_than(article) or article.is_later_than(source)
            if dates_differ or self.successor(other) is not None:
                continue
            denied = own.is_negative != theirs.is_negative and dice >= VERSIONS
            if denied or any(are_disputed(*pair) for pair in changed_figures(own, theirs, dice)):
                return other
        return None

    def _find_successor(self, index: int) -> int | None:
        """The latest sentence that overtakes this one."""
        source = self._source(index)
        found = [
            other
            for other, dice in self._peers(index)
            if self._source(other).is_later_than(source) and self._overtakes(other, index, dice)
        ]
        for figure in self.claim(index).figures:
            found += self._later_tolls(figure, index) if figure.toll else []
            found += self._later_counts(figure, index) if figure.near else []
        # Articles are in order of time, so following successors always ends.
        onward = (other for other in found if other > index)
        return max(onward, key=lambda other: self._source(other).moment, default=None)

    def _overtakes(self, later: int, earlier: int, dice: float) -> bool:
        old, new, in_head = self.claim(earlier), self.claim(later), self._in_head(later)
        if dice < VERSIONS and not in_head:
            return False
        if self._is_background(later) and not self._is_background(earlier):
            return False
        changes = list(changed_figures(old, new, dice))
        if changes and not any(revises(was, now, new, dice) for was, now in changes):
            return False
        # An article may recall an old figure, after it has given the new one.
        if any(was.value not in self._values_above(later) for was, _ in changes):
            return True
        before, after = self._overlap.stems[earlier], self._overlap.stems[later]
        # Where a word was swapped, or no list says what a new word means, trust the later version.
        is_changed_without_cues = old.tokens != new.tokens and not has_cues_for(
            self._event.language
        )
        if is_changed_without_cues and in_head and dice >= ALIKE and old.values <= new.values:
            return True
        if dice < VERSIONS:
            return new.denies and not old.is_negative
        is_swapped = bool(before - after and after - before)
        is_reworded = is_swapped and len(before - after) <= SWAPPED and in_head
        is_polarity_flipped = old.is_negative != new.is_negative
        return not changes and (is_polarity_flipped or (is_reworded and old.values <= new.values))

    def _later_tolls(self, figure: Figure, index: int) -> Iterator[int]:
        """The sentences in later articles' heads whose tolls replace this one."""
        totals = self.totals[figure.toll]
        own = totals.get(self._overlap.article[index])
        if own and figure.value < own[1] and not self._in_head(index):
            return  # It is only a part of its article's total.
        for other, value in totals.values():
            is_new = not self.claim(index).gives(value, figure.toll)
            is_later = self._source(other).is_later_than(self._source(index))
            if is_new and is_later and is_later_toll(figure, value, self.claim(other)):
                yield other

    def _later_counts(self, figure: Figure, index: int) -> Iterator[int]:
        """For a language with no word list for tolls: later leads with a higher, similar count."""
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
                for kind in () if self._is_background(index) else TOLLS:
                    if toll := self.claim(index).toll(kind):
                        found[kind].setdefault(self._overlap.article[index], (index, toll))
        return found

    def _is_background(self, index: int) -> bool:
        """Whether it names a year before last, or has the word `year` and is not the lead."""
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
        """Other articles' sentences on the same point, by their Dice coefficients, falling."""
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
