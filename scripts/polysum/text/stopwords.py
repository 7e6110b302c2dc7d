"""Function words: articles, pronouns, prepositions, conjunctions, auxiliaries and particles."""

import logging
from functools import cache

from polysum.text.languages import TABLES, language_name, resource_code
from polysum.text.tokens import fold

logger = logging.getLogger(__name__)


@cache
def listed_languages() -> tuple[str, ...]:
    return tuple(sorted(path.stem for path in (TABLES / "stopwords").glob("*.txt")))


@cache
def stop_words(language: str) -> frozenset[str]:
    path = TABLES / "stopwords" / f"{resource_code(language)}.txt"
    if not path.is_file():
        logger.warning(
            "%s has no stop list, so its function words count as content.", language_name(language)
        )
        return frozenset()
    return frozenset(fold(path.read_text(encoding="utf-8")).split())
