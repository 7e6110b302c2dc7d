"""Corpora whose stories are known, as piles. docs/algorithms.md credits each."""

import csv
import hashlib
import json
import random
from collections import defaultdict
from collections.abc import Sequence
from dataclasses import dataclass, replace
from pathlib import Path
from typing import Any

from polysum.core.records import Article
from polysum.datasets.catalog import list_documents
from polysum.datasets.from_catalog import read_events
from polysum.ingest.parsing import parse_article
from polysum.ingest.pile import read_pile
from polysum.ingest.walker import ReadOptions
from polysum.readers.common.interface import RawArticle
from polysum.stories.boilerplate import without_boilerplate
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
PAIRS = "semeval22-pairs", "telegram-pairs"
# SemEval's grades run from 1 to 4. Pairs between these two are left out.
ONE_STORY, TWO_STORIES = 1.7, 2.6
WEEKS = "teasers", "scraped"
# Model-labelled stories and topics of the weeks, and topics of NeuS's events.
_WEEK_LABELS = Path(__file__).with_name("week_labels.tsv")
TRANSLATED = "multiling", "ntrex"


@dataclass(frozen=True)
class Labelled:
    # It is empty for comment or background that belongs to a topic, and to no one story of it.
    story: str
    article: Article
    # Stories that a reader files together, or that look alike, share this.
    topic: str = ""


def read_corpus(name: str, data: Path) -> list[Labelled]:
    if name == "pages":
        stories = _column(data / "pile/stories.tsv", "page", "story")
        pages = read_pile([data / "pile/pages.tar.xz"], ReadOptions()).articles
        return [Labelled(stories[f"{c.name}.html"] or c.name, c) for c in pages]
    if name == "ntrex":
        return _ntrex(data / "ntrex")
    if name == "ecbplus":
        return _ecbplus(data / "streams/ecbplus.jsonl")
    if name in PAIRS:
        return _pairs(data / f"streams/{name}.jsonl")
    return events_in(data / EVENTS[name])


def _rows(path: Path) -> list[dict[str, Any]]:
    with path.open(encoding="utf-8") as file:
        return list(map(json.loads, file))


def _ecbplus(path: Path) -> list[Labelled]:
    found = []
    for row in _rows(path):
        raw = RawArticle(row["text"], row["title"] or "", row["date"] or "", name=row["article"])
        found.append(Labelled(row["story"], parse_article(raw, "en"), row["topic"]))
    return [one for one in found if one.article.sentences]


def _pairs(path: Path) -> list[Labelled]:
    """Each pair is one story or two, and is taken to have nothing to do with the other pairs."""
    found = dict[str, Labelled]()
    for number, row in enumerate(_rows(path)):
        grade = {"OK": ONE_STORY, "BAD": TWO_STORIES}.get(row["label"], row["label"])
        if ONE_STORY < grade < TWO_STORIES or row["a"] in found or row["b"] in found:
            continue
        languages = row["language"].split("-")
        for side, language in ("a", languages[0]), ("b", languages[-1]):
            name = f"{number}{side}"
            raw = RawArticle(row[side], row.get(f"title_{side}") or "", name=name)
            story = name if grade >= TWO_STORIES else str(number)
            found[row[side]] = Labelled(story, parse_article(raw, language), str(number))
    return [one for one in found.values() if one.article.sentences]


def read_week(name: str, data: Path) -> list[list[Labelled]]:
    """The days, each with the articles that no earlier day has."""
    labels, days, seen = _labels(), [], dict[str, Article]()
    for path in sorted((data / "weeks" / name).glob("day*")):
        pile = read_pile([path], ReadOptions()).articles
        new = {a.digest: a for a in without_boilerplate(pile, seen.values())}
        # Only the articles that share a story or a topic with another are listed.
        alone = ({"story": digest, "topic": digest} for digest in new)
        rows = (labels.get(title_key(new[own["story"]]), own) for own in alone)
        pairs = zip(new.values(), rows, strict=True)
        days.append([Labelled(r["story"], a, r["topic"]) for a, r in pairs if a.digest not in seen])
        seen |= {a.digest: a for a in pile}
    return days


def with_topics(corpus: Sequence[Labelled]) -> list[Labelled]:
    """A story has the topic that is listed for any of its articles, or else is its own."""
    labels = _labels()
    topics = {o.story: row["topic"] for o in corpus if (row := labels.get(title_key(o.article)))}
    return [replace(one, topic=topics.get(one.story, one.story)) for one in corpus]


def _labels() -> dict[str, dict[str, str]]:
    with _WEEK_LABELS.open(encoding="utf-8") as file:
        return {row["title"]: row for row in csv.DictReader(file, delimiter="\t")}


def title_key(article: Article) -> str:
    return hashlib.sha256("".join(article.title.split()).encode()).hexdigest()[:12]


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


def half_of(corpus: Sequence[Labelled], half: int) -> list[Labelled]:
    """Every second topic, from the first (0) or the second (1)."""
    topics = sorted({one.topic for one in corpus}, key=int)[half::2]
    return [one for one in corpus if one.topic in topics]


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
