"""Parses a whole file of JSON, and tells a JSON Feed from any other."""

import json
import re
from typing import Any

from polysum.core.errors import PolysumError
from polysum.readers.common.interface import SavedFile
from polysum.text.mending import with_whole_characters

_OBJECT = re.compile(r'\s*\{\s*"')
_VERSION = re.compile(r'"version"\s*:\s*"[^"]{0,20}jsonfeed\.org')


def parse(text: str, label: str) -> Any:
    """Numbers stay as written. Servers that shorten a text may cut an emoji in half."""
    try:
        value = json.loads(text, parse_int=str, parse_float=str, strict=False)
        return json.loads(with_whole_characters(json.dumps(value, ensure_ascii=False)))
    except (ValueError, RecursionError) as error:
        raise PolysumError(f"{label}: is truncated, or is not JSON ({error}).") from None


def is_json_feed(saved: SavedFile) -> bool:
    """A program that sorts keys writes the version last."""
    ends = saved.head, saved.content[-1000:].decode(errors="replace")
    return _OBJECT.match(saved.head) is not None and any(map(_VERSION.search, ends))
