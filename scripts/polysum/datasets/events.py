"""Articles put together as an event."""

import logging
from collections.abc import Sequence
from dataclasses import replace

from polysum.core.records import Article, Event, with_unique_names
from polysum.ingest.parsing import warn_of_bad_date
from polysum.readers.common.checks import check_count
from polysum.text.detection import are_alike, detect_language
from polysum.text.languages import language_name

logger = logging.getLogger(__name__)


def build_event(name: str, language: str, articles: Sequence[Article]) -> Event:
    """The dated articles are put in order of time. An undated one keeps its place among them."""
    check_count(name, language, len(articles))
    own = with_unique_names(replace(article, story="") for article in articles)
    for article in own:
        _warn_if_mislabelled(article)
        warn_of_bad_date(article)
    dated = iter(sorted((a for a in own if a.date), key=lambda a: a.moment))
    return Event(name, language, tuple(next(dated) if a.date else a for a in own))


def _warn_if_mislabelled(article: Article) -> None:
    found = detect_language(" ".join(sentence.text for sentence in article.sentences))
    if found and not are_alike(found, article.language):
        logger.warning(
            "%s: is given as %s, but reads more like %s.",
            *(article.origin, language_name(article.language), language_name(found)),
        )
