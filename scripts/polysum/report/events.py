"""Each event as one compressed record, which the page unpacks only when it is shown."""

import base64
import gzip
import json
from collections import defaultdict
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, fields
from itertools import groupby
from pathlib import Path

import pyarrow as pa

from polysum.core import tables
from polysum.core.event_tables import load_events
from polysum.core.files import Files
from polysum.core.records import Article
from polysum.core.tables import Row
from polysum.core.task import Budget


@dataclass(frozen=True)
class Batch:
    articles: Sequence[Path]
    sentences: Sequence[Path]
    summaries: Sequence[Path]
    references: Sequence[Path] = ()
    links: Sequence[Path] = ()
    scores: Sequence[Path] = ()


def batches_of(files: Files) -> list[Batch]:
    """A batch's table is `<batch>.parquet`, or lies in a folder `<batch>`."""
    grouped: dict[str, dict[str, list[Path]]] = defaultdict(lambda: defaultdict(list))
    for kind in fields(Batch):
        for path in files.get(kind.name, []):
            batch = path.stem if path.stem.startswith("batch") else path.parent.name
            grouped[batch][kind.name].append(path)
    return [Batch(**{"summaries": [], **tables}) for tables in grouped.values()]


@dataclass(frozen=True)
class PackedEvent:
    name: str
    # Its first article's title in each language, for the picker.
    titles: dict[str, str]
    # JSON, gzipped, in base 64.
    record: str


def packed_events(batch: Batch, words: int) -> Iterator[PackedEvent]:
    summaries = _by_event(batch.summaries, tables.SUMMARIES)
    references = _by_event(batch.references, tables.REFERENCES)
    links = _by_event(batch.links, tables.LINKS)
    scores = _by_event(batch.scores, tables.SCORES)
    events = load_events(batch.articles, batch.sentences)
    for name, keys in groupby(sorted(events), key=lambda key: key[0]):
        articles = {key[1]: events[key].articles for key in keys}
        record = {
            "articles": [_article(code, one) for code, found in articles.items() for one in found],
            "summaries": [_summary(row, scores[name], words) for row in summaries[name]],
            "references": [row | _length(row, words) for row in references[name]],
            "links": [list(row.values()) for row in links[name]],
        }
        titles = {code: found[0].title for code, found in articles.items()}
        yield PackedEvent(name, titles, _pack(record))


def _by_event(paths: Sequence[Path], schema: pa.Schema) -> dict[str, list[Row]]:
    grouped = defaultdict(list)
    for row in tables.read_rows(paths, schema):
        grouped[row.pop("event")].append(row)
    return grouped


def _article(language: str, article: Article) -> Row:
    paragraphs = groupby(article.sentences, key=lambda sentence: sentence.paragraph)
    return {
        "language": language,
        "name": article.name,
        "title": article.title,
        "date": article.date and article.date.isoformat(),
        "outlet": article.outlet,
        "url": article.url,
        "paragraphs": [[sentence.text for sentence in held] for _, held in paragraphs],
    }


def _summary(row: Row, scores: Sequence[Row], words: int) -> Row:
    own = (s for s in scores if s["system"] == row["system"] and s["language"] == row["language"])
    return {
        **row,
        **_length(row, words),
        "text": None if row["sentences"] else row["text"],
        "sentences": [[s["article"], s["position"], s["text"]] for s in row["sentences"]],
        "scores": {score["metric"]: round(score["value"], 6) for score in own},
    }


def _length(row: Row, words: int) -> Row:
    budget = Budget.of(row["language"], words)
    return {"length": sum(map(budget.cost, row["text"].splitlines())), "unit": budget.unit}


def _pack(record: Row) -> str:
    text = json.dumps(record, ensure_ascii=False, separators=(",", ":"))
    return base64.b64encode(gzip.compress(text.encode(), compresslevel=6, mtime=0)).decode()
