"""Word lists that help to spot denials, tolls, speech and the like. A language may have none."""

from functools import cache
from typing import Literal

import regex

from polysum.paths import RESOURCES
from polysum.text.languages import read_table, resource_code
from polysum.text.tokens import UNSPACED, fold

CUES = RESOURCES / "analysis/cues.tsv"
Kind = Literal[
    "negation", "denial", "setback", "dead", "injured", "missing", "conjunction", "future",
    "condition", "speech", "relative",
]  # fmt: skip


def has_cue(text: str, language: str, *kinds: Kind) -> bool:
    return cue(language, *kinds).search(fold(text)) is not None


@cache
def has_cues_for(language: str) -> bool:
    return any(code == resource_code(language) for code, _ in _lists())


@cache
def cue(language: str, *kinds: Kind) -> regex.Pattern[str]:
    """Matches folded text. In the table, `*` stands for the rest of a word."""
    entries = [e for kind in kinds for e in _lists().get((resource_code(language), kind), [])]
    bodies = [
        r"\W+".join(map(regex.escape, entry.split())).replace(r"\*", r"\w*") for entry in entries
    ]
    either = "|".join(bodies) or "(?!)"
    is_unspaced = regex.search(f"[{UNSPACED}]", either)
    return regex.compile(either if is_unspaced else rf"\b(?:{either})\b")


@cache
def _lists() -> dict[tuple[str, str], list[str]]:
    return {(language, kind): fold(words).split(", ") for language, kind, words in read_table(CUES)}
