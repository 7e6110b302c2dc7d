"""Users' text, written so that Markdown shows it as it is."""

import regex

from polysum.text.controls import printable

_MARKUP = regex.compile(
    r"[\\`*\[\]<>|~]|&(?=#?\w+;)|(?<![^\W_])_|_(?![^\W_])|^[-+#=]|#$|(?<=^\d+)[.)](?= |$)"
)


def as_markdown(text: str) -> str:
    """On one line."""
    return _MARKUP.sub(r"\\\g<0>", " ".join(printable(text).split()))
