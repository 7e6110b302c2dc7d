"""What is new to the reader, and what to remember after a run. These functions are pure."""

import hashlib
from collections import defaultdict
from collections.abc import Sequence
from dataclasses import dataclass, field, replace
from typing import NamedTuple

from polysum.briefing.edits import address_of
from polysum.briefing.sightings import Seen, Sighting, moment_of, place_of
from polysum.core.records import Article, with_unique_names
from polysum.stories.copies import find_originals

# A story ends this many days after the run that last added to it, and a single article sooner.
STORY_DAYS, SINGLE_DAYS = 30, 7
# A story keeps the text of this many read articles.
KEPT_A_STORY = 60
# An article counts as read until it has been in no pile for this long.
SEEN_DAYS = 400


class Kept(NamedTuple):
    """An article whose text is kept, and the day of the run that added it."""

    article: Article
    day: int


@dataclass(frozen=True)
class Memory:
    # Only the sightings that share a text or a place with the pile or a kept article are needed.
    sightings: Sequence[Sighting] = ()
    # The oldest comes first. An unread one was hidden by an option, and waits to be told.
    kept: Sequence[Kept] = ()


@dataclass(frozen=True)
class Comparison:
    # The pile's articles. Each has `is_read`, and its `story` if it belongs to a live one.
    pile: list[Article]
    # The articles to group, uniquely named: kept ones, and the pile's unless their story ended.
    live: list[Article]
    # The pile's articles that have a text that was read before, at a new address.
    reprints: list[Article]


@dataclass(frozen=True)
class Told:
    """What an edition told its reader. Articles are named as in `Comparison.live`."""

    whole: set[str] = field(default_factory=set)
    # A query hid some of the sentences of these.
    partly: set[str] = field(default_factory=set)
    # From each earlier version to the edit that was told in its place.
    replaced: dict[str, str] = field(default_factory=dict)


def compare(pile: Sequence[Article], memory: Memory, query: str, today: int) -> Comparison:
    """Marks each article of the pile as new or read. One that is already marked stays read."""
    seen = Seen(memory.sightings, pile, query, today)
    is_new = [not own.is_read and seen.is_new(own) for own in pile]
    news = [own for own, new in zip(pile, is_new, strict=True) if new]
    # A text that is news again must not be compared with its own earlier copy.
    again = {own.digest for own in news if seen.has_text(own)}
    kept = [
        own
        for own in _in_play(memory.kept, news, today)
        if not (own.is_read and own.digest in again)
    ]
    kept = _without_replaced_unread(kept, pile)
    stories = {own.digest: own.story for own in kept}
    stored = {_key(own): own for own, _ in memory.kept}

    def marked(article: Article, new: bool) -> Article:
        if new and article.digest in again and not seen.is_reverted(article):
            return replace(article, story=_own_story(article))
        # A read article keeps its stored date, so that a restamped one cannot outrank an update.
        first = stored.get(_key(article), article) if not new else article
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
    by_name = {own.name: own for own in grouped}
    scopes = dict.fromkeys(told.partly, query) | dict.fromkeys(told.whole, "")
    sightings = Seen(memory.sightings, pile, query, today).updated(
        # The pile's own dates are recorded, so that one that creeps on is not taken for a reissue.
        read=(own for own, marked in zip(pile, comparison.pile, strict=True) if marked.is_read),
        told=[(own, scopes[own.name]) for own in grouped if own.name in scopes],
        replaced=((by_name[old], by_name[new]) for old, new in told.replaced.items()),
    )
    last_seen = defaultdict[str, int](int)
    for own in (own for own in (*memory.sightings, *sightings) if not own.query):
        last_seen[own.digest] = max(last_seen[own.digest], own.day)
    live = _live(memory.kept, today)
    kept = {_key(own.article): own for own in memory.kept if not grouped or own not in live}
    days = {(_key(own), own.is_read): day for own, day in memory.kept}
    for article in sorted(grouped, key=lambda own: own.moment):
        is_read = article.name in told.whole or (article.is_read and article.digest in last_seen)
        day = days.get((_key(article), is_read), today)
        kept[_key(article)] = Kept(replace(article.as_read, is_read=is_read), day)
        if told.replaced.get(article.name) in told.whole:
            del kept[_key(article)]
    in_order = sorted(kept.values(), key=lambda own: own.day)
    live = _live(in_order, today)

    # While its source still carries an article, its text is needed to tell an edit of it.
    def is_carried(own: Article) -> bool:
        return own.is_read and today - last_seen[own.digest] <= SINGLE_DAYS

    return Memory(sightings, [own for own in in_order if own in live or is_carried(own.article)])


def _live(kept: Sequence[Kept], today: int) -> set[Kept]:
    """The first and the recent articles of the stories that have not ended."""
    stories = defaultdict[str, list[Kept]](list)
    for own in kept:
        stories[own.article.story].append(own)
    found = set[Kept]()
    for members in stories.values():
        if today - members[-1].day <= (STORY_DAYS if len(members) > 1 else SINGLE_DAYS):
            # Old reports go, or each long story would slow every later run. The first dates it.
            recent = [own for own in members if today - own.day <= STORY_DAYS]
            found.update([own for own in members if own.article.is_read][:1])
            found.update([own for own in recent if own.article.is_read][1 - KEPT_A_STORY :])
            found.update(own for own in recent if not own.article.is_read)
    return found


def _in_play(kept: Sequence[Kept], news: Sequence[Article], today: int) -> list[Article]:
    """Those of live stories, and any other that a new article may be an edit of."""

    def traits(own: Article) -> set[object]:
        return {place_of(own), (own.outlet, own.headline), (own.outlet, own.sentences[0].text)}

    live, edited = _live(kept, today), set[object]().union(*map(traits, news))
    return [
        own.article for own in kept if own in live or not edited.isdisjoint(traits(own.article))
    ]


def _without_replaced_unread(kept: Sequence[Article], pile: Sequence[Article]) -> list[Article]:
    """An unread article need not be told once the pile has another version of it at its address."""
    texts, at_address = (
        {own.digest for own in pile},
        {place_of(own): own for own in pile if own.url},
    )

    def is_replaced(old: Article) -> bool:
        new = at_address.get(place_of(old))
        return bool(
            new and (new.headline == old.headline or set(find_originals([old, new])) != {0, 1})
        )

    return [own for own in kept if own.is_read or own.digest in texts or not is_replaced(own)]


def _own_story(article: Article) -> str:
    """A reissued notice starts a story of its own, so that the old story cannot make it known."""
    about = f"{article.digest} {place_of(article)} {moment_of(article)}"
    return hashlib.sha256(about.encode()).hexdigest()[:8]


def _key(article: Article) -> tuple[str, str]:
    return article.digest, address_of(article)
