"""A story's headline and its timeline, both from its articles' own titles."""

from collections import Counter
from collections.abc import Collection, Sequence
from functools import cached_property

from polysum.analysis.outliers import outliers, typicality
from polysum.analysis.quotability import states_news
from polysum.analysis.relations import Relations, Statement
from polysum.briefing.records import Day, Figures
from polysum.briefing.sources import event_of
from polysum.core.records import Article
from polysum.core.summary import CitedSentence
from polysum.text.lexicon import content_stems

# This is added to a title's length, so that very short titles are not favoured.
SLACK = 4
# The score is multiplied by the chance that a title states news, or by this if there is none.
UNTITLED = 0.05
# It is multiplied by this for a quoted article, and again for the one that opens the summary or
# follows that one up.
QUOTED = 1.25
# A timeline needs at least the first number of days, and shows at most the second.
FEWEST_DAYS, MOST_DAYS = 3, 6


class Headlines:
    """`among` has those of the story's `versions` that may give its headline, in one language."""

    def __init__(self, versions: Sequence[Article], among: Sequence[Article]) -> None:
        self._versions, self._among = versions, among
        self._votes = Counter(stem for own in versions for stem in head_stems(own))

    @cached_property
    def _news(self) -> dict[str, float]:
        names = (own.name for own in self._versions)
        return dict(zip(names, states_news(self._versions), strict=True))

    @cached_property
    def _relations(self) -> Relations:
        return Relations(event_of(self._among, self._among[0].language))

    def best(self, summary: Sequence[CitedSentence], figures: Sequence[Figures]) -> Article:
        """Of the articles whose headlines are least outdated, the one that most others match."""
        if len(self._among) == 1:
            return self._among[0]
        relations, event = self._relations, self._relations.event
        quoted, typical = [own.article for own in summary], typicality(event)
        said = content_stems(" ".join(own.text for own in summary), event.language)
        leads = {event.sentences[at].article: at for at in relations.leads}
        superseded = {name for name, at in leads.items() if relations.is_superseded(at)}
        opener, apart = next(iter(quoted), ""), outliers(event)
        if opener in leads and (later := relations.follow_up(leads[opener])) is not None:
            opener = event.sentences[later].article

        def rank(own: Article) -> tuple[int, bool, bool, float]:
            score = self._score(own, said) * typical.get(own.name, 1)
            score *= QUOTED ** ((own.name in quoted) + (own.name == opener))
            return -_age(own, figures), own.name not in superseded, own.name not in apart, score

        return max(reversed(self._among), key=rank)

    def timeline(self, languages: Collection[str]) -> tuple[Day, ...]:
        """A headline a day, in these languages if it can be: the first day and the latest."""
        days = sorted({own.date for own in self._versions if own.date})
        del days[1 : 1 - MOST_DAYS]
        found = []
        for day in days if len(days) >= FEWEST_DAYS else ():
            of_day = (own for own in self._versions if own.date == day)
            best = max(of_day, key=lambda own: (own.language in languages, self._score(own)))
            found.append(Day(day, best.headline, best.name))
        return tuple(found)

    def _score(self, own: Article, said: Collection[str] = ()) -> float:
        title = content_stems(own.headline, own.language)
        votes = sum(self._votes[stem] + (stem in said) - 1 for stem in title) + 1
        form = max(self._news[own.name] if own.title else 0, UNTITLED)
        return form * votes / (len(title) + SLACK) ** 0.5


def _age(article: Article, figures: Sequence[Figures]) -> int:
    """How many later figures there are for the same thing as one of its headline's."""
    title, ages = Statement(article.headline, article.language).wording, [0]
    for each in figures:
        values = [report.value for report in each.reports]
        given = {title.tolls[each.counts]} if each.counts in title.tolls else set()
        if listed := (given or title.counts - {*title.tolls.values()}).intersection(values):
            ages.append(min(map(values.index, listed)))
        elif given and each.omitted:
            ages.append(len(values))
    return max(ages)


def agreement(versions: Sequence[Article]) -> float:
    """The lowest share, among the articles, of opening words that another article has too."""
    heads = [head_stems(own) for own in versions] if len(versions) > 1 else []
    votes = Counter(stem for head in heads for stem in head)
    return min((sum(votes[s] > 1 for s in head) / max(len(head), 1) for head in heads), default=0)


def head_stems(own: Article) -> frozenset[str]:
    return content_stems(f"{own.headline} {own.sentences[0].text}", own.language)
