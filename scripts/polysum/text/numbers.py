"""The numbers of a text, in any script's digits or in words."""

from collections.abc import Iterator
from dataclasses import dataclass, field
from functools import cache
from itertools import pairwise, product

import regex
from unicode_rbnf import RbnfEngine

from polysum.text.languages import resource_code
from polysum.text.tokens import fold, words

# Groups of three after any separator, or India's groups of two, are thousands.
_GROUPED = r"\d{1,3}(?:,\d\d(?=,))*(?:[.,'’٬ \u00a0\u202f]\d{3})+(?!\d)"
_NUMBER = regex.compile(rf"({_GROUPED}|\d+)(?:[.,٫](\d+))?([千万萬億亿천만억]*)")
# The word for one is too often an article or a pronoun.
_SPELT = *range(2, 30), *range(30, 100, 10), *range(200, 1000, 100)
_SCALES = 100, 1000, 10**6, 10**9
# The signs and abbreviations for scales, which CLDR's spelling rules lack.
_SHORT = {
    word: float(10**power)
    for power, each in {
        3: "千 천 тыс тис хил tys tis tsd",
        4: "万 萬 만",
        6: "млн mln mio",
        8: "億 亿 억",
        9: "млрд mld mrd",
    }.items()
    for word in each.split()
}


@dataclass
class _Words:
    small: dict[str, float] = field(default_factory=dict)
    # Those that multiply.
    scales: dict[str, float] = field(default_factory=_SHORT.copy)
    # Those between tens and units, as in `treinta y cinco`, and those after a scale.
    after_tens: set[str] = field(default_factory=set)
    after_scale: set[str] = field(default_factory=lambda: {"and", "و", "ו"})
    # A number in `ciento veinte`, but not alone, as in `por ciento`.
    hundred: set[str] = field(default_factory=set)


@dataclass
class _Number:
    # Falling, and to be added up: `3 mil 500` has 3000 and 500.
    parts: list[float]
    # A further part must be less than this.
    room: float = 0

    def takes(self, part: float, scale: float) -> bool:
        """Not the 3 of `2 million and 3 million`, but the five of `two hundred five thousand`."""
        scales_both = self.room <= 100 and scale > 100
        return part.is_integer() and part * (1 if scales_both else scale) < self.room

    def scale(self, by: float) -> None:
        kept = [part for part in self.parts[:-1] if part > by]
        self.parts, self.room = [*kept, round(sum(self.parts[len(kept) :]) * by, 3)], by


def with_numbers(text: str, language: str) -> list[str | float]:
    """The text's words, with each number as its value: `6,000` and `six thousand` are alike."""
    own, found = _number_words(language), list[str | _Number]()
    for token, following in pairwise([*_tokens(text, language), ""]):
        last = found[-1] if found else ""
        if isinstance(last, _Number) and isinstance(token, str) and token in own.scales:
            last.scale(own.scales[token])
        elif isinstance(token, str) and token not in own.small:
            found.append(token)
        else:
            value = own.small[token] if isinstance(token, str) else token
            new = _Number([value], _room(value) * isinstance(token, str))
            _add(found, new, own.scales.get(str(following), 1), own)
    return [token if isinstance(token, str) else sum(token.parts) for token in found]


def _tokens(text: str, language: str) -> Iterator[str | float]:
    pieces = _NUMBER.split(text)
    for at in range(0, len(pieces), 4):
        yield from words(pieces[at], language)
        if at + 1 < len(pieces):
            whole = "".join(filter(str.isdecimal, pieces[at + 1]))
            yield float(f"{whole}.{pieces[at + 2] or 0}")
            yield from pieces[at + 3]


def _room(value: float) -> int:
    """`twenty` may go on with units, and `doscientos` with tens too."""
    return 100 if value % 100 == 0 else 10 if value % 10 == 0 and value > 10 else 0


def _add(found: list[str | _Number], new: _Number, scale: float, own: _Words) -> None:
    """As a part of the number before it, if it can be one. `scale` is that of the next word."""
    last = found[-1] if found else ""
    joiner = last if isinstance(last, str) and last not in own.hundred else ""
    at = len(found) - 1 - bool(joiner)
    before = found[at] if at >= 0 else ""
    if isinstance(before, str) and before in own.hundred:
        before = _Number([100.0], 100)
    if isinstance(before, _Number) and before.takes(new.parts[0], scale):
        joiners = own.after_tens if before.room == 10 else own.after_scale
        if not joiner or joiner in joiners:
            found[at:] = [_Number(before.parts + new.parts, new.room)]
            return
    found.append(new)


@cache
def number_words(language: str) -> frozenset[str]:
    return frozenset(_number_words(language).small)


@cache
def _number_words(language: str) -> _Words:
    """By the Unicode CLDR's rules for spelling numbers out."""
    own = _Words()
    if resource_code(language) not in RbnfEngine.get_supported_languages():
        return own
    engine = RbnfEngine.for_language(resource_code(language))

    def spellings(number: int) -> list[list[str]]:
        return [
            fold(text).split() for text in engine.format_number(number).text_by_ruleset.values()
        ]

    joins_units = any(len(said) == 1 for said in spellings(35))
    spelt = sorted({*_SPELT, *(range(30, 100) if joins_units else ())})
    small = own.small = {said[0]: float(n) for n in spelt for said in spellings(n) if not said[1:]}
    for times, scale in product((2, 5), _SCALES):
        for said in spellings(times * scale):
            if len(said) == 2 and said[0] in small:
                own.scales[said[1]] = times * scale / small[said[0]]
                # The singular, as in `1,5 million` beside `deux millions`.
                own.scales |= {
                    one[1]: scale for one in spellings(scale) if one[1:] and small[said[0]] == times
                }
    if any(len(said) == 1 for said in spellings(100)):
        own.hundred = {said[0] for said in spellings(120) if said[1:]}
    own.after_tens = {said[1] for said in spellings(35) if len(said) == 3}
    own.after_scale |= {said[2] for said in spellings(5005) if len(said) == 4}
    return own
