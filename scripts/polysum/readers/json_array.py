"""A JSON array of articles, whose keys are those of JSONL or the names of a table's columns."""

import json
import re
from collections.abc import Iterator
from typing import Any

from polysum.core.errors import PolysumError
from polysum.readers.common import dataset_rows, markup, rows
from polysum.readers.common.checks import XML_BYTES
from polysum.readers.common.fields import warn_of_missing
from polysum.readers.common.interface import Format, RawArticle, SavedFile
from polysum.readers.jsonl import from_lines

_ARRAY = re.compile(r'\s*\[\s*\{\s*"')
# The keys of this many first items stand for all.
_SAMPLE = 200
_LONGEST_OUTLET = 40


def read(saved: SavedFile) -> Iterator[RawArticle]:
    try:
        items = json.loads(saved.text, parse_int=str, parse_float=str)
    except (ValueError, RecursionError) as error:
        raise PolysumError(f"{saved.label}: is truncated, or is not JSON ({error}).") from None
    sample = [item for item in items[:_SAMPLE] if isinstance(item, dict)]
    keys = {} if _are_events(sample[0], saved) else _keys(sample, saved)
    renamed = (_renamed(item, keys, saved) if isinstance(item, dict) else item for item in items)
    return from_lines(enumerate(map(json.dumps, renamed), 1), saved, "item")


def _are_events(item: dict[str, Any], saved: SavedFile) -> bool:
    """An article's `source` and `summary` are its outlet and its teaser, as in a table."""
    fields = {key.lower(): value for key, value in item.items()}
    if (
        not isinstance(source := fields.get("source"), list)
        and len(_text(source)) < _LONGEST_OUTLET
    ):
        fields.pop("source", None)
    return "text" not in fields and dataset_rows.is_row(fields, saved.columns)


def _keys(items: list[dict[str, Any]], saved: SavedFile) -> dict[str, str]:
    """The key that holds each field."""
    names = list(dict.fromkeys(key for item in items for key in item))
    table = [names, *([_text(item.get(name)) for name in names] for item in items)]
    _, places = rows.find_fields(table, saved)
    keys = {field: names[place] for field, place in places.items() if place is not None}
    named = [field for field, name in saved.columns.items() if keys.get(field) == name]
    warn_of_missing(saved.label, saved.columns, places, named)
    return keys


def _renamed(item: dict[str, Any], keys: dict[str, str], saved: SavedFile) -> dict[str, Any]:
    if not keys:
        return item
    fields = {field: _text(item.get(key)) for field, key in keys.items()}
    fields["text"] = markup.text_or_html(
        fields["text"].encode(errors="replace").decode(), saved.label
    )
    kept = {
        key: item[key] for key in item if key.lower() in ("event", "language", "article", "kind")
    }
    return {key: value for key, value in kept.items() if key not in keys.values()} | fields


def _text(value: object) -> str:
    """News services nest a source's `name`, and WordPress its `rendered` text."""
    if isinstance(value, dict):
        value = value.get("name") or value.get("rendered")
    if isinstance(value, list):
        return "\n\n".join(own for own in value if isinstance(own, str))
    return value if isinstance(value, str) else ""


FORMATS = (Format("json-array", (), read, XML_BYTES, lambda saved: _ARRAY.match(saved.head)),)
