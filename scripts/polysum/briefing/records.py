"""A briefing in memory. Its JSON has the same names."""

import datetime
from dataclasses import dataclass

from polysum.ingest.walker import Skipped
from polysum.stories.clipping import Clipping


@dataclass(frozen=True)
class ListedArticle:
    # Its name, which no other article of the briefing has.
    article: str
    title: str
    language: str
    date: datetime.date | None
    time: datetime.time | None
    outlet: str
    url: str
    # The article that it is a reprint of.
    copy_of: str | None
    # By `since` or the state.
    read: bool

    @classmethod
    def of(cls, clipping: Clipping, copy_of: str | None) -> "ListedArticle":
        own = clipping.article
        when, where = (own.date, own.time), (clipping.outlet, own.url)
        title = clipping.headline if own.title else ""
        return cls(own.name, title, clipping.language, *when, *where, copy_of, clipping.is_read)


@dataclass(frozen=True)
class CitedSentence:
    text: str
    article: str
    # Its place in the article's body, from 0.
    position: int
    # How many independent sources say the same, with its own; and the other articles that do.
    sources: int
    supported_by: tuple[str, ...]


@dataclass(frozen=True)
class Reported:
    """A figure, in the latest sentence that gives it."""

    value: float
    text: str
    article: str
    position: int


@dataclass(frozen=True)
class Figures:
    """Differing figures for one thing, the latest first."""

    # `dead`, `injured`, `missing`, or nothing for any other figure.
    counts: str
    reports: tuple[Reported, ...]


@dataclass(frozen=True)
class Day:
    date: datetime.date
    headline: str
    article: str


@dataclass(frozen=True)
class Story:
    id: str
    headline: str
    language: str
    # It has nothing to say in the reader's languages.
    foreign: bool
    # Its reader knows earlier articles, so it says only what is new.
    update: bool
    # It is shown as a headline alone.
    single: bool
    # How many of its sources are independent.
    sources: int
    articles: tuple[ListedArticle, ...]
    sentences: tuple[CitedSentence, ...]
    figures: tuple[Figures, ...]
    timeline: tuple[Day, ...]

    def article(self, name: str) -> ListedArticle:
        return next(each for each in self.articles if each.article == name)

    @property
    def languages(self) -> list[str]:
        return list(dict.fromkeys([self.language, *(each.language for each in self.articles)]))


@dataclass(frozen=True)
class Briefing:
    """`str(briefing)` is its Markdown."""

    stories: tuple[Story, ...]
    skipped: tuple[Skipped, ...]
    notes: tuple[str, ...]
    # The reader's, in order of preference.
    languages: tuple[str, ...]
    query: str
    made: datetime.datetime
    # How many articles the sources held, and how many of them the reader had seen.
    articles: int
    read: int

    def render(self, format: str = "markdown") -> str:
        """As `markdown`, `html`, `json` or `atom`."""
        from polysum.briefing.formats import render

        return render(self, format)

    def __str__(self) -> str:
        return self.render()
