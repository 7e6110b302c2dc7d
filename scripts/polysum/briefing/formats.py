"""A briefing as Markdown, HTML, JSON or Atom. Text from articles stays text in each."""

import datetime
import hashlib
import json
import os
from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from functools import cache
from pathlib import Path

import jinja2

from polysum.briefing.citations import day, web_link, when
from polysum.briefing.records import ListedArticle, Story
from polysum.core.errors import PolysumError, unknown
from polysum.core.pages import style_of, templates_in
from polysum.core.summary import CitedSentence
from polysum.ingest.fetching import is_address
from polysum.ingest.skipped import Skipped
from polysum.ingest.walker import Source
from polysum.text.controls import json_text, printable
from polysum.text.escaping import as_markdown
from polysum.text.languages import is_right_to_left, language_name

SUFFIXES = {
    "markdown": (".md",),
    "html": (".html", ".htm"),
    "json": (".json",),
    "atom": (".atom", ".xml"),
}


@dataclass(frozen=True)
class Briefing:
    """`str(briefing)` is its Markdown."""

    stories: tuple[Story, ...]
    skipped: tuple[Skipped, ...]
    notes: tuple[str, ...]
    # The reader's, in order of preference.
    languages: tuple[str, ...]
    query: str
    made: datetime.datetime
    # How many articles the sources held, and how many of them the reader had seen.
    articles: int
    read: int
    # New articles that add nothing to what the reader has seen.
    repeats: tuple[ListedArticle, ...] = ()
    # Its number in the state. It is None without a state, in a dry run, and if nothing is new.
    edition: int | None = None
    # It is the same for all editions of one briefing, and names its Atom feed.
    feed: str = ""

    def render(self, format: str = "markdown") -> str:
        """As `markdown`, `html`, `json` or `atom`."""
        return render(self, format)

    def __str__(self) -> str:
        return self.render()


def feed_id(sources: Iterable[Source], query: str) -> str:
    """The id of a briefing with no state. The hash is slow, as an address may hold a password."""
    names = sorted(str(own) if is_address(own) else os.path.realpath(own) for own in sources)
    about = json.dumps([names, query]).encode()
    return hashlib.pbkdf2_hmac("sha256", about, b"polysum", 20_000, 16).hex()


def names_a_format(path: Path) -> bool:
    return any(path.suffix.lower() in suffixes for suffixes in SUFFIXES.values())


def format_for(format: str | None, output: Path | None) -> str:
    if format is not None and format.lower() not in SUFFIXES:
        raise PolysumError(f"format: {unknown('format', format, SUFFIXES)}")
    suffix = output.suffix.lower() if output else ""
    by_suffix = next((name for name, own in SUFFIXES.items() if suffix in own), "markdown")
    return format.lower() if format else by_suffix


def render(briefing: Briefing, format: str, earlier: Sequence[Briefing] = ()) -> str:
    """The `earlier` editions, the latest first, follow it in every format but JSON."""
    if (format := format_for(format, None)) == "json":
        return json_text(briefing, default=_plain) + "\n"
    template = _templates().get_template(f"briefing{SUFFIXES[format][0]}")
    return printable(
        template.render(briefing=briefing, earlier=earlier, style=style_of("briefing"))
    )


def _plain(value: object) -> object:
    if isinstance(value, datetime.date | datetime.time):
        return value.isoformat()
    return value.as_json() if isinstance(value, CitedSentence) else vars(value)


@cache
def _templates() -> jinja2.Environment:
    templates = templates_in("briefing")
    templates.filters |= {
        "day": day,
        "direction": lambda language: "rtl" if is_right_to_left(language) else "ltr",
        "digest": _digest,
        "languages": _languages,
        "link": web_link,
        "text": as_markdown,
        "when": when,
    }
    return templates


def _languages(codes: Iterable[str]) -> str:
    return ", ".join(map(language_name, codes))


def _digest(story: Story) -> str:
    """Changes with what a story says, so that a feed reader shows an update as unread."""
    said = "\n".join(sentence.text for sentence in story.sentences) or story.headline
    return hashlib.sha256(said.encode()).hexdigest()[:12]
