"""The numbers of a text, in any script's digits or in words."""

from functools import cache
from itertools import product

import regex
from unicode_rbnf import RbnfEngine

from polysum.text.languages import resource_code
from polysum.text.tokens import fold, words

# Groups of three after any separator, or India's groups of two, are thousands.
_GROUPED = r"\d{1,3}(?:,\d\d(?=,))*(?:[.,'’٬ \u00a0\u202f]\d{3})+(?!\d)"
_NUMBER = regex.compile(rf"({_GROUPED}|\d+)(?:[.,٫](\d+))?([万億亿]?)")
# The word for one is too often an article or a pronoun.
_SPELT = *range(2, 21), *range(30, 100, 10)
_SCALES = 100, 1000, 10**6, 10**9
_POWERS = {"": 0, "万": 4, "億": 8, "亿": 8}


def with_numbers(text: str, language: str) -> list[str | float]:
    """The text's words, with each number as its value: `6,000` and `six thousand` are alike."""
    pieces, (small, scales) = _NUMBER.split(text), _number_words(language)
    found: list[str | float] = []
    for at in range(0, len(pieces), 4):
        for word in words(pieces[at], language):
            last = found[-1] if found and not isinstance(found[-1], str) else 0
            if last and word in scales:
                found[-1] = round(last * scales[word], 3)
            elif last in range(20, 100, 10) and small.get(word, 10) < 10:
                found[-1] = last + small[word]
            else:
                found.append(small.get(word, word))
        if at + 1 < len(pieces):
            whole = "".join(filter(str.isdecimal, pieces[at + 1]))
            found.append(float(f"{whole}.{pieces[at + 2] or 0}e{_POWERS[pieces[at + 3]]}"))
    return found


@cache
def number_words(language: str) -> frozenset[str]:
    return frozenset(_number_words(language)[0])


@cache
def _number_words(language: str) -> tuple[dict[str, float], dict[str, float]]:
    """The words for small numbers, and those that multiply, by the Unicode CLDR's rules."""
    scales: dict[str, float] = {}
    if resource_code(language) not in RbnfEngine.get_supported_languages():
        return {}, scales
    engine = RbnfEngine.for_language(resource_code(language))

    def spellings(number: int) -> list[list[str]]:
        return [
            fold(text).split() for text in engine.format_number(number).text_by_ruleset.values()
        ]

    small = {said[0]: float(n) for n in _SPELT for said in spellings(n) if len(said) == 1}
    for times, scale in product((2, 5), _SCALES):
        for said in spellings(times * scale):
            if len(said) == 2 and said[0] in small:
                scales[said[1]] = times * scale / small[said[0]]
                # The singular, as in `1,5 million` beside `deux millions`.
                scales |= {
                    one[1]: scale for one in spellings(scale) if one[1:] and small[said[0]] == times
                }
    return small, scales
