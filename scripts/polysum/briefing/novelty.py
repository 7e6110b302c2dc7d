"""What is new to the reader, and what to remember after a run. These functions are pure."""

import hashlib
from collections import defaultdict
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass, field, replace
from typing import NamedTuple

from polysum.briefing.edits import has_own_address
from polysum.core.records import Article, with_unique_names

DAY = 86400
# A story ends this many days after the run that last added to it, and a single article sooner.
STORY_DAYS, SINGLE_DAYS = 30, 7
# A story keeps the text of this many read articles.
KEPT_A_STORY = 60
# An article counts as read until it has been in no pile for this long.
SEEN_DAYS = 400
# The same words are news again when they are dated this many days later. Where their own publisher
# gives them a new address, fewer days are enough.
REISSUED_DAYS, REPUBLISHED_DAYS = 30, 1
# Some feeds date every entry with the time of the request, so dates this close count as equal.
_SAME_SECONDS = 60


@dataclass(frozen=True)
class Sighting:
    """The reader has been told of one text at one place."""

    digest: str
    place: str
    # It is empty if they were told all of the article. Otherwise it is read only for this query.
    query: str
    publisher: str
    # The article's date in seconds since 1970, if it has one.
    moment: float | None
    # The last day on which it was in a pile.
    day: int
    # The texts that a place holds now have the highest number among its sightings.
    version: int


class Kept(NamedTuple):
    """An article of a live story, and the day of the run that added it."""

    article: Article
    day: int


@dataclass(frozen=True)
class Memory:
    # It needs only those that share a text or a place with the pile or with a kept article.
    sightings: Sequence[Sighting] = ()
    # The oldest comes first. An unread one was hidden by an option, and waits to be told.
    kept: Sequence[Kept] = ()


@dataclass(frozen=True)
class Comparison:
    # The pile's articles. Each has `is_read`, and its `story` if it belongs to a live one.
    pile: list[Article]
    # The articles to group, with unique names: the pile's but for ended stories, and kept ones.
    live: list[Article]
    # The pile's articles that have a text that was read before, at a new address.
    reprints: list[Article]


@dataclass(frozen=True)
class Told:
    """What an edition told its reader. Articles are named as in `Comparison.live`."""

    whole: set[str] = field(default_factory=set)
    # A query hid some of the sentences of these.
    partly: set[str] = field(default_factory=set)
    # These earlier versions were replaced by an edit that was told whole.
    replaced: set[str] = field(default_factory=set)


def place_of(article: Article) -> str:
    """A hash of where it stands: at an address of its outlet, or else in a file."""
    where = f"{article.outlet}\n{article.url or article.name.partition('~')[0]}"
    return hashlib.sha256(where.encode()).hexdigest()[:16]


def compare(pile: Sequence[Article], memory: Memory, query: str, today: int) -> Comparison:
    """An article of the pile that is already marked as read stays so."""
    seen = _Seen((own for own in memory.sightings if own.query in ("", query)), pile, today)
    is_new = [not own.is_read and seen.is_new(own) for own in pile]
    # A text that is news again must not be compared with its own earlier copy.
    again = {a.digest for a, new in zip(pile, is_new, strict=True) if new and seen.has_text(a)}
    kept = [own for own, _ in memory.kept if not (own.is_read and own.digest in again)]
    kept = _without_replaced_drafts(kept, pile)
    by_key, stories = {_key(own): own for own in kept}, {own.digest: own.story for own in kept}

    def marked(article: Article, new: bool) -> Article:
        if new and article.digest in again and not seen.is_restored(article):
            return replace(article, story=_own_story(article))
        # A date that a feed moves on, or that was once impossible, does not make old news later.
        first = by_key.get(_key(article), article) if not new else article
        story = stories.get(article.digest, "")
        return replace(article, is_read=not new, story=story, date=first.date, time=first.time)

    articles = list(map(marked, pile, is_new))
    present = set(map(_key, pile))
    live = [own for own in articles if own.story or not (own.is_read and seen.has_text(own))]
    live += [
        replace(own, is_read=own.is_read or not seen.is_new(own))
        for own in kept
        if _key(own) not in present
    ]
    reprints = [own for own in articles if own.is_read and own.url and seen.has_moved(own)]
    return Comparison(articles, with_unique_names(live), reprints)


