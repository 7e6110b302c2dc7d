"""Listed articles and references, read into events and their tables."""

from collections import defaultdict
from collections.abc import Iterable
from functools import lru_cache
from itertools import groupby
from pathlib import Path
from statistics import mode

from polysum.core import tables
from polysum.core.errors import PolysumError
from polysum.core.files import read_bytes
from polysum.core.records import Article, Event, Key
from polysum.events import jsonl
from polysum.events.catalog import Document, digest, in_order
from polysum.readers.common.articles import (
    Found,
    Parsed,
    When,
    build_event,
    parse_article,
    read_file,
)
from polysum.readers.common.checks import FILE_BYTES
from polysum.readers.common.interface import Saved, all_formats


def read_events(documents: Iterable[Document]) -> dict[Key, Event]:
    """Each event in each language that has text. Documents other than articles are passed over."""
    articles = in_order(documents, "article")
    events = {}
    for name, found in groupby(articles, lambda document: document.event):
        languages: dict[str, list[Parsed]] = defaultdict(list)
        for document in found:
            languages[document.language].extend(_parse(document))
        known = _known_dates(one.article for parsed in languages.values() for one in parsed)
        for language, parsed in languages.items():
            if (event := build_event(name, language, parsed, known)).articles:
                events[name, language] = event
    return events


def write_events(documents: Iterable[Document], articles: Path, sentences: Path) -> None:
    article_rows, sentence_rows = [], []
    for event in read_events(documents).values():
        for article in event.articles:
            place = {"event": event.name, "language": event.language, "article": article.name}
            texts = {"body": article.body, "time": article.time and article.time.isoformat()}
            article_rows.append(place | vars(article) | texts)
            sentence_rows += [place | vars(sentence) for sentence in article.sentences]
    tables.write_rows(articles, tables.ARTICLES, article_rows)
    tables.write_rows(sentences, tables.SENTENCES, sentence_rows)


def _parse(document: Document) -> list[Parsed]:
    if document.markup == "jsonl":
        found = [Found(document.name, document.label, read_record(document).prose(document.label))]
    else:
        by_suffix = all_formats()[document.markup]
        found = read_file(document.name, _saved(document), by_suffix, not by_suffix.is_article)
    return [parse_article(one, document.language) for one in found]


def _saved(document: Document) -> Saved:
    content = read_bytes(Path(document.path), FILE_BYTES + 1)
    return Saved(
        content, document.file, document.language, document.encoding, columns=document.columns
    )


def _known_dates(articles: Iterable[Article]) -> dict[str, When]:
    """For each article, the date and time that most of its translations give."""
    dates = defaultdict(list)
    for article in articles:
        if article.date:
            dates[article.name].append((article.date, article.time))
    return {name: mode(found) for name, found in dates.items()}


def write_references(documents: Iterable[Document], path: Path) -> None:
    tables.write_rows(path, tables.REFERENCES, map(_row, in_order(documents, "reference")))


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


def read_document(document: Document) -> str:
    """The text as it stands in the file, apart from a byte order mark and line ends."""
    return (read_record(document) if document.markup == "jsonl" else _saved(document)).text


def read_record(document: Document) -> jsonl.Record:
    # Found by its digest, not its place, so that a new line above it reruns no job.
    if document.digest not in _lines(document.path, document.encoding):
        _lines.cache_clear()
    line = _lines(document.path, document.encoding).get(document.digest)
    if line is None:
        raise PolysumError(f"{document.label}: changed during the run. Run again.")
    return jsonl.parse_record(line, document.label)


@lru_cache(maxsize=32)
def _lines(path: str, encoding: str) -> dict[str, str]:
    return {digest(line.encode()): line for _, line in jsonl.read_lines(Path(path), encoding)}
