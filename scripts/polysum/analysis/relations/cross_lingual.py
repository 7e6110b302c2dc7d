"""Cross-lingual matches: which of an event's sentences its reports in other languages carry."""

from collections.abc import Sequence
from functools import cache
from typing import TYPE_CHECKING

import numpy as np

from polysum.analysis.relations.statement import wording_of
from polysum.core.records import Article, Event, Sentence

if TYPE_CHECKING:
    from polysum.models.encoder import SentenceEncoder

# Only an article's first DEPTH sentences are encoded, and only the latest foreign articles.
DEPTH, MOST_FOREIGN = 30, 12
# A sentence in another language says the same from this similarity of the encoder's on.
SAME_ACROSS_LANGUAGES = 0.72


class CrossLingualMatches:
    def __init__(
        self, event: Event, foreign: Sequence[Article], encoder: "SentenceEncoder"
    ) -> None:
        self._event, self._foreign = event, foreign[-MOST_FOREIGN:]
        # For a sentence's index, the foreign articles that say the same, with their sentences.
        self.supporting = cache(self._find_supporting)
        shape = len(event.sentences), len(self._foreign)
        # For each sentence and foreign article: the highest similarity, and the sentence with it.
        self.similarity, self._match = np.zeros(shape), np.zeros(shape, int)
        rows = [at for at, sentence in enumerate(event.sentences) if sentence.position < DEPTH]
        theirs = [[s.text for s in other.sentences[:DEPTH]] for other in self._foreign]
        texts = [event.sentences[at].text for at in rows], *theirs
        vectors = encoder.encode([text for some in texts for text in some])
        own, *others = np.split(vectors, np.cumsum([len(some) for some in texts])[:-1])
        for column, other in enumerate(others):
            similarity = encoder.likeness(own @ other.T)
            self.similarity[rows, column] = similarity.max(axis=1)
            self._match[rows, column] = similarity.argmax(axis=1)

    def _find_supporting(self, index: int) -> list[tuple[Article, Sentence]]:
        found = []
        for column in np.flatnonzero(self.similarity[index] >= SAME_ACROSS_LANGUAGES).tolist():
            other = self._foreign[column]
            sentence = other.sentences[self._match[index, column]]
            own = wording_of(self._event.sentences[index].text, self._event.language)
            theirs = wording_of(sentence.text, other.language)
            clash = own.numbers - theirs.numbers and theirs.numbers - own.numbers
            is_denied = "denial" in own.cues ^ theirs.cues
            if not (clash or is_denied) and theirs.numbers.issuperset(own.tolls.values()):
                found.append((other, sentence))
        return found
