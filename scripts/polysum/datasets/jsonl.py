"""Events as JSON Lines: an article or a reference a line."""

import json
from collections.abc import Mapping, Sequence
from typing import Any, NamedTuple

from polysum.core.errors import PolysumError
from polysum.readers.common.checks import clean_text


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
    # Its event's, in words.
    budget: str = ""
    unknown: tuple[str, ...] = ()


_REQUIRED = ("event", "language", "article", "text")
_KNOWN = (*_REQUIRED, "title", "date", "kind", "outlet", "url", "budget")


def parse_object(line: str, label: str) -> dict[str, Any]:
    """Without null values, and with keys in lower case."""
    try:
        # Numbers stay as written, since `2024` is a fair name for an event.
        found = json.loads(line, parse_int=str, parse_float=str)
    except (ValueError, RecursionError) as error:
        cause = getattr(error, "msg", "nested too deeply")
        raise PolysumError(f"{label}: is not one JSON object on one line ({cause}).") from None
    if not isinstance(found, dict):
        raise PolysumError(f"{label}: is not a JSON object. JSONL has one object a line.")
    return {key.strip().lower(): value for key, value in found.items() if value is not None}


def parse_record(line: str, label: str, required: Sequence[str] = _REQUIRED) -> Record:
    return record_of(parse_object(line, label), label, required)


def record_of(fields: Mapping[str, Any], label: str, required: Sequence[str] = _REQUIRED) -> Record:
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


def budget_of(text: object, label: str) -> int:
    """0 for none."""
    words = str(text).removesuffix(".0")
    if words and not (words.isdecimal() and len(words) < 10 and int(words)):
        raise PolysumError(f"{label}: budget is {text!r}, not a number of words.")
    return int(words or 0)
