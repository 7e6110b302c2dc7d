"""What every method returns: sentences, each with a text and its citations."""

import datetime
from collections.abc import Iterable
from dataclasses import dataclass, replace
from typing import Any

from polysum.core.records import Citation, Event, Sentence
from polysum.text.languages import language_name

# It stands where a quotation was shortened.
TRIM_MARK = "[…]"
# Written text that was not checked cites nothing.
_NO_SOURCE = Citation("", -1, "")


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
    # A generator or a plug-in wrote it, and the citations are the evidence that polysum found.
    written: bool = False
    # For a machine's translation, the text that was translated and its language.
    original: str = ""
    original_language: str = ""

    @property
    def _main(self) -> Citation:
        return self.citations[0] if self.citations else _NO_SOURCE

    @property
    def article(self) -> str:
        return self._main.article

    @property
    def position(self) -> int:
        return self._main.position

    @property
    def whole(self) -> str:
        return self._main.quote

    @property
    def title(self) -> str:
        return self._main.title

    @property
    def date(self) -> datetime.date | None:
        return self._main.date

    @property
    def time(self) -> datetime.time | None:
        return self._main.time

    @property
    def outlet(self) -> str:
        return self._main.outlet

    @property
    def url(self) -> str:
        return self._main.url

    @property
    def supported_by(self) -> tuple[str, ...]:
        """The other articles that it cites."""
        return tuple(dict.fromkeys(citation.article for citation in self.citations))[1:]

    def also_citing(self, more: Iterable[Citation]) -> "CitedSentence":
        """A quotation gains these citations. A written sentence keeps only its method's own."""
        is_quoted = not self.written and (self.text == self.whole or TRIM_MARK in self.text)
        citations = dict.fromkeys([*self.citations, *more]) if is_quoted else self.citations
        return replace(self, citations=tuple(citations))

    def translated(self, text: str, language: str) -> "CitedSentence":
        """`text` is its translation from `language`."""
        return replace(self, text=text, original=self.text, original_language=language)

    def with_sources(self) -> str:
        """The text and its source. A written sentence has all its evidence."""
        if self.original:
            name = language_name(self.original_language)
            return f"{self.text} [{self._main}; machine translation of the {name}: {self.original}]"
        if self.written:
            evidence = "; ".join(dict.fromkeys(map(str, self.citations)))
            return f"{self.text} [written{f' from {evidence}' if evidence else ', unchecked'}]"
        return f"{self.text} [{self._main}]"

    def as_json(self) -> dict[str, Any]:
        citations = [vars(citation) for citation in self.citations]
        return {name: getattr(self, name) for name in _JSON_FIELDS} | {"citations": citations}


_JSON_FIELDS = (
    *("text", "article", "title", "date", "position", "score", "time", "supported_by"),
    *("whole", "outlet", "url", "sources", "written", "original", "original_language"),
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
    # What a reader should know of how it was written or translated.
    notes: tuple[str, ...] = ()
    # How many written sentences were dropped, or translations refused.
    dropped: int = 0

    @classmethod
    def quoting(cls, event: Event, picks: Iterable[Pick]) -> "Summary":
        quoted = (CitedSentence(p.sentence.text, (event.cite(p.sentence),), p.score) for p in picks)
        return cls(event.language, tuple(quoted))

    def __str__(self) -> str:
        return "\n".join(sentence.text for sentence in self.sentences)

    def cited(self) -> str:
        """The text, with each line's source and date."""
        return "\n".join(own.with_sources() for own in self.sentences)

    def as_json(self) -> dict[str, Any]:
        return vars(self) | {"sentences": [own.as_json() for own in self.sentences]}
