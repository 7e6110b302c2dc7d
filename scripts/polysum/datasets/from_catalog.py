"""Listed articles and references, read into events and their tables."""

from collections import defaultdict
from collections.abc import Iterable
from dataclasses import replace
from itertools import groupby
from pathlib import Path
from statistics import mode
from typing import Any

from polysum.core import tables
from polysum.core.errors import OnError, PolysumError, stop, tolerated
from polysum.core.records import Article, Event, Key
from polysum.datasets.documents import (
    IN_A_LINE,
    CatalogEntry,
    in_order,
    is_one_article,
    read_document,
    read_fields,
)
from polysum.datasets.events import build_event
from polysum.ingest.parsing import parse_files
from polysum.ingest.skipped import Account
from polysum.ingest.walker import ReadOptions, Walker
from polysum.readers.common.checks import ARTICLES_AN_EVENT
from polysum.readers.plain import from_fields


def read_events(documents: Iterable[CatalogEntry], on_error: OnError = stop) -> dict[Key, Event]:
    """Each event in each language that has text. Documents other than articles are passed over."""
    events, account = {}, Account(on_error)
    for name, listed in groupby(in_order(documents, "article"), lambda document: document.event):
        languages: dict[str, list[Article]] = defaultdict(list)
        for document in listed:
            with tolerated(on_error):
                languages[document.language] += _articles(document, account)
        dated = _usual_dates(article for articles in languages.values() for article in articles)
        for language, articles in languages.items():
            if own := [a if a.date else replace(a, **dated.get(a.name, {})) for a in articles]:
                events[name, language] = build_event(name, language, own)
    account.warn_of_each()
    return events


def _articles(document: CatalogEntry, account: Account) -> Iterable[Article]:
    if document.markup in IN_A_LINE:
        raw = from_fields(read_fields(document), document.label)
        return parse_files(
            [[replace(raw, name=document.name, language=document.language)]], account
        )
    options = ReadOptions(
        {"*": document.encoding},
        document.columns,
        language=document.language,
        articles_a_file=ARTICLES_AN_EVENT,
    )
    is_required = is_one_article(document.markup)
    walker = Walker(options, account)
    return walker.read_listed(Path(document.path), document.file, document.name, is_required)


def _usual_dates(articles: Iterable[Article]) -> dict[str, dict[str, Any]]:
    """For each article's name, the date and time that most of its translations give."""
    dates = defaultdict(list)
    for article in articles:
        if article.date:
            dates[article.name].append((article.date, article.time))
    return {
        name: dict(zip(("date", "time"), mode(own), strict=True)) for name, own in dates.items()
    }


def write_events(
    documents: Iterable[CatalogEntry], articles: Path, sentences: Path, on_error: OnError = stop
) -> None:
    article_rows, sentence_rows = [], []
    for event in read_events(documents, on_error).values():
        for article in event.articles:
            place = {"event": event.name, "language": event.language, "article": article.name}
            texts = {"body": article.body, "time": article.time and article.time.isoformat()}
            article_rows.append(place | vars(article) | texts)
            sentence_rows += [place | vars(sentence) for sentence in article.sentences]
    tables.write_rows(articles, tables.ARTICLES, article_rows)
    tables.write_rows(sentences, tables.SENTENCES, sentence_rows)


def write_references(
    documents: Iterable[CatalogEntry], path: Path, on_error: OnError = stop
) -> None:
    rows = []
    for document in in_order(documents, "reference"):
        with tolerated(on_error):
            rows.append(_row(document))
    tables.write_rows(path, tables.REFERENCES, rows)


def _row(document: CatalogEntry) -> tables.Row:
    text = read_document(document)
    if not text.strip():
        raise PolysumError(f"{document.label}: this reference is empty. Fill it or remove it.")
    return {
        "event": document.event,
        "language": document.language,
        "reference": document.name,
        "text": text,
    }
