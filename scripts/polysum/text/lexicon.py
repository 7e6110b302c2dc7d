"""Stop words and Snowball stems, for the languages that have them."""

import logging
from collections.abc import Sequence
from functools import cache
from pathlib import Path

import Stemmer

from polysum.text.languages import TABLES, language_name, resource_code
from polysum.text.tokens import fold, words

logger = logging.getLogger(__name__)


@cache
def stop_words(language: str) -> frozenset[str]:
    if not has_stop_words(language):
        logger.info(
            "%s has no stop list, so its function words count as content.", language_name(language)
        )
        return frozenset()
    return frozenset(fold(_stop_list(language).read_text(encoding="utf-8")).split())


def has_stop_words(language: str) -> bool:
    return _stop_list(language).is_file()


def _stop_list(language: str) -> Path:
    return TABLES / "stopwords" / f"{resource_code(language)}.txt"


def content_stems(text: str, language: str) -> frozenset[str]:
    return frozenset(content_stems_in_order(text, language))


def content_stems_in_order(text: str, language: str) -> list[str]:
    stops = stop_words(language)
    return stems([word for word in words(text, language) if word not in stops], language)


def has_stemmer(language: str) -> bool:
    return _stemmer(language) is not None


def stems(tokens: Sequence[str], language: str) -> list[str]:
    stemmer = _stemmer(language)
    if stemmer is None:
        return list(tokens)
    # The Greek stemmer strips a few short words to nothing.
    return [stem or token for token, stem in zip(tokens, stemmer.stemWords(tokens), strict=True)]


@cache
def _stemmer(language: str) -> Stemmer.Stemmer | None:
    try:
        # Keeping its cache takes longer than stemming again.
        return Stemmer.Stemmer(resource_code(language), maxCacheSize=0)
    except KeyError:
        logger.info("%s has no stemmer, so its words are compared whole.", language_name(language))
        return None
