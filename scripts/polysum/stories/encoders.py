"""Which encoder a pile gets, if any."""

import logging
from collections.abc import Sequence

from polysum.core.errors import PolysumError
from polysum.core.records import Article
from polysum.models import hub
from polysum.models.encoder import DEFAULT_ENCODER, SentenceEncoder

logger = logging.getLogger(__name__)

UNGROUPED = "Each language was grouped by itself."


def choose_encoder(
    name: str | None, articles: Sequence[Article], notes: list[str]
) -> SentenceEncoder | None:
    """An encoder that the user named must load. If the default one cannot, a note says so."""
    if name is not None:
        return None if hub.is_none(name) else SentenceEncoder(name)
    if len({article.language for article in articles}) < 2:
        return None
    note = cause = f"For stories across languages, install polysum[multilingual]: {hub.INSTALL}."
    if hub.is_installed():
        try:
            encoder = SentenceEncoder(DEFAULT_ENCODER)
            encoder.encode([article.opening for article in articles])
            return encoder
        except PolysumError as error:
            # The cause may name a local path, which a briefing must not show.
            note, cause = "The multilingual model could not be loaded.", str(error)
    notes.append(f"{UNGROUPED} {note}")
    logger.warning("%s %s", UNGROUPED, cause)
    return None
