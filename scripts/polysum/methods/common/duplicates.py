"""Events that share an article, and so count as one wherever references are held out."""

import logging
from collections.abc import Iterable
from dataclasses import replace

from polysum.core.records import Event

logger = logging.getLogger(__name__)


def duplicate_groups(events: Iterable[Event]) -> dict[str, frozenset[str]]:
    """For each event's name, that and the names of all that it is joined to by copies."""
    from scipy.cluster.hierarchy import DisjointSet  # Only systems that learn need wait for these.

    from polysum.stories.copies import find_originals

    pile = [replace(a, story=e.name) for e in events for a in e.articles]
    joined = DisjointSet(own.story for own in pile)
    for own, original in zip(pile, find_originals(pile) if pile else [], strict=True):
        joined.merge(own.story, pile[original].story)
    return {name: frozenset(names) for names in joined.subsets() for name in names}


def warn_of_duplicates(groups: Iterable[frozenset[str]]) -> None:
    for names in sorted(sorted(names) for names in set(groups) if len(names) > 1):
        logger.warning("Events %s: share an article, so are held out together.", ", ".join(names))