class _Seen:
    def __init__(self, sightings: Iterable[Sighting], pile: Sequence[Article], today: int) -> None:
        self._today, self._present = today, {article.digest for article in pile}
        self._of_text, self._at_place = (defaultdict[str, list[Sighting]](list) for _ in range(2))
        for own in sightings:
            self._of_text[own.digest].append(own)
            self._at_place[own.place].append(own)

    def has_text(self, article: Article) -> bool:
        return bool(self._of_text[article.digest])

    def has_moved(self, article: Article) -> bool:
        """Whether its text was seen only at other places. 0.2.0 recorded no places."""
        places = {own.place for own in self._of_text[article.digest]}
        return bool(places) and places.isdisjoint(["", place_of(article)])

    def is_new(self, article: Article) -> bool:
        return not self.has_text(article) or self.is_restored(article) or self._is_reissued(article)

    def is_restored(self, article: Article) -> bool:
        """Whether its place went from this text to another, and has now gone back."""
        here, moment = self._at_place[place_of(article)], _moment(article)
        same = [own for own in here if own.digest == article.digest]
        others = [own for own in here if own.digest != article.digest]
        if not (same and others):
            return False
        last = max(same, key=lambda own: own.version)
        if any(_is_before(last.moment, o.moment) and _is_by(o.moment, moment) for o in others):
            return True
        newest = max(own.version for own in others)
        # An old copy may lie beside the newer text, or be served by a stale mirror.
        return newest > last.version and not any(
            own.digest in self._present or _is_before(moment, own.moment)
            for own in others
            if own.version == newest
        )

    def _is_reissued(self, article: Article) -> bool:
        """Whether it is dated so long after every sighting of its text that it is a new notice."""
        place, moment = place_of(article), _moment(article)

        def is_long_after(earlier: Sighting) -> bool:
            is_republished = (
                article.url and earlier.place != place and earlier.publisher == article.publisher
            )
            if moment is None or earlier.moment is None:
                return earlier.place != place and self._today - earlier.day > REISSUED_DAYS
            days = REPUBLISHED_DAYS if is_republished else REISSUED_DAYS
            return moment - earlier.moment >= days * DAY

        return all(map(is_long_after, self._of_text[article.digest]))


def remember(
    memory: Memory,
    pile: Sequence[Article],
    comparison: Comparison,
    grouped: Sequence[Article],
    told: Told,
    query: str,
    today: int,
) -> Memory:
    """The sightings to add or overwrite, and all articles to keep.

    `grouped` is `comparison.live` with a story for each article, or empty if nothing was new.
    """
    scopes = dict.fromkeys(told.partly, query) | dict.fromkeys(told.whole, "")
    news = [(own, scopes[own.name]) for own in grouped if own.name in scopes]
    sightings = _sightings(memory.sightings, pile, comparison, news, query, today)
    if not grouped:
        return Memory(sightings, _unexpired(memory.kept, today))
    in_full = {own.digest for own in [*memory.sightings, *sightings] if not own.query}
    known = {(_key(own), own.is_read): day for own, day in memory.kept}
    kept = {}
    for own in sorted(grouped, key=lambda own: own.moment):
        is_read = own.name in told.whole or (own.is_read and own.digest in in_full)
        if own.name not in told.replaced:
            day = known.get((_key(own), is_read), today)
            kept[_key(own)] = Kept(replace(own, is_read=is_read), day)
    return Memory(sightings, _unexpired(sorted(kept.values(), key=lambda own: own.day), today))


def _sightings(
    earlier: Sequence[Sighting],
    pile: Sequence[Article],
    comparison: Comparison,
    news: Sequence[tuple[Article, str]],
    query: str,
    today: int,
) -> list[Sighting]:
    """One for each article that was told, and a fresh one for each read article of the pile."""
    known = {(own.digest, own.place, own.query): own for own in earlier}
    newest = defaultdict[str, int](int)
    for own in earlier:
        newest[own.place] = max(newest[own.place], own.version)
    in_full = {own.digest for own in earlier if not own.query}
    # The pile's own dates are recorded, so that a date that a feed moves on never jumps.
    read = [
        (own, "" if own.is_read or own.digest in in_full else query)
        for own, marked in zip(pile, comparison.pile, strict=True)
        if marked.is_read
    ]
    changed, found = {place_of(own) for own, _ in news}, dict[tuple[str, str, str], Sighting]()
    for article, scope in [*read, *news]:
        key = article.digest, (place := place_of(article)), scope
        before = found.get(key) or known.get(key)
        version = (
            newest[place] + 1 if place in changed else before.version if before else newest[place]
        )
        moments = _moment(article), before.moment if before else None
        latest = max((own for own in moments if own is not None), default=None)
        found[key] = Sighting(*key, article.publisher, latest, today, version)
    return list(found.values())


def _unexpired(kept: Sequence[Kept], today: int) -> list[Kept]:
    stories: Mapping[str, list[Kept]] = defaultdict(list)
    for own in kept:
        stories[own.article.story].append(own)
    found = []
    for members in stories.values():
        if today - members[-1].day <= (STORY_DAYS if len(members) > 1 else SINGLE_DAYS):
            found += [own for own in members if own.article.is_read][-KEPT_A_STORY:]
            found += [o for o in members if not o.article.is_read and today - o.day <= STORY_DAYS]
    return sorted(found, key=lambda own: own.day)


def _without_replaced_drafts(kept: Sequence[Article], pile: Sequence[Article]) -> list[Article]:
    """An unread article need not be told once the pile has another version of it."""
    texts = {own.digest for own in pile}
    addresses = {(own.outlet, own.url) for own in pile if has_own_address(own)}
    return [
        own
        for own in kept
        if own.is_read or own.digest in texts or (own.outlet, own.url) not in addresses
    ]


def _own_story(article: Article) -> str:
    """A reissued notice starts a story of its own, so that the old story cannot make it known."""
    about = f"{article.digest} {place_of(article)} {_moment(article)}"
    return hashlib.sha256(about.encode()).hexdigest()[:8]


def _key(article: Article) -> tuple[str, str]:
    return article.digest, article.url


def _moment(article: Article) -> float | None:
    return article.moment.timestamp() if article.date else None


def _is_before(one: float | None, other: float | None) -> bool:
    return one is not None and other is not None and one + _SAME_SECONDS <= other


def _is_by(one: float | None, other: float | None) -> bool:
    return one is not None and other is not None and one <= other
