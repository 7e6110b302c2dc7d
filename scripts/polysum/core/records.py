"""An event in memory: its articles, their sentences, and their translations."""

import datetime
from collections.abc import Mapping
from dataclasses import dataclass
from functools import cached_property
from itertools import groupby

# An article's name and a sentence's position in it, from 0.
Place = tuple[str, int]
# An event's name and a language.
Key = tuple[str, str]
_UNDATED = datetime.date(1000, 1, 1)


@dataclass(frozen=True)
class Sentence:
    article: str
    position: int
    paragraph: int
    text: str

    @property
    def place(self) -> Place:
        return self.article, self.position


@dataclass(frozen=True)
class Article:
    name: str
    title: str
    date: datetime.date | None
    sentences: tuple[Sentence, ...]
    # The time of day, with its zone where one was given.
    time: datetime.time | None = None
    # Who published it, and its web address.
    outlet: str = ""
    url: str = ""

    @property
    def body(self) -> str:
        paragraphs = groupby(self.sentences, lambda sentence: sentence.paragraph)
        return "\n\n".join(" ".join(s.text for s in sentences) for _, sentences in paragraphs)

    @property
    def moment(self) -> datetime.datetime:
        """For sorting. Noon and UTC stand in for what is not known."""
        moment = datetime.datetime.combine(self.date or _UNDATED, self.time or datetime.time(12))
        return moment if moment.tzinfo else moment.replace(tzinfo=datetime.UTC)

    def is_later_than(self, other: "Article") -> bool:
        """Clocks are compared only where both have a zone, or neither has."""
        if not (self.date and other.date):
            return False
        if self.time and other.time and bool(self.time.tzinfo) == bool(other.time.tzinfo):
            return self.moment > other.moment
        return self.date > other.date


@dataclass(frozen=True)
class Event:
    """One event in one language, with its articles in order of time."""

    name: str
    language: str
    articles: tuple[Article, ...]

    @cached_property
    def sentences(self) -> tuple[Sentence, ...]:
        return tuple(sentence for article in self.articles for sentence in article.sentences)


@dataclass(frozen=True)
class Translation:
    """The same event in another language."""

    event: Event
    # From a place in the language being summarized to this event's sentences, where linked.
    links: Mapping[Place, tuple[Sentence, ...]]
