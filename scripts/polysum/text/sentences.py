"""Where sentences end. Each stop is judged by its surroundings alone, so time is linear."""

from collections.abc import Iterator
from itertools import pairwise

import regex

from polysum.text.full_stops import Stop, ends_sentence
from polysum.text.tokens import UNSPACED

# A quotation or bracket up to this long stays in one sentence; a longer one is split like any text.
ASIDE = 60
_REACH = 100

# Hindi is often typed with a bar for its stop, and Greek with a semicolon for its question mark.
_MARKS = r"(?:[\p{Sentence_Terminal}…\u037e%s]|(?<=\p{Devanagari} ?)\|)"
_ENDING = rf"""
    (?P<marks> {_MARKS}++ (?:\ \.(?!\w))*+ )
    (?P<closers> (?:
        [)\]）」』”’]
        | ["'»«“‘›‹](?!\w)
        | \ [»”](?!\w)
    )*+ )
    (?:\ ?\[\d[\d,–\ -]{{0,30}}\])*+  # Citations belong to the sentence before them.
"""
_ENDINGS = {
    is_greek: regex.compile(_ENDING % (";" * is_greek), regex.VERBOSE) for is_greek in (False, True)
}
_PAIRS = zip("(（[“„„«「『《", ")）]”“”»」』》", strict=True)
_ASIDES = regex.compile(
    "|".join(rf"\{left}[^\{left}\{right}]*+\{right}" for left, right in _PAIRS)
    + rf'|(?<![[\w.!?,"]--[{UNSPACED}]])"[^"]*+"',
    regex.VERSION1,
)
_STRAIGHT = regex.compile(r'"| "(?!\w)')
_LETTER_OR_DIGIT = regex.compile(r"[\p{L}\p{N}]")


def split_sentences(paragraph: str, language: str) -> list[str]:
    text = " ".join(paragraph.split())
    cuts = [0, *boundaries(text, language), len(text)]
    return [text[start:end].strip() for start, end in pairwise(cuts) if text]


def boundaries(text: str, language: str) -> Iterator[int]:
    """The offsets at which a sentence ends and another follows, in text with single spaces."""
    asides = [match.span() for match in _ASIDES.finditer(text)]
    inside = {at for start, end in asides if end - start <= ASIDE for at in range(start + 1, end)}
    aside_ends = {end for _, end in asides}
    is_cased = not text.islower()
    first_word = _next_word(text, 0)
    for ending in _ENDINGS[language == "el"].finditer(text):
        start, end = ending.span()
        # Only its partner tells whether a straight quotation mark here closes or opens.
        if (mark := _STRAIGHT.match(text, end)) and mark.end() in aside_ends:
            end = mark.end()
        if start < first_word or end in inside:
            continue
        stop = Stop(
            before=text[max(first_word, start - _REACH) : start],
            marks=ending["marks"],
            closers=text[ending.end("marks") : end],
            after=text[end : end + _REACH],
        )
        if ends_sentence(stop, language, is_cased):
            first_word = _next_word(text, end)
            if first_word < len(text):
                yield end


def _next_word(text: str, start: int) -> int:
    found = _LETTER_OR_DIGIT.search(text, start)
    return found.start() if found else len(text)
