"""A text cut to a number of words or bytes, line by line, as by ROUGE-1.5.5's `-l` and `-b`."""

import re
from collections.abc import Callable, Sequence

import regex

from polysum.text.tokens import UNSPACED, segments

_ASCII_SPACE = re.compile(r"\s+", re.ASCII)
# In scripts without spaces, a character with the marks after it.
_WORD = regex.compile(rf"\s*(?:[{UNSPACED}]\p{{P}}*|[^\s{UNSPACED}]+)")


def first_perl_words(lines: Sequence[str], limit: int) -> list[str]:
    """A line that starts with a space has an empty first word."""

    def split(line: str) -> list[str]:
        kept = line.rstrip(" \t\r\f\v")
        return _ASCII_SPACE.split(kept) if kept else []

    return _first(lines, limit, lambda s: len(split(s)), lambda s, n: " ".join(split(s)[:n]))


def first_words(lines: Sequence[str], limit: int) -> list[str]:
    return _first(lines, limit, lambda s: len(_words(s)), lambda s, n: "".join(_words(s)[:n]))


def _words(line: str) -> list[str]:
    """Each with the space before it."""
    return [word for piece in _WORD.findall(line) for word in segments(piece)]


def first_bytes(lines: Sequence[str], limit: int) -> list[str]:
    """Of UTF-8. Line ends do not count."""
    return _first(lines, limit, _size, _cut_bytes)


def lines_for_perl_lcs(lines: Sequence[str], limit: int) -> list[str]:
    """For ROUGE-L alone, the script holds each line to the limit, and not their sum."""
    for at, line in enumerate(lines):
        if _size(line) >= limit:
            return [*lines[:at], _cut_bytes(line, limit)]
    return list(lines)


def _first(
    lines: Sequence[str], room: int, size: Callable[[str], int], cut: Callable[[str, int], str]
) -> list[str]:
    for at, line in enumerate(lines):
        if (needed := size(line)) >= room:
            return [*lines[:at], cut(line, room)]
        room -= needed
    return list(lines)


def _size(line: str) -> int:
    return len(line.encode(errors="replace"))


def _cut_bytes(line: str, size: int) -> str:
    return line.encode(errors="replace")[:size].decode(errors="ignore")
