"""One event's articles to one summary, by any method of the registry."""

import logging
import os
import re
from collections.abc import Iterable, Mapping
from dataclasses import replace
from pathlib import Path

from polysum.analysis.quotability import Quotability
from polysum.analysis.relations import Judge, Relations
from polysum.core.errors import PolysumError
from polysum.core.records import Event
from polysum.core.summary import CitedSentence, Summary
from polysum.core.task import Budget, Task
from polysum.datasets.one_event import event_from_sources, event_from_texts
from polysum.ingest.links import is_address
from polysum.methods.common.draft import warn_if_short
from polysum.methods.common.summarizer import DEFAULT_METHOD, Summarizer
from polysum.models.entailment import entailment_model
from polysum.models.hub import NONE
from polysum.readers.common.checks import clean_text

logger = logging.getLogger(__name__)

# One unspaced word that ends like a file or a folder, or a web address.
_PLACE = re.compile(r"[!-~]+(/|\.txt|\.md|\.html?)|https?://\S+", re.IGNORECASE)


class Address(str):
    """The address of a feed or a page to fetch. A plain `str` is always an article's text."""


Articles = str | Path | Iterable[str] | Iterable[Path | Address] | Mapping[str, str]


def as_sources(words: Iterable[str]) -> list[Path | Address]:
    """On a command line, each word names a file or an address, and is never an article's text."""
    return [Address(word) if is_address(word) else Path(word) for word in words]


def summarize(
    articles: Articles,
    language: str | None = None,
    words: int = 250,
    *,
    method: str = DEFAULT_METHOD,
    encoding: str = "utf-8",
    weights: str | Path | None = None,
    query: str | None = None,
    known: Articles | None = None,
    trim: bool = False,
    entailment: str | Path | None = None,
    columns: Mapping[str, str] | None = None,
) -> Summary:
    """Summarize the articles of one event in at most `words` words.

    A `Path` is a file or a folder, read in `encoding`. A `str` is an article's text: an optional
    title line, an optional date line, then the body. Give one, a list of either kind, or a
    mapping from names to texts. `language` is a code or an English name, and by default that of
    the most articles. Chinese and Japanese get three bytes of UTF-8 a word. `columns` maps `text`,
    `title`, `date`, `outlet` or `url` to a table's column. Bad input raises `PolysumError`.

    `method` is a built-in method or a plug-in, as a config's `select` names it.

    With a `query`, the summary answers that question or follows that subject. With `known`, in the
    same forms as `articles`, it says only what is new to their reader. `trim` cuts datelines and
    asides, and marks each cut. `entailment` is a model's name on the hub or its folder, and helps
    to decide which other articles support a sentence.
    """
    if not isinstance(words, int) or words < 1:
        raise PolysumError(f"words: must be a whole number of 1 or more, not {words!r}.")
    summarizer = Summarizer.named(method, weights=weights and str(weights), trim=trim)
    judge = Judge(entailment_model(NONE if entailment is None else entailment))
    event = read_event(articles, language, encoding, columns)
    read = read_event(known, event.language, encoding, columns, "known").articles if known else ()
    asked = clean_text(query, "query").strip() if query is not None else ""
    if query is not None and not asked:
        logger.warning("The query is empty, so the summary is a general one.")
    elif asked and not summarizer.follows_queries:
        logger.warning("The method %s ignores the query, so the summary is a general one.", method)
    task = Task(event, Budget.of(event.language, words), query=asked, known=read)
    warn_if_short(task, summary := summarizer(task))
    relations = Relations(event, Quotability(event, asked).is_prose, judge)

    def with_support(sentence: CitedSentence) -> CitedSentence:
        cited = sentence.also_citing(relations.support_for(sentence))
        return replace(cited, sources=len({own.article for own in cited.citations}))

    return replace(summary, sentences=tuple(map(with_support, summary.sentences)))


def read_event(
    articles: Articles,
    language: str | None,
    encoding: str = "utf-8",
    columns: Mapping[str, str] | None = None,
    argument: str = "articles",
) -> Event:
    """`articles` takes the forms of `summarize`. Messages call it by the name in `argument`."""
    if isinstance(articles, Mapping):
        return event_from_texts(articles, language)
    given = (
        [articles]
        if isinstance(articles, str) or not isinstance(articles, Iterable)
        else list(articles)
    )
    paths = [article for article in given if isinstance(article, Path | Address)]
    texts = [
        article
        for article in given
        if isinstance(article, str) and not isinstance(article, Address)
    ]
    if len(given) not in (len(paths), len(texts)):
        raise PolysumError(f"{argument}: must be all texts (str) or all files and folders (Path).")
    if named := [text for text in texts if _names_a_file(text)]:
        raise PolysumError(
            f"{named[0]}: a str is an article's text. For a saved file, give a Path."
        )
    if paths:
        return event_from_sources(paths, language, encoding, columns or {})
    return event_from_texts(texts, language)


def _names_a_file(text: str) -> bool:
    return bool(_PLACE.fullmatch(text)) or os.path.exists(text)  # noqa: PTH110, takes any text
