"""Which encoder a pile gets, if any."""

import logging
from collections.abc import Sequence

from polysum.core.errors import PolysumError
from polysum.core.records import Article
from polysum.models import hub
from polysum.models.encoder import DEFAULT_ENCODER, SentenceEncoder

logger = logging.getLogger(__name__)

NONE = "none"


def choose_encoder(
    name: str | None, articles: Sequence[Article], notes: list[str]
) -> SentenceEncoder | None:
    """A named one must work. Without the default one, a mixed pile only gains a note."""
    if name is not None:
        return None if name.lower() == NONE else SentenceEncoder(name)
    if len({article.language for article in articles}) < 2:
        return None
    cause = f"For stories across languages, install polysum[multilingual]: {hub.INSTALL}."
    if hub.is_installed():
        try:
            encoder = SentenceEncoder(DEFAULT_ENCODER)
            encoder.encode([article.opening for article in articles])
            return encoder
        except PolysumError as error:
            cause = str(error)
    notes.append(f"Each language was grouped by itself. {cause}")
    logger.warning("%s", notes[-1])
    return None
