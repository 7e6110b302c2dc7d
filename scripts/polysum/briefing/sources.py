"""A story's articles as sources: which are independent, and what each has for the reader."""

from collections import defaultdict
from collections.abc import Iterable, Sequence

from polysum.briefing.versions import as_still_known, news_in, standing_for, versions
from polysum.core.records import Event
from polysum.stories.clipping import Clipping
from polysum.stories.copies import find_originals

# A summary weighs at most this many articles of one language.
MOST_ARTICLES = 40


class Witnesses:
    def __init__(self, members: Sequence[Clipping]) -> None:
        self.id = members[0].story
        self.members = sorted(members, key=_in_time)
        copies = defaultdict(list)
        for own, longest in zip(self.members, find_originals(self.members), strict=True):
            copies[longest].append(own)
        self._original: dict[str, Clipping] = {}
        self._source: dict[str, object] = {}
        # Each text once: as the reader has yet to see it, as they have, and what of that holds.
        self.new: list[Clipping] = []
        self.read: list[Clipping] = []
        self.known: list[Clipping] = []
        for same in copies.values():
            self._add(same)

    def _add(self, copies: Sequence[Clipping]) -> None:
        original, publishers = standing_for(copies), {own.publisher for own in copies}
        # An agency's text is a source of its own, beside the outlets that print it.
        source = original.publisher if len(publishers) == 1 and original.publisher else original
        for own in copies:
            self._original[own.article.name], self._source[own.article.name] = original, source
        read, unread = ([own for own in copies if own.is_read == is_so] for is_so in (True, False))
        new = list(filter(None, (news_in(own, read) if read else own for own in unread)))
        self.new += versions(new)
        self.read += (old := versions(read))
        self.known += [as_still_known(own, new) for own in old]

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
    own = sorted(
        (c for c in clippings if c.language == language and c.article.sentences), key=_in_time
    )
    del own[MOST_ARTICLES // 4 : -(MOST_ARTICLES - MOST_ARTICLES // 4)]
    return Event("story", language, tuple(c.article for c in own))


def _in_time(clipping: Clipping) -> tuple[object, ...]:
    """What was read comes before what is new, where no date says otherwise."""
    own = clipping.article
    return own.moment, not clipping.is_read, -len(own.sentences), clipping.key, own.name
