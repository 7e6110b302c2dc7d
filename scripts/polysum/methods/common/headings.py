"""Finds the headings and captions that the baselines skip."""

from functools import lru_cache

import regex

from polysum.core.records import Event
from polysum.text.marks import STOP
from polysum.text.tokens import words

# A heading has at most this many words. Longer text without a full stop is a sentence.
_LONGEST = 14
_STOP = regex.compile(r"[\p{Terminal_Punctuation}…|](?<![:,])[\s\p{P}\p{Cf}]*$")


def find_headings(event: Event) -> list[bool]:
    """A flag for each sentence. Where most would be headings, that is the text's style."""
    flags = [_is_heading(sentence.text, event.language) for sentence in event.sentences]
    return flags if 2 * sum(flags) < len(flags) else [False] * len(flags)


# A sweep asks about the same sentences many times.
@lru_cache(maxsize=4096)
def _is_heading(text: str, language: str) -> bool:
    return not (_STOP.search(text) or STOP.search(text)) and len(words(text, language)) <= _LONGEST
