"""Events as JSON Lines: an article or a reference a line."""

import json
from collections.abc import Iterator, Sequence
from dataclasses import replace
from pathlib import Path
from typing import NamedTuple

from polysum.core.errors import PolysumError
from polysum.core.files import read_text
from polysum.readers.common.checks import ENCODING_ADVICE, clean_text
from polysum.readers.common.fields import FIELDS
from polysum.readers.common.interface import Prose
from polysum.readers.plain import from_text


class Record(NamedTuple):
    event: str = ""
    language: str = ""
    article: str = ""
    text: str = ""
    title: str = ""
    date: str = ""
    kind: str = "article"
    outlet: str = ""
    url: str = ""
    unknown: tuple[str, ...] = ()

    def prose(self, label: str) -> Prose:
        given = {field: getattr(self, field) for field in FIELDS[1:] if getattr(self, field)}
        is_headline = bool(self.title) and self.text.split() == self.title.split()
        return replace(from_text(self.text, label), **given, headline_will_do=is_headline)


_REQUIRED = ("event", "language", "article", "text")
_KNOWN = (*_REQUIRED, "title", "date", "kind", "outlet", "url")


def read_lines(path: Path, encoding: str) -> Iterator[tuple[int, str]]:
    return numbered_lines(read_text(path, encoding, ENCODING_ADVICE))


def numbered_lines(text: str) -> Iterator[tuple[int, str]]:
    for number, line in enumerate(text.split("\n"), 1):
        # Files joined with `cat` keep each one's byte order mark.
        if line := line.removeprefix("\ufeff").strip():
            yield number, line


def parse_record(line: str, label: str, required: Sequence[str] = _REQUIRED) -> Record:
    try:
        # Numbers stay as written, since `2024` is a fair name for an event.
        found = json.loads(line, parse_int=str, parse_float=str)
    except (ValueError, RecursionError) as error:
        cause = getattr(error, "msg", "nested too deeply")
        raise PolysumError(f"{label}: is not one JSON object on one line ({cause}).") from None
    if not isinstance(found, dict):
        raise PolysumError(f"{label}: is not a JSON object. JSONL has one object a line.")
    fields = {key.strip().lower(): value for key, value in found.items() if value is not None}
    if missing := [key for key in required if key not in fields]:
        raise PolysumError(f"{label}: lacks {', '.join(missing)}; it needs {', '.join(required)}.")
    values = {key: clean_text(fields[key], f"{label}, {key}") for key in _KNOWN if key in fields}
    values |= {key: value.strip() for key, value in values.items() if key != "text"}
    values["kind"] = values.get("kind", "").lower() or "article"
    if values["kind"] not in ("article", "reference"):
        raise PolysumError(f"{label}: kind is {values['kind']!r}, not article or reference.")
    if "article" in required and not values["article"]:
        raise PolysumError(f"{label}: article is empty; it names the article or the reference.")
    return Record(**values, unknown=tuple(key for key in fields if key not in _KNOWN))
