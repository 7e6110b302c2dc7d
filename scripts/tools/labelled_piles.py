"""Corpora whose stories are known, as piles. docs/algorithms.md credits each."""

import csv
import random
from collections import defaultdict
from collections.abc import Sequence
from dataclasses import dataclass, replace
from pathlib import Path

from polysum.core.records import Article
from polysum.datasets.catalog import list_documents
from polysum.datasets.from_catalog import read_events
from polysum.ingest.parsing import parse_article
from polysum.ingest.pile import read_pile
from polysum.ingest.walker import ReadOptions
from polysum.readers.common.interface import RawArticle
from polysum.text.languages import language_code

EVENTS = {
    "rpm2": "summaries/rpm2.jsonl",
    "cstnews": "summaries/cstnews.jsonl",
    "vietnamesemds": "summaries/vietnamesemds.jsonl",
    "abmusu": "summaries/abmusu.jsonl",
    "neus": "summaries/neus-test.jsonl",
    "multiling": "multiling2011",
}
CORPORA = *EVENTS, "ntrex", "pages"
TRANSLATED = "multiling", "ntrex"


@dataclass(frozen=True)
class Labelled:
    story: str
    article: Article


def read_corpus(name: str, data: Path) -> list[Labelled]:
    if name == "pages":
        stories = _column(data / "pile/stories.tsv", "page", "story")
        pages = read_pile([data / "pile/pages.tar.xz"], ReadOptions()).articles
        return [Labelled(stories[f"{c.name}.html"] or c.name, c) for c in pages]
    if name == "ntrex":
        return _ntrex(data / "ntrex")
    return events_in(data / EVENTS[name])


def events_in(path: Path) -> list[Labelled]:
    events = read_events(list_documents([path], {"M0069.czech": "cp1250"})).values()
    return [Labelled(e.name, a) for e in events for a in e.articles]


def in_one_language_each(
    corpus: Sequence[Labelled], languages: Sequence[str], draw: random.Random
) -> list[Labelled]:
    """Each article in a random one of these languages, so that none has a translation."""
    versions = defaultdict(list)
    for one in corpus:
        if one.article.language in languages:
            versions[one.story, one.article.name].append(one)
    return [draw.choice(own) for own in versions.values()]


def as_in_a_feed(article: Article) -> Article:
    return replace(article, sentences=article.sentences[:2])


def languages_of(corpus: Sequence[Labelled]) -> list[str]:
    return sorted({one.article.language for one in corpus})


def _ntrex(folder: Path) -> list[Labelled]:
    stories, found = _column(folder / "clusters.tsv", "docid", "cluster"), []
    names = (folder / "DOCUMENT_IDS.tsv").read_text(encoding="utf-8").split()
    for path in sorted(folder.glob("*.txt")):
        language, documents = language_code(path.suffixes[0][1:]) or "", defaultdict(list)
        lines = path.read_text(encoding="utf-8").rstrip("\n").split("\n")
        for name, line in zip(names, lines, strict=True):
            documents[name].append(line)
        for name, (title, *body) in documents.items():
            raw = RawArticle("\n\n".join(body), title, headline_will_do=True, name=name)
            found.append(Labelled(stories.get(name, name), parse_article(raw, language)))
    return found


def _column(path: Path, key: str, value: str) -> dict[str, str]:
    with path.open(encoding="utf-8") as file:
        return {row[key]: row[value] for row in csv.DictReader(file, delimiter="\t")}
