"""The figures on which a story's reports differ, by time or by source."""

from collections import defaultdict
from collections.abc import Iterable, Sequence

from polysum.analysis.claims import Claim, Figure
from polysum.analysis.relations import Relations
from polysum.briefing.records import Figures, Reported
from polysum.briefing.sources import event_of
from polysum.core.records import Article, Place, Sentence
from polysum.stories.copies import have_other_subjects
from polysum.text.date_words import is_calendar_word

MOST_VALUES = 4

_Mention = tuple[float, Sentence]


def differing_figures(
    versions: Sequence[Article], shown: Sequence[Place], language: str
) -> tuple[Figures, ...]:
    """The tolls that articles open with, in any language; then other figures of the summary."""
    if len(versions) < 2:
        return ()
    articles = {c.name: c for c in versions}
    tolls: dict[str, list[_Mention]] = defaultdict(list)
    others: dict[float, list[_Mention]] = defaultdict(list)
    corrections = set[Place]()
    for own in sorted({c.language for c in versions}):
        event = event_of(versions, own)
        sentences, relations = event.sentences, Relations(event)
        for kind, totals in relations.totals.items():
            tolls[kind] += [(value, sentences[at]) for at, value in totals.values()]
            later = (relations.successor(at) for at, _ in totals.values())
            corrections |= {sentences[at].place for at in later if at is not None}
        for at in (at for at, sentence in enumerate(sentences) if sentence.place in shown):
            for mine, theirs, other in relations.other_figures(at):
                reports = articles[sentences[at].article], articles[sentences[other].article]
                if not mine.toll and (
                    _is_a_day(mine, relations.claim(at), own) or have_other_subjects(*reports)
                ):
                    continue
                pair = (theirs.value, sentences[other]), (mine.value, sentences[at])
                (tolls[mine.toll] if mine.toll else others[mine.value]).extend(pair)
    groups = [(kind, _totals(own, articles, corrections)) for kind, own in tolls.items()]
    groups += [("", mentions) for mentions in others.values()]
    found = (Figures(kind, _latest_first(own, articles, language)) for kind, own in groups)
    new = {c.name for c in versions if not c.is_read}
    # Two sentences of the summary that dispute each other give the same pair twice.
    distinct = {frozenset(each.reports): each for each in found if len(each.reports) > 1}
    return tuple(each for each in distinct.values() if new & {r.article for r in each.reports})


def _totals(
    mentions: Sequence[_Mention], articles: dict[str, Article], corrections: set[Place]
) -> list[_Mention]:
    """A lower toll in a later article is most often an age or a part, unless it is a correction."""

    def is_total(value: float, sentence: Sentence) -> bool:
        higher = (articles[other.article] for count, other in mentions if count > value)
        source = articles[sentence.article]
        return sentence.place in corrections or not any(map(source.is_later_than, higher))

    return [mention for mention in mentions if is_total(*mention)]


def _is_a_day(figure: Figure, claim: Claim, language: str) -> bool:
    at = claim.tokens.index(figure.value)
    beside = claim.tokens[max(at - 1, 0) : at + 3]
    return figure.value <= 31 and any(is_calendar_word(str(word), language) for word in beside)


def _latest_first(
    mentions: Iterable[_Mention], articles: dict[str, Article], language: str
) -> tuple[Reported, ...]:
    """Each figure once, quoted in the summary's language if it can be."""
    has_read = any(own.is_read for own in articles.values())

    def when(mention: _Mention) -> tuple[object, ...]:
        """Where nothing else tells, the higher figure is the later, as tolls rise."""
        own = articles[mention[1].article]
        came_since = has_read and not (own.is_read or own.date)
        return came_since, own.moment, not own.is_read, mention[0]

    in_time = sorted(mentions, key=when)
    by_value = defaultdict(list)
    for value, sentence in reversed(in_time):
        by_value[int(value) if value.is_integer() else value].append(sentence)
    found = []
    for value, sentences in list(by_value.items())[:MOST_VALUES]:
        quoted = max(sentences, key=lambda own: articles[own.article].language == language)
        found.append(Reported(value, quoted.text, *quoted.place))
    return tuple(found)
