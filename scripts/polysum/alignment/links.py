"""The links table: every article against its namesakes in the event's other languages."""

import logging
from collections import defaultdict
from collections.abc import Iterator, Mapping
from itertools import combinations
from textwrap import shorten

from polysum.alignment.evidence import Comparison, Side
from polysum.alignment.search import Link, best_links
from polysum.core.records import Event, Key
from polysum.core.tables import Row

logger = logging.getLogger(__name__)

# The log odds above which an article, or an event as a whole, counts as translated.
_TRANSLATED = 2.0
# In a translated event, the mean log odds a link down to which an article is a free translation.
_FREELY_TRANSLATED = -0.5


def align_events(events: Mapping[Key, Event]) -> list[Row]:
    """Rows of `tables.LINKS`. Those of an event depend on no other event."""
    versions = defaultdict(list)
    for name, language in sorted(events):
        versions[name].append(events[name, language])
    return [row for name, found in versions.items() for row in _align_event(name, found)]


def _align_event(name: str, versions: list[Event]) -> Iterator[Row]:
    if len(versions) == 1:
        return
    sides = {event.language: Side(event) for event in versions}
    unrelated = defaultdict(list)
    for source, target in combinations(sides, 2):
        paths = _best_paths(sides[source], sides[target])
        translations = _translations(paths)
        for article, links in paths.items():
            if article in translations:
                place = {"event": name, "article": article, "source": source, "target": target}
                yield from (place | _columns(link) for link in links)
            else:
                unrelated[article].append(f"{source}-{target}")
    if unrelated:
        listed = ", ".join(f"{article} ({' '.join(pairs)})" for article, pairs in unrelated.items())
        logger.warning(
            "Event %s, %s: share a name but do not read as translations, so are not aligned",
            name,
            shorten(listed, 400),
        )


def _best_paths(source: Side, target: Side) -> dict[str, list[Link]]:
    names = sorted(source.articles.keys() & target.articles.keys())
    if not names:
        return {}
    comparison = Comparison(source, target)
    return {
        name: best_links(source.articles[name], target.articles[name], comparison) for name in names
    }


def _translations(paths: Mapping[str, list[Link]]) -> set[str]:
    odds = {name: sum(link.log_odds for link in links) for name, links in paths.items()}
    if sum(odds.values()) > _TRANSLATED:
        return {name for name in paths if odds[name] > _FREELY_TRANSLATED * len(paths[name])}
    return {name for name in paths if odds[name] > _TRANSLATED}


def _columns(link: Link) -> Row:
    return {
        "source_positions": list(link.source),
        "target_positions": list(link.target),
        "probability": round(link.probability, 3),
    }
