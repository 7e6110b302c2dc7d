"""Which later sentences overtake an earlier one, or may do so."""

from collections.abc import Iterable
from functools import cache, cached_property

from polysum.analysis.relations.judge import LIKELY
from polysum.analysis.relations.pairs import Pairs
from polysum.analysis.terms import HEAD, lead_sentences

# A later sentence is told along with one that it may overtake, from the first chance on. The
# second is added for each further later article.
LEAST, POSSIBLE = 0.03, 0.2
# So it is for each article that is over this many days older.
WEEK = 7
# A sentence is compared with at most this many later ones of each sort: alike, leads and tolls.
MOST_COMPARED = 3
# For one sentence, an entailment model reads this many of them.
MOST_READ = 2


class Updates:
    def __init__(self, pairs: Pairs) -> None:
        self._pairs, self._later = pairs, cache(self._find_later)
        self._chances = cache(self._find_chances)

    def successor(self, index: int) -> int | None:
        """The latest sentence that overtakes this one."""
        likely = (at for at, chance in self._chances(index).items() if chance > LIKELY)
        return max(likely, key=lambda at: self._pairs.source(at).moment, default=None)

    def follow_up(self, index: int) -> int | None:
        """A later sentence that may overtake this one, or a later lead that retells it."""
        pairs, chances = self._pairs, self._chances(index)
        # Each further article is a further chance of a false alarm.
        others = {pairs.overlap.article[at] for at in self.leads if self._is_rival(at, index)}
        others -= {pairs.overlap.article[at] for at in self._retelling(index)}
        likeliest = max(chances, key=chances.__getitem__, default=None)
        if likeliest is not None and chances[likeliest] >= LEAST + POSSIBLE * max(
            len(others) - 1, 0
        ):
            return likeliest
        return self._fuller(index)

    def is_superseded(self, index: int) -> bool:
        return self.successor(index) is not None or self._fuller(index) is not None

    def reread(self, indices: Iterable[int]) -> bool:
        pairs = [(later, index) for index in indices for later in self._later(index)[:MOST_READ]]
        if is_new := self._pairs.read(pairs, "overtakes"):
            self._chances.cache_clear()
        return is_new

    def _is_rival(self, lead: int, index: int) -> bool:
        """In a story that has run for weeks, the last reports are no likelier to correct others."""
        own, other = self._pairs.source(index), self._pairs.source(lead)
        is_long_before = bool(own.date and other.date and (own.date - other.date).days > WEEK)
        return is_long_before or other.is_later_than(own)

    def _retelling(self, index: int) -> list[int]:
        return [at for at in self._later(index) if self._pairs[at, index].repeats > LIKELY]

    def _fuller(self, index: int) -> int | None:
        """The latest lead that tells the sentence's fact and tolls again, and adds to them."""
        pairs = self._pairs
        leads = (at for at in self._retelling(index) if at in self.leads)
        whole = (at for at in leads if pairs.statement(at).has_tolls_of(pairs.statement(index)))
        return max((at for at in whole if pairs[index, at].supports <= LIKELY), default=None)

    def _find_chances(self, index: int) -> dict[int, float]:
        return {at: self._pairs[at, index].overtakes for at in self._later(index)}

    def _find_later(self, index: int) -> list[int]:
        """The later sentences that may bear on this one, the likeliest update by words first.

        An update may share no word with what it overtakes, as in `The toll rose to 87`.
        """
        pairs = self._pairs
        if not pairs.source(index).date:
            return []
        sorts = [pairs.peers(index)]
        if pairs.overlap.depth[index] < HEAD or index in self.leads:
            sorts.append(self.leads)
        if tolls := pairs.statement(index).tolls:
            sorts.append([at for at in self.tolls if tolls.keys() & pairs.statement(at).tolls])
        # Articles are in order of time, so following successors always ends.
        later = ([at for at in own if at > index and pairs.is_later(at, index)] for own in sorts)
        found = [*dict.fromkeys(at for own in later for at in own[:MOST_COMPARED])]
        chances = dict(zip(found, pairs.judged([(at, index) for at in found]), strict=True))
        return sorted(found, key=lambda at: -chances[at].overtakes)

    @cached_property
    def leads(self) -> list[int]:
        return lead_sentences(self._pairs.overlap.text, self._pairs.is_prose)

    @cached_property
    def tolls(self) -> list[int]:
        """The sentences of articles' heads that give a toll, the latest first."""
        pairs = self._pairs
        heads = (at for at, depth in enumerate(pairs.overlap.depth.tolist()) if depth < HEAD)
        return [at for at in heads if pairs.is_prose[at] and pairs.statement(at).tolls][::-1]
