"""A story's headline and its timeline, both from its articles' own titles."""

from collections import Counter
from collections.abc import Collection, Sequence

from polysum.analysis.claims import Figure, claim_of
from polysum.analysis.outliers import typicality
from polysum.briefing.figures import MOST_VALUES
from polysum.briefing.records import Day, Figures
from polysum.briefing.sources import event_of
from polysum.methods.coverage.ordering import SEVERAL_DAYS
from polysum.stories.clipping import Clipping
from polysum.text.lexicon import content_stems

# Added to a title's length, so that a few lucky words do not win.
SLACK = 4
# What is left of the score of a title that asks or teases, and of a first line that stands in.
TEASING, UNTITLED = 0.6, 0.1
# That of the article with which the summary opens gains, since the two are read together.
OPENING = 1.25
MOST_DAYS = 6


class Headlines:
    def __init__(self, versions: Sequence[Clipping], summary: Sequence[str], language: str) -> None:
        self._versions = versions
        self._votes = Counter(stem for own in versions for stem in _head(own))
        self._votes.update(content_stems(" ".join(summary), language))

    def best(self, among: Sequence[Clipping], opener: str, figures: Sequence[Figures]) -> str:
        """The one that the others most agree with, of those with the least outdated figures."""
        typical = typicality(event_of(among, among[0].language))

        def rank(own: Clipping) -> tuple[int, float]:
            given = claim_of(own.headline, own.language).figures
            age = max((_age(figure, figures) for figure in given), default=0)
            score = self._score(own) * typical.get(own.article.name, 1)
            return -age, score * (OPENING if own.article.name == opener else 1)

        return max(reversed(among), key=rank).headline

    def timeline(self, languages: Collection[str]) -> tuple[Day, ...]:
        """A headline a day, in these languages if it can be: the first day and the latest."""
        days = sorted({own.article.date for own in self._versions if own.article.date})
        del days[1 : 1 - MOST_DAYS]
        found = []
        for day in days if len(days) >= SEVERAL_DAYS else ():
            of_day = (own for own in self._versions if own.article.date == day)
            best = max(of_day, key=lambda own: (own.language in languages, self._score(own)))
            found.append(Day(day, best.headline, best.article.name))
        return tuple(found)

    def _score(self, own: Clipping) -> float:
        title = content_stems(own.headline, own.language)
        echo = sum(self._votes[stem] - 1 for stem in title) + 1
        is_teasing = any(mark in own.headline for mark in "?？؟!|") or own.headline.endswith("...")
        form = UNTITLED if not own.article.title else TEASING if is_teasing else 1
        return form * echo / (len(title) + SLACK) ** 0.5


def _age(figure: Figure, figures: Sequence[Figures]) -> int:
    """How many later figures there are for the same thing."""
    ages = []
    for each in figures:
        values = [report.value for report in each.reports]
        is_same = bool(figure.toll) and each.counts == figure.toll
        if figure.value in values and (is_same or not (figure.toll and each.counts)):
            ages.append(values.index(figure.value))
        elif is_same and len(values) == MOST_VALUES:
            ages.append(MOST_VALUES)
    return min(ages, default=0)


def agreement(versions: Sequence[Clipping]) -> float:
    """From 0 to 1: how far the article least like the others opens with their words."""
    heads = [_head(own) for own in versions] if len(versions) > 1 else []
    votes = Counter(stem for head in heads for stem in head)
    return min((sum(votes[s] > 1 for s in head) / max(len(head), 1) for head in heads), default=0)


def _head(own: Clipping) -> frozenset[str]:
    return content_stems(f"{own.headline} {own.article.sentences[0].text}", own.language)
