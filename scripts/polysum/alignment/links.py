"""The links table: every article against its namesakes in the event's other languages."""

import logging
from collections import defaultdict
from collections.abc import Iterator, Mapping
from itertools import combinations

from polysum.alignment.evidence import Comparison, Side
from polysum.alignment.search import Link, best_links
from polysum.documents import Event
from polysum.stored import Key
from polysum.tables import Row

logger = logging.getLogger(__name__)


def align_events(events: Mapping[Key, Event]) -> list[Row]:
    versions = defaultdict(list)
    for event in sorted(events.values(), key=lambda event: (event.name, event.language)):
        versions[event.name].append(event)
    return [row for name in versions for row in _align_event(name, versions[name])]


def _align_event(name: str, versions: list[Event]) -> Iterator[Row]:
    sides = {event.language: Side(event) for event in versions}
    for source, target in combinations(sides, 2):
        for article, links in align_sides(sides[source], sides[target]).items():
            for link in links:
                yield {
                    "event": name,
                    "article": article,
                    "source": source,
                    "target": target,
                    "source_positions": list(link.source),
                    "target_positions": list(link.target),
                }


def align_sides(source: Side, target: Side) -> dict[str, list[Link]]:
    names = sorted(source.articles.keys() & target.articles.keys())
    if not names:
        return {}
    comparison = Comparison(source, target)
    return {name: best_links(source.articles[name], target.articles[name], comparison) for name in names}
