"""What a method is given."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from typing import Literal

import numpy as np
from numpy.typing import NDArray

from polysum.core.records import Article, Event, Translation
from polysum.text.tokens import count_words

_BYTES_A_WORD = 3
# A summary draws on at most this many foreign languages.
MOST_LANGUAGES = 3


@dataclass(frozen=True)
class Budget:
    limit: int
    unit: Literal["words", "bytes"] = "words"

    def cost(self, text: str) -> int:
        return count_words(text) if self.unit == "words" else len(text.encode())

    @classmethod
    def of(cls, language: str, words: int) -> "Budget":
        """A budget in words. Chinese and Japanese get 3 bytes of UTF-8 a word, as in MultiLing."""
        return cls(_BYTES_A_WORD * words, "bytes") if language in {"zh", "ja"} else cls(words)


def length_in_words(text: str, language: str) -> float:
    """The text's length as a budget counts it."""
    one = Budget.of(language, 1)
    return sum(map(one.cost, text.split("\n"))) / one.limit


@dataclass(frozen=True)
class EventVectors:
    """One row for each of the event's sentences, in its order."""

    sentences: NDArray[np.float32]
    # The title of the sentence's article.
    titles: NDArray[np.float32]
    query: NDArray[np.float32]


@dataclass(frozen=True)
class Task:
    """One summary to write. A method gets only the optional parts that it needs."""

    event: Event
    budget: Budget
    seed: int = 0
    translations: Mapping[str, Translation] = field(default_factory=dict)
    vectors: EventVectors | None = None
    references: tuple[str, ...] = ()
    # A question to answer or a subject to follow.
    query: str = ""
    # What the reader has read already.
    known: tuple[Article, ...] = ()
    # For each sentence: 0 excludes it, 1 is neutral, and a higher weight favours it.
    sentence_weights: NDArray[np.float64] | None = None

    @property
    def words(self) -> int:
        """The budget in words, whatever its unit."""
        return self.budget.limit // Budget.of(self.event.language, 1).limit

    def in_other_languages(self) -> list["Task"]:
        """The same task for each of the `translations` that have the most articles."""
        events = [own.event for own in self.translations.values()]
        return [
            Task(
                event,
                Budget.of(event.language, self.words),
                self.seed,
                query=self.query,
                known=tuple(own for own in self.known if own.language == event.language),
            )
            for event in sorted(events, key=lambda own: -len(own.articles))[:MOST_LANGUAGES]
        ]
