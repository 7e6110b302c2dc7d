"""A story's headline and its timeline, both from its articles' own titles."""

from collections import Counter
from collections.abc import Collection, Sequence

from polysum.analysis.outliers import typicality
from polysum.analysis.relations import Relations, Statement
from polysum.briefing.records import Day, Figures
from polysum.briefing.sources import event_of
from polysum.core.records import Article
from polysum.text.lexicon import content_stems

# This is added to a title's length, so that very short titles are not favoured.
SLACK = 4
# The score is multiplied by these for a title that asks or teases, and for an untitled article.
TEASING, UNTITLED = 0.6, 0.1
# It is multiplied by this for the article that opens the summary, or else follows that one up.
OPENING = 1.25
# A timeline needs at least the first number of days, and shows at most the second.
FEWEST_DAYS, MOST_DAYS = 3, 6


class Headlines:
    def __init__(self, versions: Sequence[Article], summary: Sequence[str], language: str) -> None:
        self._versions = versions
        self._votes = Counter(stem for own in versions for stem in head_stems(own))
        self._votes.update(content_stems(" ".join(summary), language))

    def best(self, among: Sequence[Article], opener: str, figures: Sequence[Figures]) -> str:
        """Of the headlines that are least outdated, the one that most articles match."""
        event = event_of(among, among[0].language)
        typical, relations = typicality(event), Relations(event)
        leads = {event.sentences[at].article: at for at in relations.leads}
        superseded = {name for name, at in leads.items() if relations.is_superseded(at)}
        if opener in leads and (later := relations.follow_up(leads[opener])) is not None:
            opener = event.sentences[later].article

        def rank(own: Article) -> tuple[int, bool, float]:
            score = self._score(own) * typical.get(own.name, 1)
            score *= OPENING if own.name == opener else 1
            return -_age(own, figures), own.name not in superseded, score

        return max(reversed(among), key=rank).headline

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

    def _score(self, own: Article) -> float:
        title = content_stems(own.headline, own.language)
        votes = sum(self._votes[stem] - 1 for stem in title) + 1
        is_teasing = any(mark in own.headline for mark in "?？؟!|") or own.headline.endswith("...")
        form = UNTITLED if not own.title else TEASING if is_teasing else 1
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
