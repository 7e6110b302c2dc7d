"""Listed articles, read into events and their tables."""

import datetime
from collections import defaultdict
from collections.abc import Iterable
from pathlib import Path

from polysum import tables
from polysum.documents import Event
from polysum.events.articles import parse_story, to_article
from polysum.events.catalog import Document
from polysum.events.content import read_document
from polysum.stored import Key


def read_events(documents: Iterable[Document]) -> dict[Key, Event]:
    grouped = defaultdict(list)
    for d in documents:
        if d.kind == "article":
            story = parse_story(read_document(d), d.language)
            grouped[d.event, d.language].append(to_article(d.name, story, d.language))
    return {
        key: Event(*key, tuple(sorted(found, key=lambda a: a.date or datetime.date.max)))
        for key, found in sorted(grouped.items())
    }


def write_events(documents: Iterable[Document], articles: Path, sentences: Path) -> None:
    article_rows, sentence_rows = [], []
    for event in read_events(documents).values():
        for a in event.articles:
            place = {"event": event.name, "language": event.language, "article": a.name}
            body = " ".join(s.text for s in a.sentences)
            article_rows.append(place | {"title": a.title, "date": a.date, "body": body})
            sentence_rows += [place | vars(sentence) for sentence in a.sentences]
    tables.write_rows(articles, tables.ARTICLES, article_rows)
    tables.write_rows(sentences, tables.SENTENCES, sentence_rows)
