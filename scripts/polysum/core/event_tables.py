"""Events, references and translations, read back from their tables."""

import datetime
from collections import defaultdict
from collections.abc import Iterable, Mapping
from pathlib import Path

from polysum.core import tables
from polysum.core.records import Article, Event, Key, Place, Sentence, Translation


def load_events(articles: Iterable[Path], sentences: Iterable[Path]) -> dict[Key, Event]:
    bodies: dict[tuple[str, str, str], list[Sentence]] = defaultdict(list)
    for row in tables.read_rows(sentences, tables.SENTENCES):
        sentence = Sentence(row["article"], row["position"], row["paragraph"], row["text"])
        bodies[row["event"], row["language"], row["article"]].append(sentence)
    grouped: dict[Key, list[Article]] = defaultdict(list)
    for row in tables.read_rows(articles, tables.ARTICLES):
        body = tuple(bodies[row["event"], row["language"], row["article"]])
        time = datetime.time.fromisoformat(row["time"]) if row.get("time") else None
        source = row.get("outlet", ""), row.get("url", ""), row["language"]
        article = Article(row["article"], row["title"], row["date"], body, time, *source)
        grouped[row["event"], row["language"]].append(article)
    return {key: Event(*key, tuple(found)) for key, found in grouped.items()}


def load_references(paths: Iterable[Path]) -> dict[Key, tuple[str, ...]]:
    grouped: dict[Key, list[str]] = defaultdict(list)
    for row in tables.read_rows(paths, tables.REFERENCES):
        grouped[row["event"], row["language"]].append(row["text"])
    return {key: tuple(texts) for key, texts in grouped.items()}


def load_translations(
    links: Iterable[Path], events: Mapping[Key, Event], views: Iterable[str]
) -> dict[Key, dict[str, Translation]]:
    """For each event and language, the same event in each other language of `views`."""
    by_place = {key: {s.place: s for s in event.sentences} for key, event in events.items()}
    linked: dict[tuple[str, str, str], dict[Place, tuple[Sentence, ...]]] = defaultdict(dict)
    for row in tables.read_rows(links, tables.LINKS):
        name, article = row["event"], row["article"]
        for own, other in ("source", "target"), ("target", "source"):
            sentences = by_place[name, row[other]]
            if found := tuple(sentences[article, at] for at in row[f"{other}_positions"]):
                for position in row[f"{own}_positions"]:
                    linked[name, row[own], row[other]][article, position] = found
    views = tuple(views)
    return {
        (name, language): {
            view: Translation(events[name, view], linked[name, language, view])
            for view in views
            if view != language and (name, view) in events
        }
        for name, language in events
    }
