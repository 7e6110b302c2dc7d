"""A story as a briefing tells it. The JSON has the same names."""

import datetime
from dataclasses import dataclass

from polysum.core.records import Article
from polysum.core.summary import CitedSentence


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
    # The reader has seen it, according to `since` or the state.
    read: bool

    @classmethod
    def of(cls, own: Article, copy_of: str | None) -> "ListedArticle":
        when, where = (own.date, own.time), (own.outlet_or_host, own.url)
        title = own.headline if own.title else ""
        return cls(own.name, title, own.language, *when, *where, copy_of, own.is_read)


@dataclass(frozen=True)
class Reported:
    """A figure, in the latest sentence that gives it."""

    value: int | float
    text: str
    article: str
    position: int


@dataclass(frozen=True)
class Figures:
    """Differing figures for one thing, the latest first."""

    # `dead`, `injured`, `missing`, or nothing for any other figure.
    counts: str
    reports: tuple[Reported, ...]
    # How many earlier figures are left out.
    omitted: int = 0


@dataclass(frozen=True)
class Day:
    date: datetime.date
    headline: str
    article: str


@dataclass(frozen=True)
class Edit:
    """A headline or a sentence that its outlet has changed since the reader saw it."""

    article: str
    # `before` is empty for a sentence that was added, and `after` for one that was removed.
    before: str
    after: str
    # It changes the headline, contradicts what stood before, or has a new toll.
    changes_a_fact: bool = False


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
    # Those that neither the headline nor the summary tells.
    edits: tuple[Edit, ...] = ()
    # The id of the story that leads its topic. A topic's stories stand together, that one first.
    topic: str = ""
    # Its headline stands beneath that story. The topic's other stories are folded away.
    featured: bool = False
    # The language that a machine translated it from. What has no original is still in that one.
    translated_from: str = ""
    original_headline: str = ""

    def __post_init__(self) -> None:
        # A story alone is its own topic, as is each story of an edition stored without topics.
        object.__setattr__(self, "topic", self.topic or self.id)

    def article(self, name: str) -> ListedArticle:
        return next(each for each in self.articles if each.article == name)

    @property
    def languages(self) -> list[str]:
        """Those of its articles, from the one that its summary was taken from."""
        first = self.translated_from or self.language
        return list(dict.fromkeys([first, *(each.language for each in self.articles)]))

    def language_of(self, original: str) -> str:
        """The language of a line of it, given that line's original if it has one."""
        return self.language if original else self.translated_from or self.language
