"""An event in memory: its articles, their sentences, and their translations."""

import datetime
import hashlib
import re
from collections.abc import Iterable, Iterator, Mapping
from dataclasses import dataclass, field, replace
from functools import cached_property
from itertools import count, groupby

from polysum.text.outlets import host_of, publisher_of, without_outlet

# An article's name and a sentence's position in it, from 0.
Place = tuple[str, int]
# An event's name and a language.
Key = tuple[str, str]
_UNDATED = datetime.date(1000, 1, 1)
# An encoder reads about a hundred words, so it is given no more than these.
_OPENING_SENTENCES, _OPENING_CHARACTERS = 12, 1200
_HEADLINE_CHARACTERS = 110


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
class Citation:
    """A sentence of an article, with all that a reader needs to find it."""

    article: str
    position: int
    quote: str
    title: str = ""
    date: datetime.date | None = None
    time: datetime.time | None = None
    outlet: str = ""
    url: str = ""

    @property
    def place(self) -> Place:
        return self.article, self.position

    def __str__(self) -> str:
        clock = self.time and f" {self.time:%H:%M %Z}".rstrip()
        when = f"{self.date or 'undated'}{clock or ''}"
        return ", ".join(filter(None, (self.article, self.outlet, when, self.url)))


@dataclass(frozen=True)
class Article:
    """The one record of an article, from the reading of its file to the summary."""

    name: str
    title: str
    date: datetime.date | None
    sentences: tuple[Sentence, ...]
    # The time of day, with its zone where one was given.
    time: datetime.time | None = None
    # Who published it, and its web address.
    outlet: str = ""
    url: str = ""
    language: str = ""
    # The id of its story or event, once that is known.
    story: str = ""
    # The reader has seen it already.
    is_read: bool = False
    # For messages: the file that it came from, and its date as that file wrote it.
    origin: str = field(default="", compare=False)
    written_date: str = field(default="", compare=False)
    # What its feed files it under.
    categories: tuple[str, ...] = field(default=(), compare=False)
    # The sentences as they were read, if boilerplate has been cut from them since.
    uncut: tuple[Sentence, ...] = field(default=(), compare=False, repr=False)

    @property
    def body(self) -> str:
        paragraphs = groupby(self.sentences, lambda sentence: sentence.paragraph)
        return "\n\n".join(" ".join(s.text for s in sentences) for _, sentences in paragraphs)

    @cached_property
    def digest(self) -> str:
        """A hash of the title and the text. The file, name, date and spacing do not change it."""
        text = "".join([self.title, *(sentence.text for sentence in self.uncut or self.sentences)])
        return hashlib.sha256("".join(text.split()).encode()).hexdigest()[:32]

    def cut_to(self, sentences: tuple[Sentence, ...]) -> "Article":
        """The same article, by its digest, with less of its text."""
        return replace(self, sentences=sentences, uncut=self.uncut or self.sentences)

    @property
    def as_read(self) -> "Article":
        return replace(self, sentences=self.uncut, uncut=()) if self.uncut else self

    @property
    def opening(self) -> str:
        """The title and the first sentences."""
        lines = (sentence.text for sentence in self.sentences[:_OPENING_SENTENCES])
        return "\n".join(dict.fromkeys([self.title, *lines])).strip()[:_OPENING_CHARACTERS]

    @cached_property
    def headline(self) -> str:
        """The title without its outlet's name, or else the start of the text."""
        if title := " ".join(self.title.split()):
            return without_outlet(title, self.outlet, self.url)
        line = self.sentences[0].text
        cut = line[:_HEADLINE_CHARACTERS].rsplit(" ", 1)[0].rstrip(",;:")
        return line if len(line) <= _HEADLINE_CHARACTERS else f"{cut}…"

    @property
    def outlet_or_host(self) -> str:
        return self.outlet or host_of(self.url)

    @cached_property
    def publisher(self) -> str:
        """A key that all articles of one outlet share. It is empty if the outlet is unknown."""
        return publisher_of(self.outlet, self.url)

    @property
    def given_name(self) -> str:
        """The name without the `~2` that `with_unique_names` may have added."""
        return re.sub(r"~\d+$", "", self.name)

    def cite(self, sentence: Sentence) -> Citation:
        about = self.title, self.date, self.time, self.outlet, self.url
        return Citation(self.name, sentence.position, sentence.text, *about)

    def renamed(self, name: str) -> "Article":
        sentences = tuple(replace(sentence, article=name) for sentence in self.sentences)
        return replace(self, name=name, sentences=sentences)

    @property
    def moment(self) -> datetime.datetime:
        """The time to sort by. A missing time counts as noon, and a missing zone as UTC."""
        moment = datetime.datetime.combine(self.date or _UNDATED, self.time or datetime.time(12))
        return moment if moment.tzinfo else moment.replace(tzinfo=datetime.UTC)

    def is_later_than(self, other: "Article") -> bool:
        """Compares times if both or neither have a zone, and else dates. Undated is never later."""
        if not (self.date and other.date):
            return False
        if self.time and other.time and bool(self.time.tzinfo) == bool(other.time.tzinfo):
            return self.moment > other.moment
        return self.date > other.date


def with_unique_names(articles: Iterable[Article]) -> list[Article]:
    """The first article of a name keeps it, and the others become `name~2`, `name~3` and so on."""
    found = list(articles)
    taken = {article.name for article in found}
    numbers: dict[str, Iterator[int]] = {}
    for at, article in enumerate(found):
        if (name := article.name) in numbers:
            free = (new for number in numbers[name] if (new := f"{name}~{number}") not in taken)
            found[at] = article.renamed(next(free))
        else:
            numbers[name] = count(2)
    return found


@dataclass(frozen=True)
class Event:
    """One event in one language, with its articles in order of time."""

    name: str
    language: str
    articles: tuple[Article, ...]

    @cached_property
    def sentences(self) -> tuple[Sentence, ...]:
        return tuple(sentence for article in self.articles for sentence in article.sentences)

    @cached_property
    def indices(self) -> dict[Place, int]:
        """From a sentence's place to its index in `sentences`."""
        return {sentence.place: index for index, sentence in enumerate(self.sentences)}

    def cite(self, sentence: Sentence) -> Citation:
        """It quotes the event's own text at the sentence's place, even if `sentence` was cut."""
        article = next(own for own in self.articles if own.name == sentence.article)
        return article.cite(self.sentences[self.indices[sentence.place]])


@dataclass(frozen=True)
class Translation:
    """The same event in another language."""

    event: Event
    # From a place in the language being summarized to this event's sentences, where linked.
    links: Mapping[Place, tuple[Sentence, ...]]
