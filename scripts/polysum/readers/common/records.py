"""A line of JSONL that holds one article or one reference."""

import json
from collections.abc import Mapping, Sequence
from typing import Any

from polysum.core.errors import PolysumError
from polysum.readers.common.checks import clean_text

# The text of each field that an article or a reference gives, by its name.
Fields = dict[str, str]

_REQUIRED = ("event", "language", "article", "text")
KNOWN = (*_REQUIRED, "title", "date", "kind", "outlet", "url", "budget")


def parse_object(line: str, label: str) -> dict[str, Any]:
    """The line's object, without null values, and with its keys in lower case."""
    try:
        # Numbers stay as written, since `2024` is a fair name for an event.
        found = json.loads(line, parse_int=str, parse_float=str)
    except (ValueError, RecursionError) as error:
        cause = getattr(error, "msg", "nested too deeply")
        raise PolysumError(f"{label}: is not one JSON object on one line ({cause}).") from None
    if not isinstance(found, dict):
        raise PolysumError(f"{label}: is not a JSON object. JSONL has one object a line.")
    return {key.strip().lower(): value for key, value in found.items() if value is not None}


def checked_fields(
    fields: Mapping[str, Any], label: str, required: Sequence[str] = _REQUIRED
) -> Fields:
    """The known fields as text. `kind` is always among them."""
    if missing := [key for key in required if key not in fields]:
        raise PolysumError(f"{label}: lacks {', '.join(missing)}; it needs {', '.join(required)}.")
    values = {key: clean_text(fields[key], f"{label}, {key}") for key in KNOWN if key in fields}
    values |= {key: value.strip() for key, value in values.items() if key != "text"}
    values["kind"] = values.get("kind", "").lower() or "article"
    if values["kind"] not in ("article", "reference"):
        raise PolysumError(f"{label}: kind is {values['kind']!r}, not article or reference.")
    if "article" in required and not values["article"]:
        raise PolysumError(f"{label}: article is empty; it names the article or the reference.")
    return values


def budget_of(text: object, label: str) -> int:
    """The budget in words, or 0 if the field is empty."""
    words = str(text).removesuffix(".0")
    if words and not (words.isdecimal() and len(words) < 10 and int(words)):
        raise PolysumError(f"{label}: budget is {text!r}, not a number of words.")
    return int(words or 0)
