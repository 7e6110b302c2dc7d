"""Warns of an article that is not in the language that its folder or the user names."""

import logging

from polysum.documents import Article
from polysum.text.languages import language_name, resource_code
from polysum.text.stopwords import listed_languages, stop_words
from polysum.text.tokens import tokenize

logger = logging.getLogger(__name__)

_SAMPLE_CHARACTERS = 2000
# Fewer function words than this are no evidence, and related languages share up to a third.
_ENOUGH, _MARGIN = 10, 3


def warn_if_mislabelled(article: Article, language: str, label: str) -> None:
    if resource_code(language) not in listed_languages():
        return
    tokens = tokenize(" ".join(s.text for s in article.sentences)[:_SAMPLE_CHARACTERS])
    hits = {code: sum(map(stop_words(code).__contains__, tokens)) for code in listed_languages()}
    best = max(hits, key=hits.__getitem__)
    if hits[best] >= max(_ENOUGH, _MARGIN * hits[resource_code(language)]):
        logger.warning(
            "%s: is given as %s, but reads more like %s.",
            *(label, language_name(language), language_name(best)),
        )
