"""Where sentences end. Each stop is judged by its surroundings alone, so time is linear."""

from collections.abc import Iterator
from itertools import pairwise

import regex

from polysum.text.full_stops import Stop, ends_sentence
from polysum.text.marks import EMOJI, MARK, STOPLESS
from polysum.text.tokens import UNSPACED

# A quotation or bracket up to this long stays in one sentence; a longer one is split like any text.
ASIDE = 60
_REACH = 100

# Thai and Lao also put spaces between clauses, so one ends a sentence only this far into it.
_STOPLESS_SENTENCE = 70
# Greek is typed with a semicolon for its question mark.
_MARKS = rf"(?:{MARK}|[\u037e<greek>])"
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
    is_greek: regex.compile(_ENDING.replace("<greek>", ";" * is_greek), regex.VERBOSE)
    for is_greek in (False, True)
}
_PAIRS = zip("(（[“„„«「『《", ")）]”“”»」』》", strict=True)
_ASIDES = regex.compile(
    "|".join(rf"\{left}[^\{left}\{right}]*+\{right}" for left, right in _PAIRS)
    + rf'|(?<![[\w.!?,"]--[{UNSPACED}]])"[^"]*+"',
    regex.VERSION1,
)
# In Japanese and Korean the verb of speech follows a quotation, however long that is.
_QUOTATIVE = regex.compile(r"[とを]|って|など|(?:이?라)?[고며]")
_LONGEST_QUOTATION = 600
_EMOJIS = regex.compile(rf"(?: ?{EMOJI})*+")
# Not before `and`, `which`, `by`, `or`, `for`, `of` and the like, nor after `that` or `namely`.
_PAUSE = regex.compile(
    r"(?<=[\u0e01-\u0e4e\u0e81-\u0ecd])(?<!ว่า|คือ|ได้แก่|เช่น|ວ່າ) "
    r"(?=[\u0e01-\u0e2e\u0e40-\u0e44\u0e81-\u0ec4].{40})"
    r"(?!และ|ซึ่ง|โดย|หรือ|เพื่อ|ของ|ที่|กับ|จาก|ว่า|เพราะ|เนื่องจาก|ແລະ|ເຊິ່ງ|ໂດຍ|ຫຼື|ເພື່ອ|ຂອງ|ທີ່)"
)
_STRAIGHT = regex.compile(r'"| "(?!\w)')
_WORD = regex.compile(r"\w+")
_LETTER_OR_DIGIT = regex.compile(r"[\p{L}\p{N}]")


def split_sentences(paragraph: str, language: str) -> list[str]:
    text = " ".join(paragraph.split())
    ends = _pauses(text) if language in STOPLESS else boundaries(text, language)
    cuts = [0, *ends, len(text)]
    return [text[start:end].strip() for start, end in pairwise(cuts) if text]


def _pauses(text: str) -> Iterator[int]:
    """A full stop in these scripts mostly shortens a word."""
    start = 0
    for pause in _PAUSE.finditer(text):
        if pause.start() - start >= _STOPLESS_SENTENCE:
            yield (start := pause.start())


def boundaries(text: str, language: str) -> Iterator[int]:
    """The offsets at which a sentence ends and another follows, in text with single spaces."""
    asides = [match.span() for match in _ASIDES.finditer(text)]
    inside = {
        at
        for start, end in asides
        if end - start <= (_LONGEST_QUOTATION if _QUOTATIVE.match(text, end) else ASIDE)
        for at in range(start + 1, end)
    }
    small_words = set(filter(str.islower, _WORD.findall(text)))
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
        closers = text[ending.end("marks") : end]
        end += len(_EMOJIS.findall(text, end, end + _REACH)[0])
        stop = Stop(
            before=text[max(first_word, start - _REACH) : start],
            marks=ending["marks"],
            closers=closers,
            after=text[end : end + _REACH],
            small_words=small_words,
        )
        if ends_sentence(stop, language, is_cased):
            first_word = _next_word(text, end)
            if first_word < len(text):
                yield end


def _next_word(text: str, start: int) -> int:
    found = _LETTER_OR_DIGIT.search(text, start)
    return found.start() if found else len(text)
