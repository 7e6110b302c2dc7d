"""Snowball stems, for the languages that have them."""

import logging
from collections.abc import Sequence
from functools import cache

import Stemmer

from polysum.text.languages import language_name, resource_code

logger = logging.getLogger(__name__)


def stems(tokens: Sequence[str], language: str) -> list[str]:
    stemmer = _stemmer(language)
    if stemmer is None:
        return list(tokens)
    # The Greek stemmer strips a few short words to nothing.
    return [stem or token for token, stem in zip(tokens, stemmer.stemWords(tokens), strict=True)]


@cache
def _stemmer(language: str) -> Stemmer.Stemmer | None:
    try:
        return Stemmer.Stemmer(resource_code(language))
    except KeyError:
        logger.info("%s has no stemmer, so its words are compared whole.", language_name(language))
        return None
