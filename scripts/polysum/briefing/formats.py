"""A briefing as Markdown, HTML, JSON, Atom or mail. Text from articles stays text in each."""

import datetime
import hashlib
import json
import os
from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from functools import cache
from pathlib import Path

import jinja2

from polysum.briefing import details
from polysum.briefing.citations import web_link
from polysum.briefing.edition import Edition
from polysum.briefing.labels import Labels, labelled_language
from polysum.briefing.layout import Layout
from polysum.briefing.mail import Envelope, message
from polysum.briefing.notes import for_reader
from polysum.core.errors import PolysumError, unknown
from polysum.core.pages import joined, style_of, templates_in
from polysum.core.summary import CitedSentence
from polysum.ingest.fetching import is_address
from polysum.ingest.walker import Source
from polysum.text.controls import json_text, printable
from polysum.text.escaping import as_markdown
from polysum.text.languages import is_right_to_left

SUFFIXES = {
    "markdown": (".md",),
    "html": (".html", ".htm"),
    "json": (".json",),
    "atom": (".atom", ".xml"),
    "eml": (".eml",),
}


@dataclass(frozen=True)
class Briefing(Edition):
    """`str(briefing)` is its Markdown."""

    def render(self, format: str = "markdown") -> str:
        """As `markdown`, `html`, `json`, `atom` or `eml`."""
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


def render(
    briefing: Briefing,
    format: str,
    earlier: Sequence[Briefing] = (),
    envelope: Envelope | None = None,
) -> str:
    """The `earlier` editions, the latest first, follow it in a page, in Markdown and in a feed."""
    if (format := format_for(format, None)) == "json":
        return json_text(briefing, default=_plain) + "\n"
    language = labelled_language(briefing.languages)
    labels = _labels(language)
    title = briefing.title or labels("title")

    def filled(name: str, medium: str, style: str = "") -> str:
        template = _templates(language, medium).get_template(name)
        notes = for_reader(briefing.skipped, briefing.remarks, labels)
        return printable(
            template.render(
                briefing=briefing, earlier=earlier, title=title, notes=notes, style=style
            )
        )

    if format != "eml":
        return filled(f"briefing{SUFFIXES[format][0]}", format, style_of("briefing"))
    subject = f"{title}, {labels.day(briefing.made.date())}"
    subject += f": {briefing.stories[0].headline}" if briefing.stories else ""
    html = filled("mail/mail.html", "mail", joined("briefing/mail/*.css"))
    text = filled("briefing.md", "text")
    return message(subject, briefing.made, text, html, envelope or Envelope())


def _plain(value: object) -> object:
    if isinstance(value, datetime.date | datetime.time):
        return value.isoformat()
    return value.as_json() if isinstance(value, CitedSentence | Edition) else vars(value)


_labels = cache(Labels)


@cache
def _templates(language: str, medium: str) -> jinja2.Environment:
    """`medium` is a format, or one of a message's parts: `mail` and `text`."""
    templates, labels = templates_in("briefing"), _labels(language)
    templates.globals |= {"t": labels, "reader": language, "medium": medium, "layout": Layout}
    templates.filters |= {
        "day": labels.day,
        "days_omitted": details.days_omitted,
        "differences": details.differences,
        "digest": details.digest,
        "direction": lambda code: "rtl" if is_right_to_left(code) else "ltr",
        "figure": labels.figure,
        "first_figure": details.first_figure,
        "full_day": labels.full_day,
        "language": labels.language,
        "lines": details.lines,
        "link": web_link,
        "main_article": details.main_article,
        "main_edits": details.main_edits,
        "outlets": details.outlets,
        "text": as_markdown if medium == "markdown" else lambda text: " ".join(text.split()),
        "when": labels.when,
    }
    return templates
