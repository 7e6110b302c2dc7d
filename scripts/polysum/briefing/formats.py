"""A briefing as Markdown, HTML, JSON or Atom. Text from articles stays text in each."""

import datetime
import hashlib
import json
from collections.abc import Iterable
from dataclasses import dataclass
from functools import cache
from pathlib import Path

import jinja2

from polysum.briefing.citations import day, web_link, when
from polysum.briefing.records import Story
from polysum.core.errors import PolysumError, unknown
from polysum.core.pages import style_of, templates_in
from polysum.core.summary import CitedSentence
from polysum.ingest.skipped import Skipped
from polysum.text.escaping import as_markdown, printable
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

    def render(self, format: str = "markdown") -> str:
        """As `markdown`, `html`, `json` or `atom`."""
        return render(self, format)

    def __str__(self) -> str:
        return self.render()


def format_for(format: str | None, output: Path | None) -> str:
    if format is not None and format.lower() not in SUFFIXES:
        raise PolysumError(f"format: {unknown('format', format, SUFFIXES)}")
    suffix = output.suffix.lower() if output else ""
    by_suffix = next((name for name, own in SUFFIXES.items() if suffix in own), "markdown")
    return format.lower() if format else by_suffix


def render(briefing: Briefing, format: str) -> str:
    if (format := format_for(format, None)) == "json":
        return json.dumps(briefing, ensure_ascii=False, indent=2, default=_plain) + "\n"
    text = (
        _templates()
        .get_template(f"briefing{SUFFIXES[format][0]}")
        .render(
            briefing=briefing,
            stories=[story for story in briefing.stories if not story.single],
            singles=[story for story in briefing.stories if story.single],
            style=style_of("briefing"),
        )
    )
    return printable(text)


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
        "edition": _edition,
        "languages": _languages,
        "link": web_link,
        "text": as_markdown,
        "when": when,
    }
    return templates


def _languages(codes: Iterable[str]) -> str:
    return ", ".join(map(language_name, codes))


def _edition(story: Story) -> str:
    """Changes with what a story says, so that a feed reader shows an update as unread."""
    said = "\n".join(sentence.text for sentence in story.sentences) or story.headline
    return hashlib.sha256(said.encode()).hexdigest()[:12]
