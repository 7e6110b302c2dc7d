"""The dated sentences of real news, by the hashes under which their pairs were labelled."""

import hashlib
import html
import json
from collections.abc import Iterator
from dataclasses import dataclass, replace
from datetime import UTC, datetime
from pathlib import Path
from typing import Any

import feedparser
import regex

from polysum.analysis.terms import HEAD
from polysum.text.detection import detect_language
from polysum.text.sentences import split_sentences

_TAG = regex.compile(r"<[^>]*>")


@dataclass(frozen=True)
class Timed:
    text: str
    language: str
    moment: datetime
    # Its place in the article. A headline shares 0 with the first sentence.
    position: int
    article: str
    # The weeks name no story.
    story: str = ""
    # Its article's title and first sentences, where they are known.
    title: str = ""
    head: tuple[str, ...] = ()


def text_hash(text: str) -> str:
    return hashlib.sha256(text.encode()).hexdigest()[:12]


def read_rows(path: Path) -> list[dict[str, Any]]:
    with path.open(encoding="utf-8") as lines:
        return [json.loads(line) for line in lines]


def timed_sentences(source: str, data: Path) -> dict[str, Timed]:
    """A sentence that was printed more than once has its first time."""
    latest_first = sorted(
        _READERS[source](data), key=lambda one: (one.moment, one.article), reverse=True
    )
    return {text_hash(one.text): one for one in latest_first}


def _teasers(data: Path) -> Iterator[Timed]:
    for path in sorted(data.glob("weeks/teasers/day*/*.rss")):
        feed = feedparser.parse(path.read_bytes())
        for item in feed.entries:
            title, body = (
                html.unescape(_TAG.sub("\n", item.get(key, ""))) for key in ("title", "summary")
            )
            moment = datetime(*item.published_parsed[:6]).replace(tzinfo=UTC)
            yield from _article(title, body, feed.feed.language, moment, item.link)


def _scraped(data: Path) -> Iterator[Timed]:
    for path in sorted(data.glob("weeks/scraped/day*.jsonl")):
        for row in read_rows(path):
            if row["date"] and (language := detect_language(row["text"])):
                moment = datetime.fromisoformat(row["date"]).astimezone(UTC)
                yield from _article(row["title"], row["text"], language, moment, row["url"])


def _ecbplus(data: Path) -> Iterator[Timed]:
    for row in read_rows(data / "streams/ecbplus.jsonl"):
        if row["date"]:
            moment = datetime.fromisoformat(row["date"]).replace(tzinfo=UTC)
            found = _article(row["title"] or "", row["text"], "en", moment, row["article"])
            yield from (replace(one, story=row["story"]) for one in found)


def _timeline17(data: Path) -> Iterator[Timed]:
    """Only the heads of its articles, as the labels are of those."""
    for row in read_rows(data / "summaries/timeline17.jsonl"):
        if row.get("date"):
            moment = datetime.fromisoformat(row["date"]).replace(tzinfo=UTC)
            head = "\n".join(row["text"].split("\n\n")[:HEAD])
            found = _article("", head, "en", moment, f"{row['event']}/{row['article']}")
            yield from (replace(one, story=row["event"].partition("_")[0]) for one in found)


def _article(title: str, body: str, language: str, moment: datetime, name: str) -> Iterator[Timed]:
    sentences = [text for line in body.splitlines() for text in split_sentences(line, language)]
    title, head = " ".join(title.split()), tuple(sentences[:HEAD])
    for position, text in [(0, title), *enumerate(sentences)]:
        yield Timed(text, language, moment, position, name, title=title, head=head)


def _trec(data: Path) -> Iterator[Timed]:
    for row in read_rows(data / "streams/trec-ts.jsonl"):
        moment = datetime.fromisoformat(row["date"]).replace(tzinfo=UTC)
        yield Timed(row["text"], "en", moment, row["sentence"], row["article"], row["story"])


_READERS = {
    "teasers": _teasers,
    "scraped": _scraped,
    "trec-ts": _trec,
    "ecbplus": _ecbplus,
    "timeline17": _timeline17,
}
