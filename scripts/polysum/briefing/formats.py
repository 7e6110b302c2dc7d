"""A briefing as Markdown, HTML, JSON or Atom. Text from articles stays text in each."""

import dataclasses
import hashlib
import json
from collections.abc import Iterable
from functools import cache
from pathlib import Path

import jinja2

from polysum.briefing.citations import day, web_link, when
from polysum.briefing.records import Briefing, Story
from polysum.core.errors import PolysumError, unknown
from polysum.core.pages import style_of, templates_in
from polysum.text.escaping import as_markdown, printable
from polysum.text.languages import is_right_to_left, language_name

SUFFIXES = {
    "markdown": (".md",),
    "html": (".html", ".htm"),
    "json": (".json",),
    "atom": (".atom", ".xml"),
}


def format_for(format: str | None, output: Path | None) -> str:
    if format is not None and format.lower() not in SUFFIXES:
        raise PolysumError(f"format: {unknown('format', format, SUFFIXES)}")
    suffix = output.suffix.lower() if output else ""
    by_suffix = next((name for name, own in SUFFIXES.items() if suffix in own), "markdown")
    return format.lower() if format else by_suffix


def render(briefing: Briefing, format: str) -> str:
    if (format := format_for(format, None)) == "json":
        plain = dataclasses.asdict(briefing)
        return (
            json.dumps(plain, ensure_ascii=False, indent=2, default=lambda t: t.isoformat()) + "\n"
        )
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
