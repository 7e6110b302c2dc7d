"""Listed articles and references, read into events and their tables."""

from collections import defaultdict
from collections.abc import Iterable
from itertools import groupby
from pathlib import Path
from statistics import mode

from polysum.core import tables
from polysum.core.errors import OnError, PolysumError, stop, tolerated
from polysum.core.records import Article, Event, Key
from polysum.datasets.documents import (
    IN_A_LINE,
    Document,
    in_order,
    read_document,
    read_record,
    saved,
)
from polysum.readers.common.articles import (
    Found,
    Parsed,
    When,
    build_event,
    parse_article,
    read_file,
)
from polysum.readers.common.interface import all_formats
from polysum.readers.plain import from_record


def read_events(documents: Iterable[Document], on_error: OnError = stop) -> dict[Key, Event]:
    """Each event in each language that has text. Documents other than articles are passed over."""
    articles = in_order(documents, "article")
    events = {}
    for name, found in groupby(articles, lambda document: document.event):
        languages: dict[str, list[Parsed]] = defaultdict(list)
        for document in found:
            with tolerated(on_error):
                languages[document.language] += _parse(document)
        known = _known_dates(one.article for parsed in languages.values() for one in parsed)
        for language, parsed in languages.items():
            if (event := build_event(name, language, parsed, known)).articles:
                events[name, language] = event
    return events


def write_events(
    documents: Iterable[Document], articles: Path, sentences: Path, on_error: OnError = stop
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


def _parse(document: Document) -> list[Parsed]:
    if document.markup in IN_A_LINE:
        found = [
            Found(document.name, document.label, from_record(read_record(document), document.label))
        ]
    else:
        by_suffix = all_formats()[document.markup]
        found = read_file(document.name, saved(document), by_suffix, not by_suffix.is_article)
    return [parse_article(one, document.language) for one in found]


def _known_dates(articles: Iterable[Article]) -> dict[str, When]:
    """For each article, the date and time that most of its translations give."""
    dates = defaultdict(list)
    for article in articles:
        if article.date:
            dates[article.name].append((article.date, article.time))
    return {name: mode(found) for name, found in dates.items()}


def write_references(documents: Iterable[Document], path: Path, on_error: OnError = stop) -> None:
    rows = []
    for document in in_order(documents, "reference"):
        with tolerated(on_error):
            rows.append(_row(document))
    tables.write_rows(path, tables.REFERENCES, rows)


def _row(document: Document) -> tables.Row:
    text = read_document(document)
    if not text.strip():
        raise PolysumError(f"{document.label}: this reference is empty. Fill it or remove it.")
    return {
        "event": document.event,
        "language": document.language,
        "reference": document.name,
        "text": text,
    }
