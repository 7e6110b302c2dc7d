"""A story's articles as sources: which are independent, and what a reprint adds to its original."""

from collections import defaultdict
from collections.abc import Iterable, Sequence
from dataclasses import replace

from polysum.core.records import Event, Sentence
from polysum.methods.coverage.claims import claim_of
from polysum.methods.coverage.updates import ALIKE, differ
from polysum.stories.clipping import Clipping
from polysum.stories.copies import find_originals
from polysum.text.tokens import tokenize

# A summary weighs at most this many articles of one language.
MOST_ARTICLES = 40
# A new copy of a read article is news if it adds this many words, which a credit line does not.
ADDED_WORDS = 30


class Witnesses:
    def __init__(self, members: Sequence[Clipping]) -> None:
        self.id = members[0].story
        self.members = sorted(members, key=_in_time)
        pairs = zip(self.members, find_originals(self.members), strict=True)
        self._original = {own.article.name: self.members[at] for own, at in pairs}
        copies = defaultdict(list)
        for own in self.members:
            copies[self._original[own.article.name]].append(own)
        self._source: dict[str, object] = {}
        # Each text once, as the reader has yet to see it, and as they have.
        self.new: list[Clipping] = []
        self.read: list[Clipping] = []
        for original, same in copies.items():
            # An agency's text is a source of its own, beside the outlets that print it.
            outlets = {own.outlet.casefold() for own in same}
            source = outlets.pop() if len(outlets) == 1 and original.outlet else original
            self._source |= {own.article.name: source for own in same}
            read = [own for own in same if own.is_read]
            self.read += _versions(read)
            self.new += _versions([own for own in same if not own.is_read and _adds(own, read)])

    def copy_of(self, clipping: Clipping) -> str | None:
        original = self._original[clipping.article.name]
        return None if original is clipping else original.article.name

    def count(self, names: Iterable[str]) -> int:
        """How many independent sources these articles have."""
        return len({self._source[name] for name in names})

    def weight(self, clippings: Sequence[Clipping]) -> tuple[int, int]:
        """Sources and further languages first, then different texts."""
        names, languages = [c.article.name for c in clippings], {c.language for c in clippings}
        return self.count(names) + len(languages) - 1, len({self._original[n] for n in names})


def event_of(clippings: Iterable[Clipping], language: str) -> Event:
    """Of a long story, the first few articles and the latest."""
    own = sorted((c for c in clippings if c.language == language), key=_in_time)
    del own[MOST_ARTICLES // 4 : -(MOST_ARTICLES - MOST_ARTICLES // 4)]
    return Event("story", language, tuple(c.article for c in own))


def _in_time(clipping: Clipping) -> tuple[object, ...]:
    """What was read comes before what is new, where no date says otherwise."""
    return clipping.article.moment, not clipping.is_read, clipping.key, clipping.article.name


def _versions(copies: Sequence[Clipping]) -> list[Clipping]:
    """The longest, and of each other copy only the sentences that state something else."""
    kept = sorted(copies, key=lambda own: -len(own.article.body))[:1]
    for own in copies:
        if changed := _changed(own, kept):
            kept.append(replace(own, article=replace(own.article, sentences=changed)))
    return kept


def _adds(new: Clipping, read: Sequence[Clipping]) -> bool:
    if not read or _changed(new, read):
        return True
    unmatched = (sentence for sentence, _, dice in _matches(new, read) if dice < ALIKE)
    return sum(len(tokenize(sentence.text)) for sentence in unmatched) >= ADDED_WORDS


def _changed(copy: Clipping, others: Sequence[Clipping]) -> tuple[Sentence, ...]:
    found = []
    for sentence, match, dice in _matches(copy, others):
        new, old = claim_of(sentence.text, copy.language), claim_of(match, copy.language)
        has_new_toll = any(figure.toll and figure.value not in old.values for figure in new.figures)
        if has_new_toll or (dice >= ALIKE and differ(old, new, dice)):
            found.append(sentence)
    return tuple(found)


def _matches(copy: Clipping, others: Sequence[Clipping]) -> Iterable[tuple[Sentence, str, float]]:
    """Each sentence that the others lack, with the likest of theirs and Dice's share."""
    texts = {sentence.text for other in others for sentence in other.article.sentences}
    lacking = [sentence for sentence in copy.article.sentences if sentence.text not in texts]
    theirs = {text: set(tokenize(text)) for text in texts} if lacking else {}
    for sentence in lacking:
        own = set(tokenize(sentence.text))
        shares = (
            (2 * len(own & t) / max(len(own) + len(t), 1), text) for text, t in theirs.items()
        )
        dice, match = max(shares)
        yield sentence, match, dice
