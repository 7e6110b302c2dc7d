"""Which texts the reader has seen, and when one of them is news again. All of it is pure."""

import hashlib
import re
from collections import Counter, defaultdict
from collections.abc import Iterable, Sequence
from dataclasses import dataclass, replace

from polysum.briefing.edits import address_of, has_own_address
from polysum.core.records import Article

DAY = 86400
# The same words are a new notice when they are dated this many days after their last sighting: at a
# new address of their publisher, anywhere else at that publisher, and at another one.
NEW_ADDRESS_DAYS, SAME_PUBLISHER_DAYS, OTHER_PUBLISHER_DAYS = 0.8, 7, 30


@dataclass(frozen=True)
class Sighting:
    """The reader has been told of one text at one place."""

    digest: str
    place: str
    # It is empty if they were told all of the article. Otherwise it is read only for this query.
    query: str
    publisher: str
    # The article's latest date in seconds since 1970, if it has one.
    moment: float | None
    # The last day on which it was in a pile, and how many copies of it that pile had at this place.
    day: int
    copies: int = 1
    # The digest of the text that the reader has since been told in its place.
    replaced_by: str | None = None


def place_of(article: Article) -> str:
    """A hash of where it stands: at an address, or else under a name at its outlet."""
    where = address_of(article) or f"{article.outlet}\n{article.given_name}"
    return hashlib.sha256(where.encode()).hexdigest()[:16]


def moment_of(article: Article) -> float | None:
    return article.moment.timestamp() if article.date else None


class Seen:
    """The reader's sightings, as they bear on one pile and one query."""

    def __init__(
        self, sightings: Iterable[Sighting], pile: Sequence[Article], query: str, today: int
    ) -> None:
        self._all = {(own.digest, own.place, own.query): own for own in sightings}
        self._query, self._today = query, today
        self._copies = Counter((article.digest, place_of(article)) for article in pile)
        self._in_pile = defaultdict[str, list[Article]](list)
        for article in pile:
            self._in_pile[article.digest].append(article)
        # By digest and place. The query's own sighting comes last, and so overrules the other.
        self._of_text = defaultdict[str, dict[str, Sighting]](dict)
        for own in sorted(self._all.values(), key=lambda own: own.query):
            if own.query in ("", query):
                self._of_text[own.digest][own.place] = own

    def has_text(self, article: Article) -> bool:
        return bool(self._of_text[article.digest])

    def has_moved(self, article: Article) -> bool:
        """Whether its text was seen only at other places. 0.2.0 recorded no places."""
        places = self._of_text[article.digest].keys()
        return bool(places) and places.isdisjoint(["", place_of(article)])

    def is_new(self, article: Article) -> bool:
        return not self.has_text(article) or self.is_reverted(article) or self._is_reissued(article)

    def is_reverted(self, article: Article) -> bool:
        """Whether its outlet replaced this text by another, and has now gone back to it."""
        same = self._of_text[article.digest]
        here = [same[place]] if (place := place_of(article)) in same else same.values()
        return any(
            own.replaced_by and own.publisher == article.publisher and self._is_back(article, own)
            for own in here
        )

    def _is_back(self, article: Article, earlier: Sighting) -> bool:
        successor, moment = earlier.replaced_by or "", moment_of(article)
        told = [own.moment for own in self._of_text[successor].values()]
        beside = [moment_of(own) for own in self._in_pile[successor]]
        if any(_is_before(moment, other) for other in told + beside):
            return False  # It is an old copy, from a stale mirror or a folder of downloads.
        # Beside its successor, it must show that it came later: by its date, or as a further copy.
        has_new_date = any(_is_before(earlier.moment, other) for other in told)
        return (
            not beside
            or has_new_date
            or self._copies[earlier.digest, earlier.place] > earlier.copies
        )

    def _is_reissued(self, article: Article) -> bool:
        """Whether it is dated so long after every sighting of its text that it is a new notice."""
        place, moment = place_of(article), moment_of(article)

        def is_long_after(earlier: Sighting) -> bool:
            if moment is None or earlier.moment is None:
                return earlier.place != place and self._today - earlier.day > OTHER_PUBLISHER_DAYS
            if not article.publisher or earlier.publisher != article.publisher:
                return moment - earlier.moment >= OTHER_PUBLISHER_DAYS * DAY
            is_elsewhere = article.url and earlier.place != place
            return (
                moment - earlier.moment
                >= (NEW_ADDRESS_DAYS if is_elsewhere else SAME_PUBLISHER_DAYS) * DAY
            )

        return all(map(is_long_after, self._of_text[article.digest].values()))

    def updated(
        self,
        read: Iterable[Article],
        told: Sequence[tuple[Article, str]],
        replaced: Iterable[tuple[Article, Article]],
    ) -> list[Sighting]:
        """The sightings that a run adds or changes.

        `read` has the pile's read articles, `told` each told article with the query that cut it, if
        any, and `replaced` each earlier version with the edit that was told in its place.
        """
        found = dict(self._all)
        for article in read:
            same = self._of_text[article.digest].values()
            is_whole = article.is_read or any(not own.query for own in same)
            self._note(found, article, "" if is_whole else self._query)
        for article, query in told:
            self._note(found, article, query)
        scopes = {article.digest: query for article, query in told}
        at_place = {place_of(own): own for own, _ in told if _has_fixed_place(own)}
        successors = {(old.digest, place_of(old)): new.digest for old, new in replaced}
        renewed = {old: new for (old, _), new in successors.items()}
        for own in list(found.values()):
            new = successors.get((own.digest, own.place)) or renewed.get(own.replaced_by or "")
            if (other := at_place.get(own.place)) and self._has_given_way(own, other):
                new = other.digest
            if new := None if own.digest in scopes else new:
                query = own.query or scopes[new]
                found[own.digest, own.place, query] = replace(own, query=query, replaced_by=new)
        for own in [own for own in found.values() if own.digest in scopes]:
            if scopes[own.digest] in ("", own.query):
                found[own.digest, own.place, own.query] = replace(own, replaced_by=None)
        return [own for key, own in found.items() if self._all.get(key) != own]

    def _note(
        self, found: dict[tuple[str, str, str], Sighting], article: Article, query: str
    ) -> None:
        key = article.digest, place_of(article), query
        before = found.get(key)
        moments = moment_of(article), before.moment if before else None
        latest = max((own for own in moments if own is not None), default=None)
        successor = before.replaced_by if before else None
        found[key] = Sighting(
            *key, article.publisher, latest, self._today, self._copies[key[:2]], successor
        )

    def _has_given_way(self, earlier: Sighting, new: Article) -> bool:
        """Whether an earlier text at the new article's place has gone, or is dated before it."""
        is_gone = not self._in_pile[earlier.digest]
        return is_gone or bool(earlier.replaced_by) or _is_before(earlier.moment, moment_of(new))


def _has_fixed_place(article: Article) -> bool:
    """An entry with no address is named by its position in its feed, which changes."""
    return has_own_address(article) if article.url else not re.search(r"/\d+$", article.given_name)


def _is_before(one: float | None, other: float | None) -> bool:
    """Some feeds date every entry with the time of the request, so a minute makes no difference."""
    return one is not None and other is not None and one + 60 <= other
