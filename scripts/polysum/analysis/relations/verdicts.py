"""What an event's articles say about a sentence: a verdict, with the sentences behind it."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass, replace
from itertools import compress
from typing import Any, Literal

from polysum.analysis.relations.evidence import Index
from polysum.analysis.relations.features import Pair
from polysum.analysis.relations.judge import LIKELY, Judge, Relation
from polysum.analysis.relations.statement import ROOT, Statement
from polysum.core.records import Citation, Event, Sentence

Verdict = Literal["supported", "contradicted", "outdated", "unconfirmed"]
# A citation of an article's headline has this position.
HEADLINE = -1
# A claim is compared with this many of the sentences that share most with it.
MOST_RELATED = 40
# An entailment model reads this many pairs that their words leave in doubt, for each question.
SECOND_LOOKS = 2


@dataclass(frozen=True)
class CheckedSentence:
    text: str
    verdict: Verdict
    # The sentences that support, contradict or overtake it. An unconfirmed one has none.
    evidence: tuple[Citation, ...] = ()
    # The likest source sentences, if it is unconfirmed, or those that it repeats, if outdated.
    nearest: tuple[Citation, ...] = ()
    # The judge's chance that the verdict's relation holds, or of support where none does.
    chance: float = 0.0

    def as_json(self) -> dict[str, Any]:
        cited = {
            name: [vars(own) for own in getattr(self, name)] for name in ("evidence", "nearest")
        }
        return vars(self) | cited


@dataclass(frozen=True)
class _Finding:
    # Indices of source sentences, and the chance that they stand in some relation to the claim.
    sentences: tuple[int, ...]
    chance: float


class Checker:
    """`is_junk` marks captions and notices, which can bear a claim out but overturn nothing."""

    def __init__(
        self, event: Event, judge: Judge, is_junk: Sequence[bool] = (), headlines: bool = True
    ) -> None:
        self._judge, self._language = judge, event.language
        self._sources: list[Statement] = []
        self._citations: list[Citation] = []
        self._junk: set[int] = set()
        junk = {own.place for own in compress(event.sentences, is_junk)}
        for article in event.articles:
            headline = [Sentence(article.name, HEADLINE, HEADLINE, article.title)]
            for own in headline * bool(headlines and article.title) + [*article.sentences]:
                if own.place in junk:
                    self._junk.add(len(self._sources))
                place = max(own.position, 0)
                self._sources.append(Statement(own.text, event.language, article, place))
                self._citations.append(article.cite(own))
        self._index = Index(self._sources)
        # An update may share no word with what it overtakes, as in `The toll rose to 87`.
        tolls = (at for at, own in enumerate(self._sources) if own.wording.tolls)
        leads = [at for at, own in enumerate(self._sources) if not own.position]
        self._updates = [at for at in leads if at not in self._junk] + self._first_of_each(tolls)
        self._roots = {root for own in self._sources for root in own.wording.roots}
        self._numbers = {number for own in self._sources for number in own.wording.numbers}

    def check(self, text: str) -> CheckedSentence:
        claim = Statement(text, self._language)
        related, passage = self._index.related(claim)[:MOST_RELATED], self._index.passage(claim)
        supporting = self._ask("supports", claim, [(at,) for at in related])
        against = []
        if not _likely(supporting):
            against = self._contradicting(claim, related)
            if len(passage) > 1 and not against and not self._alters(claim, passage):
                supporting += self._ask("supports", claim, [tuple(passage)])
        if against:
            return CheckedSentence(text, "contradicted", self._cite(against), (), against[0].chance)
        if self._is_invented(claim):
            supporting = []
        if not (found := _likely(supporting)):
            chance = max((own.chance for own in supporting), default=0.0)
            nearest = tuple(self._citations[at] for at in sorted(passage))
            return CheckedSentence(text, "unconfirmed", (), nearest, chance)
        if later := self._overtaking(claim, found):
            evidence, nearest = self._cite(later), self._cite(found)
            return CheckedSentence(text, "outdated", evidence, nearest, later[0].chance)
        return CheckedSentence(text, "supported", self._cite(found), (), found[0].chance)

    def _alters(self, claim: Statement, passage: Sequence[int]) -> bool:
        """A sentence with a name changed has all its words in a passage that also has that name."""
        return any(self._judge.is_alteration((self._sources[at], claim)) for at in passage)

    def _is_invented(self, claim: Statement) -> bool:
        """Only a model can tell that a name or figure which no source has is one of theirs."""
        names = {name[:ROOT] for name in claim.wording.names}
        is_known = names <= self._roots and claim.wording.numbers <= self._numbers
        return not is_known and not self._judge.has_model

    def _contradicting(self, claim: Statement, related: Sequence[int]) -> list[_Finding]:
        """Only what still stands counts, so that a first report does not refute its correction."""
        # If an article's nearest sentence does not contradict it, the others are on other points.
        candidates = [(at,) for at in self._first_of_each(related)]
        found = _likely(self._ask("contradicts", claim, candidates))

        def stands(finding: _Finding) -> bool:
            source = self._sources[finding.sentences[0]]
            so_far = (own.wording.numbers for own in self._sources if not own.is_later_than(source))
            has_later_figure = bool((claim.wording.numbers & self._numbers).difference(*so_far))
            return not has_later_figure and not self._overtaking(source, [finding])

        return [*filter(stands, found)]

    def _overtaking(self, claim: Statement, support: Sequence[_Finding]) -> list[_Finding]:
        """The sentences that overtake the claim, unless a still later one bears it out again."""
        backing = {at for finding in support for at in finding.sentences}
        # A claim that rests on several sentences is as old as the oldest of them.
        dated = [self._sources[min(finding.sentences)] for finding in support]
        position, pairs = min(own.position for own in dated), dict[tuple[int, ...], Pair]()
        nearest = self._first_of_each(self._index.related(claim)[:MOST_RELATED])
        for at in *nearest, *self._updates:
            source = self._sources[at]
            earlier = [own for own in dated if source.is_later_than(own)]
            if (
                earlier
                and at not in backing
                and not any(own.is_later_than(source) for own in dated)
            ):
                pairs[at,] = source, replace(claim, article=earlier[0].article, position=position)
        found = _likely(self._judged("overtakes", pairs))
        # The latest report comes first, as it has the figure that holds now.
        return sorted(found, key=lambda own: self._moment(own.sentences[0]), reverse=True)

    def _moment(self, at: int) -> float:
        article = self._sources[at].article
        return article.moment.timestamp() if article else 0

    def _first_of_each(self, ranked: Iterable[int]) -> list[int]:
        """One sentence of each article's body, and its headline."""
        firsts: dict[tuple[str, bool], int] = {}
        for at in (at for at in ranked if at not in self._junk):
            citation = self._citations[at]
            firsts.setdefault((citation.article, citation.position == HEADLINE), at)
        return [*firsts.values()]

    def _ask(
        self, relation: Relation, claim: Statement, passages: Iterable[tuple[int, ...]]
    ) -> list[_Finding]:
        return self._judged(relation, {own: (self._index.joined(own), claim) for own in passages})

    def _judged(self, relation: Relation, pairs: dict[tuple[int, ...], Pair]) -> list[_Finding]:
        """A model reads the pairs whose words assert the relation, and the next likeliest."""
        chances = getattr(self._judge.by_words([*pairs.values()]), relation).tolist()
        if self._judge.has_model:
            ranked = sorted(zip(chances, pairs, strict=True), reverse=True)
            read = max(sum(chance > LIKELY for chance in chances), SECOND_LOOKS)
            pairs = {passage: pairs[passage] for _, passage in ranked[:read]}
            chances = getattr(self._judge.chances([*pairs.values()], [relation]), relation).tolist()
        return [_Finding(own, round(chance, 3)) for own, chance in zip(pairs, chances, strict=True)]

    def _cite(self, findings: Sequence[_Finding]) -> tuple[Citation, ...]:
        """The first finding in each article."""
        firsts: dict[str, _Finding] = {}
        for finding in findings:
            firsts.setdefault(self._citations[finding.sentences[0]].article, finding)
        return tuple(self._citations[at] for own in firsts.values() for at in sorted(own.sentences))


def _likely(findings: Iterable[_Finding]) -> list[_Finding]:
    return sorted((own for own in findings if own.chance > LIKELY), key=lambda own: -own.chance)
