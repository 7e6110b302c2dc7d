"""A story's articles as sources: which are independent, and what each has for the reader."""

from collections import defaultdict
from collections.abc import Iterable, Sequence

from polysum.briefing.edits import earlier_versions, edits
from polysum.briefing.records import Edit
from polysum.briefing.versions import as_still_known, news_in, representative, versions
from polysum.core.records import Article, Event
from polysum.stories.copies import find_originals

# A summary considers at most this many articles of one language.
MOST_ARTICLES = 40


class StorySources:
    def __init__(self, members: Sequence[Article]) -> None:
        self.id = members[0].story
        self.members = sorted(members, key=_chronological)
        copies = defaultdict(list)
        originals = find_originals(self.members)
        for own, longest in zip(self.members, originals, strict=True):
            copies[longest].append(own)
        self._original: dict[str, Article] = {}
        self._source: dict[str, object] = {}
        # These hold each text once, however many copies it has. `new` is unread, and `known` is
        # `read` without the sentences that an edit has since replaced.
        self.new: list[Article] = []
        self.read: list[Article] = []
        self.known: list[Article] = []
        # By the name of an unread article: the read versions that it replaces, and its edits.
        self.replaced: dict[str, list[Article]] = {}
        self.edits: dict[str, list[Edit]] = {}
        self._find_edits(originals)
        for same in copies.values():
            self._add(same)

    def _find_edits(self, originals: Sequence[int]) -> None:
        pairs = list(zip(self.members, originals, strict=True))
        read = [own for own in self.members if own.is_read]
        for article, original in (pair for pair in pairs if not pair[0].is_read):
            is_copy = [other == original for own, other in pairs if own.is_read]
            if earlier := earlier_versions(article, read, is_copy):
                self.replaced[article.name] = earlier
                self.edits[article.name] = list(edits(article, earlier[-1]))

    def _add(self, copies: Sequence[Article]) -> None:
        original, publishers = representative(copies), {own.publisher for own in copies}
        # An agency's text is a source of its own, beside the outlets that print it.
        source = (
            original.publisher if len(publishers) == 1 and original.publisher else (original.name,)
        )
        for own in copies:
            self._original[own.name], self._source[own.name] = original, source
        read, unread = ([own for own in copies if own.is_read == is_so] for is_so in (True, False))
        new = list(filter(None, (self._news_in(own, read) for own in unread)))
        self.new += (distinct := versions(new))
        # An edit is told even where another copy represents its text.
        told = {own.name for own in distinct}
        self.new += [own for own in new if own.name not in told and self.edits.get(own.name)]
        self.read += (old := versions(read))
        self.known += [as_still_known(own, new) for own in old]

    def _news_in(self, copy: Article, read: Sequence[Article]) -> Article | None:
        """An edit is compared only with the version before it, as it may undo an earlier edit."""
        outdated = {own.name for own in self.replaced.get(copy.name, [])[:-1]}
        read = [own for own in read if own.name not in outdated]
        found = news_in(copy, read) if read else copy
        return found or (copy if self.edits.get(copy.name) else None)

    def whole(self, article: Article) -> Article:
        """The article as it was before it was cut to its new sentences."""
        return next(own for own in self.members if own.name == article.name)

    def copy_of(self, article: Article) -> str | None:
        original = self._original[article.name]
        return None if original is article else original.name

    def count(self, names: Iterable[str]) -> int:
        """How many independent sources these articles have."""
        return len({self._source[name] for name in names})

    def source_of(self, article: Article) -> object:
        """A key for its independent source. A publisher has the same one in every story."""
        return self._source[article.name]


def event_of(articles: Iterable[Article], language: str) -> Event:
    """The articles in one language. A long story keeps its first few and its latest."""
    own = sorted(
        (c for c in articles if c.language == language and c.sentences), key=_chronological
    )
    del own[MOST_ARTICLES // 4 : -(MOST_ARTICLES - MOST_ARTICLES // 4)]
    return Event("story", language, tuple(own))


def _chronological(article: Article) -> tuple[object, ...]:
    """A sort key by date, with undated articles first. On one date, read ones come first."""
    return (
        article.moment,
        not article.is_read,
        -len(article.sentences),
        article.digest,
        article.name,
    )
