"""Warns of articles and events that one language lacks and its translations have."""

import logging
from collections import defaultdict
from collections.abc import Iterable

from polysum.events.catalog import Document
from polysum.events.names import some_of

logger = logging.getLogger(__name__)


def warn_of_gaps(documents: Iterable[Document]) -> None:
    articles: dict[str, dict[str, set[str]]] = defaultdict(lambda: defaultdict(set))
    events: dict[str, set[str]] = defaultdict(set)
    for document in documents:
        if document.kind == "article":
            articles[document.event][document.language].add(document.name)
            events[document.language].add(document.event)
    for language, missing in _gaps(events).items():
        logger.warning("Events with no articles in %s: %s", language, missing)
    for event, names in articles.items():
        for language, missing in _gaps(names).items():
            logger.warning(
                "Articles of event %s that are missing in %s: %s", event, language, missing
            )


def _gaps(names: dict[str, set[str]]) -> dict[str, str]:
    """What each language lacks, of the languages that have at least half of its names."""
    gaps = {}
    for language, own in names.items():
        alike = [other for other in names.values() if 2 * len(own & other) >= len(own)]
        if missing := set().union(*alike) - own:
            gaps[language] = some_of(sorted(missing))
    return gaps
