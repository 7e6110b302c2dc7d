"""Users' text, written so that Markdown, XML and terminals show it as it is."""

import regex

# XML refuses most of these, and a terminal obeys some.
_UNPRINTED = regex.compile(r"[[\p{Cc}\p{Cs}\ufffe\uffff]--[\n]]", regex.VERSION1)
_MARKUP = regex.compile(
    r"[\\`*\[\]<>|~]|&(?=#?\w+;)|(?<![^\W_])_|_(?![^\W_])|^[-+#=]|#$|(?<=^\d+)[.)](?= |$)"
)


def printable(text: str) -> str:
    return _UNPRINTED.sub(" ", text)


def as_markdown(text: str) -> str:
    """On one line."""
    return _MARKUP.sub(r"\\\g<0>", " ".join(printable(text).split()))
