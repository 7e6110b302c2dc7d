"""Which of a story's sentences its reports in other languages also carry."""

from collections.abc import Sequence
from functools import cache

import numpy as np

from polysum.analysis.claims import claim_of
from polysum.analysis.terms import Floats
from polysum.core.records import Event
from polysum.models.encoder import SentenceEncoder
from polysum.stories.clipping import Clipping

# Only so many sentences of so many foreign articles are encoded, and as deep into its own.
DEPTH, MOST_FOREIGN = 30, 12
# An echo is faint at the first likeness and full at the second.
FAINT, FULL = 0.4, 0.8
# A sentence's concepts gain this many times their odds when every foreign report echoes it.
GAIN = 6.0
# Another report says the same from this likeness on, unless their figures differ.
SAME = 0.72


class Echoes:
    def __init__(self, event: Event, foreign: Sequence[Clipping], encoder: SentenceEncoder) -> None:
        self._event, self._foreign = event, foreign[-MOST_FOREIGN:]
        self.supporters = cache(self._find_supporters)
        shape = len(event.sentences), len(self._foreign)
        # For each sentence and foreign article, the likest sentence there.
        self._likeness, self._match = np.zeros(shape), np.zeros(shape, int)
        rows = [at for at, sentence in enumerate(event.sentences) if sentence.position < DEPTH]
        theirs = [[s.text for s in other.article.sentences[:DEPTH]] for other in self._foreign]
        texts = [event.sentences[at].text for at in rows], *theirs
        vectors = encoder.encode([text for some in texts for text in some])
        own, *others = np.split(vectors, np.cumsum([len(some) for some in texts])[:-1])
        for column, other in enumerate(others):
            likeness = encoder.likeness(own @ other.T)
            self._likeness[rows, column] = likeness.max(axis=1)
            self._match[rows, column] = likeness.argmax(axis=1)

    def care(self) -> Floats:
        """For each sentence, as `Selection` takes it. One read in another language has none."""
        echo = np.interp(self._likeness, [FAINT, FULL], [0, 1]).mean(axis=1).round(3)
        is_new = [not any(o.is_read for o in self.supporters(at)) for at in range(len(echo))]
        return (1 + GAIN * echo) * is_new

    def _find_supporters(self, index: int) -> list[Clipping]:
        found = []
        for column in np.flatnonzero(self._likeness[index] >= SAME).tolist():
            other = self._foreign[column]
            own = claim_of(self._event.sentences[index].text, self._event.language)
            text = other.article.sentences[self._match[index, column]].text
            theirs = claim_of(text, other.language)
            tolls = {figure.value for figure in own.figures if figure.toll}
            clash = own.values - theirs.values and theirs.values - own.values
            if not clash and tolls <= theirs.values and own.denies == theirs.denies:
                found.append(other)
        return found
