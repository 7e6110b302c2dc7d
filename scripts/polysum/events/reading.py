"""Listed articles, read into events and their tables."""

import datetime
from collections import defaultdict
from collections.abc import Iterable
from itertools import groupby
from pathlib import Path
from statistics import mode

from polysum import tables
from polysum.documents import Article, Event
from polysum.events.articles import Parsed, build_event, parse_article
from polysum.events.catalog import Document, in_order
from polysum.events.content import read_document, read_record
from polysum.events.markup import Prose
from polysum.stored import Key


def read_events(documents: Iterable[Document]) -> dict[Key, Event]:
    """Each event in each language that has text. Documents other than articles are passed over."""
    articles = in_order(documents, "article")
    events = {}
    for name, found in groupby(articles, lambda document: document.event):
        languages: dict[str, list[Parsed]] = defaultdict(list)
        for document in found:
            languages[document.language].append(_parse(document))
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
            article_rows.append(place | vars(article) | {"body": _body(article)})
            sentence_rows += [place | vars(sentence) for sentence in article.sentences]
    tables.write_rows(articles, tables.ARTICLES, article_rows)
    tables.write_rows(sentences, tables.SENTENCES, sentence_rows)


def _parse(document: Document) -> Parsed:
    if document.markup == "jsonl":
        record = read_record(document)
        prose = Prose(record.text, record.title, record.date)
    else:
        prose = Prose(read_document(document))
    return parse_article(document.name, prose, document.markup, document.language, document.label)


def _known_dates(articles: Iterable[Article]) -> dict[str, datetime.date]:
    """For each article, the date that most of its translations give."""
    dates = defaultdict(list)
    for article in articles:
        if article.date:
            dates[article.name].append(article.date)
    return {name: mode(found) for name, found in dates.items()}


def _body(article: Article) -> str:
    paragraphs = groupby(article.sentences, lambda sentence: sentence.paragraph)
    return "\n\n".join(" ".join(s.text for s in sentences) for _, sentences in paragraphs)
