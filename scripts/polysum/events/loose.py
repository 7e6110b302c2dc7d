"""One event from loose files or texts, outside any workflow."""

from collections.abc import Mapping, Sequence
from pathlib import Path

from polysum.documents import Event
from polysum.events.articles import parse_story, to_article
from polysum.files import read_text


def read_loose(paths: Sequence[Path], language: str, encoding: str = "utf-8") -> Event:
    files = [f for p in paths for f in (sorted(p.glob("*.txt")) if p.is_dir() else [p])]
    return event_from_texts({f.stem: read_text(f, encoding) for f in files}, language)


def event_from_texts(texts: Sequence[str] | Mapping[str, str], language: str) -> Event:
    named = texts if isinstance(texts, Mapping) else {str(n): t for n, t in enumerate(texts, 1)}
    articles = (to_article(n, parse_story(t, language), language) for n, t in named.items())
    return Event("event", language, tuple(articles))
