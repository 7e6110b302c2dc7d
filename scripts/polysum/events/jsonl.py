"""Events as JSON Lines: an article or a reference a line."""

import json
from collections.abc import Iterator
from pathlib import Path
from typing import NamedTuple

from polysum.errors import PolysumError
from polysum.events.limits import check_size
from polysum.files import read_text

ENCODING_ADVICE = "Save it as UTF-8, or name its encoding in the `encodings` setting."


class Record(NamedTuple):
    event: str
    language: str
    article: str
    text: str
    title: str = ""
    date: str = ""
    kind: str = "article"


def read_lines(path: Path, encoding: str) -> Iterator[tuple[int, str]]:
    for number, line in enumerate(read_text(path, encoding, ENCODING_ADVICE).split("\n"), 1):
        # Files joined with `cat` keep each one's byte order mark.
        if line := line.removeprefix("\ufeff").strip():
            yield number, line


def parse_record(line: str, label: str) -> Record:
    check_size(label, len(line.encode(errors="replace")))
    try:
        # Numbers stay as written, since `2024` is a fair name for an event.
        found = json.loads(line, parse_int=str, parse_float=str)
    except (ValueError, RecursionError) as error:
        cause = getattr(error, "msg", "nested too deeply")
        raise PolysumError(f"{label}: is not one JSON object on one line ({cause}).") from None
    if not isinstance(found, dict):
        raise PolysumError(f"{label}: is not a JSON object. JSONL has one object a line.")
    fields = {key.strip().lower(): value for key, value in found.items() if value is not None}
    values = {key: _text(fields[key], key, label) for key in Record._fields if key in fields}
    required = [key for key in Record._fields if key not in Record._field_defaults]
    if missing := [key for key in required if key not in values]:
        raise PolysumError(
            f"{label}: lacks {', '.join(missing)}; a line needs {', '.join(required)}."
        )
    values["kind"] = values.get("kind", "").lower() or "article"
    if values["kind"] not in ("article", "reference"):
        raise PolysumError(f"{label}: kind is {values['kind']!r}, not article or reference.")
    return Record(**values)


def _text(value: object, key: str, label: str) -> str:
    if not isinstance(value, str):
        raise PolysumError(f"{label}: {key} must be a string, not a {type(value).__name__}.")
    try:
        value.encode()
    except UnicodeError:
        raise PolysumError(f"{label}: {key} holds half of a surrogate pair.") from None
    return value.replace("\r\n", "\n").replace("\r", "\n") if key == "text" else value.strip()
