"""What survives translation, even into another script: numbers, names and some punctuation."""

import re
from functools import lru_cache

from anyascii import anyascii

from polysum.text.tokens import tokenize

# An anchor's first character tells its kind; this is how often a translation keeps one of each.
KEPT = {"#": 0.85, "!": 0.7, "~": 0.3}

_MARKS = {
    "!quote": re.compile('["“”„«»「」『』]'),
    "!bracket": re.compile("[(（]"),
    "!question": re.compile("[?？؟]|;$"),
    "!colon": re.compile("[:：]"),
}
_NUMBER = re.compile(r"\d+")
# Consonants that scripts confuse are one sound here; vowels, which some do not write, are none.
_SOUNDS = str.maketrans("bfvcgjqxdzm", "pppkkkkktsn", "aeiouyhw'`")
# The Hebrew letter vav is mostly a vowel; Arabic joins its article to a name; Greek spells
# b and d with two letters.
_UNSOUNDED = re.compile("ו|^[وب]?ال|μ(?=π)|^ν(?=τ)")
_REPEATS_AND_OTHERS = re.compile(r"([a-z])\1+|[^a-z]")


def anchors(text: str) -> frozenset[str]:
    numbers = {"#" + anyascii(digits).lstrip("0") for digits in _NUMBER.findall(text)}
    marks = {name for name, mark in _MARKS.items() if mark.search(text)}
    sounds = {"~" + sound for sound in map(sound_of, tokenize(text)) if len(sound) >= 3}
    return frozenset(numbers | marks | sounds)


@lru_cache(maxsize=1 << 16)
def sound_of(word: str) -> str:
    """The first consonants: `Washington` and `Ουάσινγκτον` are both `snkt`."""
    letters = anyascii(_UNSOUNDED.sub("", word)).lower().translate(_SOUNDS)
    return _REPEATS_AND_OTHERS.sub(r"\1", letters)[:4]
