"""The figures on which a story's reports differ, by time or by source."""

from collections import defaultdict
from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from dataclasses import replace
from itertools import groupby

from polysum.analysis.relations import Relations, Statement
from polysum.analysis.terms import HEAD
from polysum.briefing.records import Figures, Reported, Story
from polysum.briefing.undated import corrects
from polysum.core.records import Article, Place, Sentence
from polysum.stories.copies import have_other_subjects

MOST_VALUES = 4

_Mention = tuple[float, Sentence]


def differing_figures(
    versions: Sequence[Article],
    shown: Sequence[Place],
    language: str,
    relations_in: Callable[[str], Relations],
) -> tuple[Figures, ...]:
    """The tolls that articles open with, in any language; then other figures of the summary."""
    if len(versions) < 2:
        return ()
    articles = {c.name: c for c in versions}
    tolls: dict[str, list[_Mention]] = defaultdict(list)
    others: dict[float, list[_Mention]] = defaultdict(list)
    corrections = set[Place]()
    for own in sorted({c.language for c in versions}):
        relations = relations_in(own)
        sentences = relations.event.sentences
        for kind, mention in _opening_tolls(sentences, relations):
            tolls[kind].append(mention)
        later = map(relations.successor, relations.tolls)
        corrections |= {sentences[at].place for at in later if at is not None}
        for at in (at for at, sentence in enumerate(sentences) if sentence.place in shown):
            kinds = {value: kind for kind, value in relations.statement(at).tolls.items()}
            for mine, theirs, other in relations.other_figures(at):
                reports = articles[sentences[at].article], articles[sentences[other].article]
                pair = (theirs, sentences[other]), (mine, sentences[at])
                if mine not in kinds:
                    others[mine].extend(pair if _dispute(*reports, pair) else ())
                elif relations.statement(other).tolls.get(kinds[mine]) == theirs:
                    # A toll far down in an article is most often another event's.
                    tolls[kinds[mine]].extend(pair if other in relations.tolls else ())
    groups = [(kind, _totals(own, articles, corrections)) for kind, own in tolls.items()]
    groups += [("", mentions) for mentions in others.values()]
    whole = ((kind, _latest_first(own, articles, language)) for kind, own in groups)
    found = (Figures(kind, own[:MOST_VALUES], len(own[MOST_VALUES:])) for kind, own in whole)
    new = {c.name for c in versions if not c.is_read}
    # Two sentences of the summary that dispute each other give the same pair twice.
    distinct = {frozenset(each.reports): each for each in found if len(each.reports) > 1}
    return tuple(each for each in distinct.values() if new & {r.article for r in each.reports})


def without_overtaken(stories: Iterable[Story], articles: Mapping[str, Article]) -> Iterator[Story]:
    """One disaster is often several stories, and another of the topic may have the latest toll."""
    for topic in (list(own) for _, own in groupby(stories, lambda own: own.topic)):
        for story in topic:
            others = (own for each in topic if each is not story for own in each.articles)
            reports = [articles[own.article] for own in others] if story.figures else []
            kept = (own for own in story.figures if not _is_overtaken(own, reports, articles))
            yield replace(story, figures=tuple(kept))


def _is_overtaken(
    figures: Figures, reports: Sequence[Article], articles: Mapping[str, Article]
) -> bool:
    highest = max(own.value for own in figures.reports)
    since = (own for own in reports if not articles[figures.reports[0].article].is_later_than(own))
    return any(kind == figures.counts and value > highest for kind, value in headed_tolls(since))


def headed_tolls(articles: Iterable[Article]) -> set[tuple[str, float]]:
    """The kinds and values of the tolls in their headlines and first sentences."""
    lines = (
        (text, own.language) for own in articles for text in (own.headline, own.sentences[0].text)
    )
    return {toll for line in lines for toll in Statement(*line).wording.tolls.items()}


def _dispute(one: Article, other: Article, mentions: Sequence[_Mention]) -> bool:
    """One outlet's forecasts and scores differ by the day, and details may be of anything."""
    is_one_outlet = bool(one.publisher) and one.publisher == other.publisher
    is_news = any(sentence.position < HEAD for _, sentence in mentions)
    return is_news and not (is_one_outlet or have_other_subjects(one, other))


def _opening_tolls(
    sentences: Sequence[Sentence], relations: Relations
) -> Iterable[tuple[str, _Mention]]:
    """Each article's first toll of each kind."""
    firsts = {
        (kind, sentences[at].article): (kind, (value, sentences[at]))
        for at in relations.tolls
        for kind, value in relations.statement(at).tolls.items()
    }
    return firsts.values()


def _totals(
    mentions: Sequence[_Mention], articles: dict[str, Article], corrections: set[Place]
) -> list[_Mention]:
    """A lower toll in a later article is most often a stale one, unless it is a correction."""

    def is_total(value: float, sentence: Sentence) -> bool:
        higher = (articles[other.article] for count, other in mentions if count > value)
        source = articles[sentence.article]
        return sentence.place in corrections or not any(map(source.is_later_than, higher))

    return [mention for mention in mentions if is_total(*mention)]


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
    for last in in_time[-1:]:
        tied = [own for own in in_time if when(own)[:-1] == when(last)[:-1] and own[0] < last[0]]
        in_time += [own for own in tied if corrects(own[1], last[1], articles)]
    by_value = defaultdict(list)
    for value, sentence in reversed(in_time):
        by_value[int(value) if value.is_integer() else value].append(sentence)
    found = []
    for value, sentences in by_value.items():
        quoted = max(sentences, key=lambda own: articles[own.article].language == language)
        found.append(Reported(value, quoted.text, *quoted.place))
    return tuple(found)
