"""Keeps control characters out of what is written. XML refuses most, and a terminal obeys some."""

import json
import re
from collections.abc import Callable

_UNPRINTED = re.compile(r"[\x00-\x08\x0b-\x1f\x7f-\x9f\ud800-\udfff\ufffe\uffff]")


def printable(text: str) -> str:
    return _UNPRINTED.sub(" ", text)


def json_text(value: object, default: Callable[[object], object] = str) -> str:
    """Readable JSON. The `json` module would leave the control characters above 126 as they are."""
    text = json.dumps(value, ensure_ascii=False, indent=2, default=default)
    return _UNPRINTED.sub(lambda found: f"\\u{ord(found[0]):04x}", text)
