"""Which of an event's sentences tell a reader of earlier articles nothing new."""

from collections.abc import Iterable, Sequence
from dataclasses import replace

from polysum.analysis.relations.judge import LIKELY, Judge
from polysum.analysis.relations.pairs import Pairs
from polysum.analysis.relations.updates import Updates
from polysum.core.records import Article, Event

# A sentence is compared with this many of the read ones that are most like it.
MOST_COMPARED = 3


class Known:
    """A sentence is named by its index in the event. `read` may have articles of the event too."""

    def __init__(self, event: Event, read: Sequence[Article], judge: Judge | None = None) -> None:
        self._size, self._texts = len(event.sentences), {s.text for a in read for s in a.sentences}
        marked = [(own, True) for own in read] + [(own, False) for own in event.articles]
        marked.sort(key=lambda pair: pair[0].moment)
        both = replace(event, articles=tuple(own for own, _ in marked)) if read else event
        self._is_read = [is_read for own, is_read in marked for _ in own.sentences]
        self._pairs = Pairs(both, None, judge or Judge())
        self._updates = Updates(self._pairs)
        places = {s.place: at for at, s in enumerate(both.sentences) if not self._is_read[at]}
        self._places = [places[own.place] for own in event.sentences] if read else []
        self._latest = max((own for own in read if own.date), key=lambda a: a.moment, default=None)

    def flags(self) -> list[bool]:
        """For each sentence, whether a read one says the same, or has overtaken it."""
        return list(map(self._is_known, self._places)) or [False] * self._size

    def reread(self, indices: Iterable[int]) -> bool:
        """Has the model read each sentence beside its likeliest source, as `Pairs.read` does."""
        if not (self._places and self._pairs.judge.has_model):
            return False
        places = (self._places[index] for index in indices)
        pairs = [(likest[0], at) for at in places if (likest := self._likest(at))]
        return self._pairs.read(pairs, "repeats")

    def _is_known(self, at: int) -> bool:
        pairs, updates = self._pairs, self._updates
        if pairs.event.sentences[at].text in self._texts:
            return True
        if self._latest and self._latest.is_later_than(pairs.source(at)):
            later = updates.successor(at)
            if later is not None and self._is_read[later]:
                return True
        # A lead is its article's news, so a detail that it adds is not taken for a repeat.
        relation = "supports" if at in updates.leads else "repeats"
        return any(
            getattr(pairs[other, at], relation) > LIKELY and updates.successor(other) is None
            for other in self._likest(at)
        )

    def _likest(self, at: int) -> list[int]:
        """The read sentences that are most like this one. A model can also match reworded leads."""
        found = [other for other in self._pairs.peers(at) if self._is_read[other]][:MOST_COMPARED]
        if self._pairs.judge.has_model and at in self._updates.leads:
            found += [lead for lead in self._updates.leads if self._is_read[lead]][:MOST_COMPARED]
        chances = self._pairs.judged([(other, at) for other in found])
        return sorted(found, key=lambda other: -chances[found.index(other)].repeats)
