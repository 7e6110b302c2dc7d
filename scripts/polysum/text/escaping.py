"""Users' text, written so that Markdown, XML and terminals show it as it is."""

import json
from collections.abc import Callable

import regex

# XML refuses most of these, and a terminal obeys some.
_UNPRINTED = regex.compile(r"[[\p{Cc}\p{Cs}\ufffe\uffff]--[\n\t]]", regex.VERSION1)
_MARKUP = regex.compile(
    r"[\\`*\[\]<>|~]|&(?=#?\w+;)|(?<![^\W_])_|_(?![^\W_])|^[-+#=]|#$|(?<=^\d+)[.)](?= |$)"
)


def printable(text: str) -> str:
    return _UNPRINTED.sub(" ", text)


def json_text(value: object, default: Callable[[object], object] = str) -> str:
    """Readable JSON. The `json` module would leave the control characters above 126 as they are."""
    text = json.dumps(value, ensure_ascii=False, indent=2, default=default)
    return _UNPRINTED.sub(lambda found: f"\\u{ord(found[0]):04x}", text)


def as_markdown(text: str) -> str:
    """On one line."""
    return _MARKUP.sub(r"\\\g<0>", " ".join(printable(text).split()))
