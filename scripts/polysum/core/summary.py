"""What every method returns: sentences, each with a text and its citations."""

import datetime
from collections.abc import Iterable
from dataclasses import dataclass, replace
from typing import Any

from polysum.core.records import Citation, Event, Sentence

# It stands where a quotation was shortened.
TRIM_MARK = "[…]"


@dataclass(frozen=True)
class CitedSentence:
    """A sentence of a summary. Its text may be a quotation, a shortened one, or newly written."""

    text: str
    # The first is the main source, which the properties below describe. Others support it.
    citations: tuple[Citation, ...]
    # What the method thought of it. For `coverage`, it is the sum of its concepts' weights.
    score: float = 0.0
    # How many independent sources stand behind the citations.
    sources: int = 1

    @property
    def article(self) -> str:
        return self.citations[0].article

    @property
    def position(self) -> int:
        return self.citations[0].position

    @property
    def whole(self) -> str:
        return self.citations[0].quote

    @property
    def title(self) -> str:
        return self.citations[0].title

    @property
    def date(self) -> datetime.date | None:
        return self.citations[0].date

    @property
    def time(self) -> datetime.time | None:
        return self.citations[0].time

    @property
    def outlet(self) -> str:
        return self.citations[0].outlet

    @property
    def url(self) -> str:
        return self.citations[0].url

    @property
    def supported_by(self) -> tuple[str, ...]:
        """The other articles that it cites."""
        return tuple(dict.fromkeys(citation.article for citation in self.citations))[1:]

    def also_citing(self, more: Iterable[Citation]) -> "CitedSentence":
        """A quotation gains these citations. A written sentence keeps only its method's own."""
        is_quoted = self.text == self.whole or TRIM_MARK in self.text
        citations = dict.fromkeys([*self.citations, *more]) if is_quoted else self.citations
        return replace(self, citations=tuple(citations))

    def as_json(self) -> dict[str, Any]:
        citations = [vars(citation) for citation in self.citations]
        return {name: getattr(self, name) for name in _JSON_FIELDS} | {"citations": citations}


_JSON_FIELDS = (
    *("text", "article", "title", "date", "position", "score", "time", "supported_by"),
    *("whole", "outlet", "url", "sources"),
)


@dataclass(frozen=True)
class Pick:
    """A sentence that a method chose to quote."""

    sentence: Sentence
    score: float


@dataclass(frozen=True)
class Summary:
    """`str(summary)` is the text, one sentence a line."""

    language: str
    sentences: tuple[CitedSentence, ...]

    @classmethod
    def quoting(cls, event: Event, picks: Iterable[Pick]) -> "Summary":
        quoted = (CitedSentence(p.sentence.text, (event.cite(p.sentence),), p.score) for p in picks)
        return cls(event.language, tuple(quoted))

    def __str__(self) -> str:
        return "\n".join(sentence.text for sentence in self.sentences)

    def cited(self) -> str:
        """The text, with each line's source and date."""
        return "\n".join(f"{own.text} [{own.citations[0]}]" for own in self.sentences)

    def as_json(self) -> dict[str, Any]:
        return {"language": self.language, "sentences": [own.as_json() for own in self.sentences]}
