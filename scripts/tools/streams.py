"""TREC's timed sentences, cut into quarters. Each later quarter is a task, with the rest known."""

import datetime
import json
from collections import defaultdict
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass
from itertools import pairwise
from pathlib import Path
from typing import Any

from polysum.core.files import read_text
from polysum.core.records import Article, Event, Place, Sentence
from polysum.core.task import Budget, Task

PARTS, WORDS = 4, 100

Row = Mapping[str, Any]


@dataclass(frozen=True)
class Update:
    task: Task
    # The facts that assessors found in each sentence, and in all the known articles.
    facts: Mapping[Place, frozenset[int]]
    known_facts: frozenset[int]


def read_updates(path: Path) -> list[Update]:
    stories = defaultdict(list)
    for row in map(json.loads, read_text(path).splitlines()):
        stories[row["story"]].append(row)
    return [update for name in sorted(stories) for update in _updates(name, stories[name])]


def _updates(name: str, rows: Sequence[Row]) -> Iterator[Update]:
    rows = sorted(rows, key=lambda row: (row["date"], row["article"], row["sentence"]))
    cuts = [len(rows) * part // PARTS for part in range(1, PARTS + 1)]
    for start, end in pairwise(cuts):
        facts, articles = {}, []
        for own in _by_article(rows[start:end]):
            articles.append(article := _article(own))
            for sentence, row in zip(article.sentences, own, strict=True):
                facts[sentence.place] = frozenset(row["nuggets"])
        known = tuple(map(_article, _by_article(rows[:start])))
        task = Task(Event(name, rows[0]["language"], tuple(articles)), Budget(WORDS), known=known)
        yield Update(task, facts, frozenset(n for row in rows[:start] for n in row["nuggets"]))


def _by_article(rows: Sequence[Row]) -> list[list[Row]]:
    articles = defaultdict(list)
    for row in rows:
        articles[row["article"]].append(row)
    return list(articles.values())


def _article(rows: Sequence[Row]) -> Article:
    name, moment = rows[0]["article"], datetime.datetime.fromisoformat(rows[0]["date"])
    sentences = (
        Sentence(name, at, at, " ".join(row["text"].split())) for at, row in enumerate(rows)
    )
    return Article(name, "", moment.date(), tuple(sentences), moment.time())
