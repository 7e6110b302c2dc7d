"""A briefing as Markdown, HTML, JSON or Atom. Text from articles stays text in each."""

import base64
import dataclasses
import datetime
import hashlib
import json
from collections.abc import Iterable
from functools import cache
from pathlib import Path
from urllib.parse import quote

import jinja2

from polysum import __version__
from polysum.briefing.records import Briefing, ListedArticle, Story
from polysum.core.errors import PolysumError, unknown
from polysum.core.paths import ROOT
from polysum.stories.clipping import host_of
from polysum.text.escaping import as_markdown, printable
from polysum.text.languages import is_right_to_left, language_name

SUFFIXES = {
    "markdown": (".md",),
    "html": (".html", ".htm"),
    "json": (".json",),
    "atom": (".atom", ".xml"),
}
_TEMPLATES = ROOT / "workflow/report/briefing"
_STYLES = ROOT / "workflow/report/styles/theme.css", _TEMPLATES / "briefing.css"
_MONTHS = "Jan", "Feb", "Mar", "Apr", "May", "Jun", "Jul", "Aug", "Sep", "Oct", "Nov", "Dec"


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
    style = "\n".join(path.read_text(encoding="utf-8") for path in _STYLES)
    text = (
        _templates()
        .get_template(f"briefing{SUFFIXES[format][0]}")
        .render(
            briefing=briefing,
            stories=[story for story in briefing.stories if not story.single],
            singles=[story for story in briefing.stories if story.single],
            style=style,
            style_hash=base64.b64encode(hashlib.sha256(style.encode()).digest()).decode(),
            version=__version__,
        )
    )
    return printable(text)


@cache
def _templates() -> jinja2.Environment:
    templates = jinja2.Environment(
        loader=jinja2.FileSystemLoader(_TEMPLATES),
        autoescape=jinja2.select_autoescape(["html", "atom"]),
        undefined=jinja2.StrictUndefined,
        trim_blocks=True,
        lstrip_blocks=True,
        keep_trailing_newline=True,
    )
    templates.filters |= {
        "counted": _counted,
        "day": _day,
        "direction": lambda language: "rtl" if is_right_to_left(language) else "ltr",
        "edition": _edition,
        "figure": lambda value: f"{value:,}",
        "languages": _languages,
        "link": _link,
        "text": as_markdown,
        "when": _when,
    }
    return templates


def _link(url: str) -> str:
    """Nothing, unless it is an address on the web."""
    is_plain = url.lower().startswith(("http://", "https://")) and host_of(url)
    return quote(url, safe="%/:?#@!$&*+,;=") if is_plain else ""


def _counted(count: int, noun: str) -> str:
    plural = f"{noun[:-1]}ies" if noun.endswith("y") else f"{noun}s"
    return f"{count:,} {noun if count == 1 else plural}"


def _languages(codes: Iterable[str]) -> str:
    return ", ".join(map(language_name, codes))


def _day(date: datetime.date) -> str:
    return f"{date.day} {_MONTHS[date.month - 1]} {date.year}"


def _when(article: ListedArticle, with_time: bool = False) -> str:
    if not article.date:
        return "undated"
    clock = f", {article.time:%H:%M %Z}".rstrip() if with_time and article.time else ""
    return _day(article.date) + clock


def _edition(story: Story) -> str:
    """Changes with what a story says, so that a feed reader shows an update as unread."""
    said = "\n".join(sentence.text for sentence in story.sentences) or story.headline
    return hashlib.sha256(said.encode()).hexdigest()[:12]
