"""What the model knows of each mention of a concept.

No feature names a word or a language, and counts are shares of the event where they can be,
so that one model serves other languages and other kinds of news.
"""

from collections.abc import Sequence
from itertools import pairwise

import numpy as np

from polysum.analysis.quotability import Form
from polysum.analysis.terms import Floats, Integers, Terms, number
from polysum.text.lexicon import stems
from polysum.text.tokens import words

BASIC_FEATURES = (
    "pair_prominence",
    "pair_in_title",
    "pair_cohesion",
    "rarer_word_frequency",
    "commoner_word_frequency",
    "weaker_word_prominence",
    "across_punctuation",
    "in_parentheses",
    "right_is_content",
    "words_before",
    "in_first_paragraph",
    "opens_paragraph",
    "sentence_length",
    "article_length",
    "earliest_article",
    "latest_article",
    "centrality",
    "title_overlap",
    "quoting",
    "fragment",
)


def mention_features(text: Terms, forms: Sequence[Form]) -> dict[str, Floats]:
    of_sentences = _sentence_features(text, forms)
    return _concept_features(text) | {
        name: np.asarray(values, dtype=float)[text.holder] for name, values in of_sentences.items()
    }


def _concept_features(text: Terms) -> dict[str, Floats]:
    left, right = text.stem[text.left], text.stem[text.left + 1]
    pair, pairs = number(zip(left.tolist(), right.tolist(), strict=True))
    in_titles = {found for title in _titles(text) for found in pairwise(title)}
    counts = np.bincount(text.stem)
    rarer = np.minimum(counts[left], counts[right])
    prominence = _prominence(text, text.stem, text.sentence)
    return {
        "pair_prominence": np.log(_prominence(text, pair, text.holder))[pair],
        "pair_in_title": np.array([found in in_titles for found in pairs], dtype=float)[pair],
        "pair_cohesion": np.bincount(text.concept)[text.concept] / rarer,
        "rarer_word_frequency": np.log(rarer / len(text.stem)),
        "commoner_word_frequency": np.log(np.maximum(counts[left], counts[right]) / len(text.stem)),
        "weaker_word_prominence": np.log(np.minimum(prominence[left], prominence[right])),
        "across_punctuation": (np.diff(text.phrase)[text.left] > 0).astype(float),
        "in_parentheses": text.is_aside[text.left + 1].astype(float),
        "right_is_content": text.is_content[text.left + 1].astype(float),
    }


def _sentence_features(text: Terms, forms: Sequence[Form]) -> dict[str, Floats]:
    size = len(text.length)
    first = text.article.searchsorted(text.article)
    fragment = np.array([found.fragment for found in forms])
    # A caption above the first sentence does not make it a later one.
    prose = text.length * ~fragment
    start = np.cumsum(prose) - prose
    paragraph = np.array([sentence.paragraph for sentence in text.event.sentences])
    article_length = np.bincount(text.article, text.length)
    dates = [article.date for article in text.articles]
    known = [date for date in dates if date]
    ends = (min(known), max(known)) if len(set(known)) > 1 else ((), ())
    titles = [set(title) for title in _titles(text)]
    in_title = [
        len(titles[article] & content) / max(len(titles[article]), 1)
        for article, content in zip(text.article, text.contents, strict=True)
    ]
    return {
        "words_before": np.log1p((start - start[first]) / 25),
        "in_first_paragraph": paragraph == paragraph[first],
        "opens_paragraph": (np.arange(size) == first) | (paragraph != np.roll(paragraph, 1)),
        "sentence_length": np.log((1 + text.length) / (1 + text.length.mean())),
        "article_length": np.log((1 + article_length) / (1 + article_length.mean()))[text.article],
        "earliest_article": np.array([date == ends[0] for date in dates])[text.article],
        "latest_article": np.array([date == ends[1] for date in dates])[text.article],
        "centrality": _centrality(text),
        "title_overlap": np.array(in_title),
        "quoting": np.array([found.quoting for found in forms]),
        "fragment": fragment,
    }


def _titles(text: Terms) -> list[list[int]]:
    """The stems of each article's title; -1 is one that no sentence holds."""
    language = text.event.language
    return [
        [
            text.stem_numbers.get(stem, -1)
            for stem in stems(words(article.title, language), language)
        ]
        for article in text.articles
    ]


def _prominence(text: Terms, items: Integers, sentences: Integers) -> Floats:
    """For each item, the mean over articles of 1 / the number of its first sentence there."""
    articles = text.article[sentences]
    _, first = np.unique(items * len(text.articles) + articles, return_index=True)
    position = sentences[first] - text.article.searchsorted(articles[first])
    return np.bincount(items[first], 1 / (1 + position)) / len(text.articles)


def _centrality(text: Terms) -> Floats:
    """Each sentence's tf-idf cosine with the whole event, as a share of the highest."""
    size = len(text.length)
    held = np.unique((text.stem * size + text.sentence)[text.is_content])
    stem, sentence = np.divmod(held, size)
    weight = np.log1p(size / np.bincount(stem)[stem])
    weight /= np.sqrt(np.bincount(sentence, weight**2))[sentence]
    cosine = np.bincount(sentence, weight * np.bincount(stem, weight)[stem], size)
    return cosine / (cosine.max() or 1)
