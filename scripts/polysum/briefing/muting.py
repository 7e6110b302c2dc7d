"""Which articles the reader has muted: by their words, their category or their site's section."""

import re
from collections.abc import Sequence
from urllib.parse import unquote, urlsplit

from polysum.analysis.query import OPENING
from polysum.core.records import Article
from polysum.text.lexicon import stems
from polysum.text.outlets import host_of
from polysum.text.tokens import tokenize


def muted(articles: Sequence[Article], terms: Sequence[str]) -> set[str]:
    """The names of the unread articles that a term matches. `words:` and its like narrow a term."""
    tests = []
    for term in terms:
        kind, _, text = term.partition(":")
        is_narrow = kind in _TESTS and text
        tests += [(_TESTS[kind], text)] if is_narrow else [(own, term) for own in _TESTS.values()]
    unread = (own for own in articles if not own.is_read)
    return {own.name for own in unread if any(test(own, text.strip()) for test, text in tests)}


def _has_words(article: Article, term: str) -> bool:
    """They stand together in the headline or the opening, in any inflection."""
    lines = article.headline, *(own.text for own in article.sentences[:OPENING])
    return any(_key(term, article.language) in _key(own, article.language) for own in lines)


def _has_category(article: Article, term: str) -> bool:
    """A category may be a path, such as `News/Sport`."""
    parts = [part for own in article.categories for part in re.split(r"[/>|,]", own)]
    return _is_among(term, [*article.categories, *parts], article.language)


def _is_in_section(article: Article, term: str) -> bool:
    """A section is a name in the address, such as `sport`, or its start, such as `a.example/uk`."""
    if not (host := host_of(article.url)):
        return False
    path = [own for own in unquote(urlsplit(article.url).path).lower().split("/") if own]
    site, *start = re.sub(r"^(?:https?://)?(?:www\.)?", "", term.lower()).rstrip("/").split("/")
    if "." in site or not site:
        return f".{host}".endswith(site and f".{site}") and path[: len(start)] == start
    # The last part of a path names the article.
    return _is_among(term, [*host.split(".")[:-2], *path[:-1]], article.language)


def _is_among(term: str, names: Sequence[str], language: str) -> bool:
    # Many sites in other languages name their sections in English.
    return any(_key(term, code) == _key(own, code) for own in names for code in {language, "en"})


def _key(text: str, language: str) -> str:
    return f" {' '.join(stems(tokenize(text), language))} "


_TESTS = {"words": _has_words, "category": _has_category, "section": _is_in_section}
