"""An event in memory: its articles, their sentences, and their translations."""

import datetime
from collections.abc import Mapping
from dataclasses import dataclass
from functools import cached_property

# An article's name and a sentence's position in it, from 0.
Place = tuple[str, int]
# An event's name and a language.
Key = tuple[str, str]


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


@dataclass(frozen=True)
class Event:
    """One event in one language, with its articles in date order."""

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
