"""What a sentence asserts that a later one may overturn: its figures, and whether it negates."""

from bisect import bisect_right
from dataclasses import dataclass
from functools import lru_cache
from itertools import accumulate

import regex

from polysum.analysis.cues import Kind, cue, has_cue, has_cues_for
from polysum.text.date_words import is_calendar_word
from polysum.text.lexicon import stems, stop_words
from polysum.text.numbers import with_numbers

TOLLS: tuple[Kind, ...] = "dead", "injured", "missing"
# The most words between a toll and the word that says what it counts.
REACH = 10
# Without word lists, a count's context is the first ROOT letters of NEAR words on each side.
ROOT, NEAR = 4, 4
YEARS = range(1900, 2100)
_COMMA = regex.compile(r"[,;،]\s|[，；、]")
_CLOCK = regex.compile(r"\b\d\d?[:h]\d\d(?::\d\d)?\b")
_DAY_AND_MONTH = regex.compile(r"\b\d\d?/\d\d?\b")
_PERCENT = regex.compile(r"per ?cent|pour ?cent|por ?ci?ento|pro[cz]ent|процент")
# A comma or a conjunction sets words as far apart as three words do.
_PAUSE = (",",) * 3


@dataclass(frozen=True)
class Figure:
    value: float
    # The stems of the content word before it, and of the two after it.
    context: frozenset[str]
    # One of TOLLS, where a word list says so.
    toll: str = ""
    # For a count, the beginnings of the words around it, which most inflection leaves alone.
    near: frozenset[str] = frozenset()


@dataclass(frozen=True)
class Claim:
    figures: tuple[Figure, ...]
    values: frozenset[float]
    # It denies, negates, or reports a loss or a refusal. `did not fail` is none of these.
    is_negative: bool
    denies: bool
    # Its words, with numbers as their values.
    tokens: tuple[str | float, ...]

    def toll(self, kind: str) -> float | None:
        return max((figure.value for figure in self.figures if figure.toll == kind), default=None)

    def gives(self, value: float, toll: str) -> bool:
        """Whether it has this figure, and not as another kind of toll."""
        return any(own.value == value and own.toll in (toll, "") for own in self.figures)

    def adds_to(self, old: "Claim") -> bool:
        """By a new toll, or by the same words in another order, as when a lead changes hands."""
        own, theirs = ([str(t) for t in each.tokens if t != ","] for each in (self, old))
        is_rearranged = own != theirs and sorted(own) == sorted(theirs)
        return is_rearranged or any(f.toll and not old.gives(f.value, f.toll) for f in self.figures)


@lru_cache(maxsize=4096)
def claim_of(text: str, language: str) -> Claim:
    tokens = [
        t
        for part in _COMMA.split(_CLOCK.sub(" ", text))
        for t in (*with_numbers(part, language), *_PAUSE)
    ]
    numbers = {at: token for at, token in enumerate(tokens) if not isinstance(token, str)}
    tolls = _tolls(tokens, numbers, text, language) if numbers else {}
    figures = (
        Figure(
            n, _context(tokens, at, language), tolls.get(at, ""), _near(tokens, at, text, language)
        )
        for at, n in numbers.items()
    )
    denies = has_cue(text, language, "denial")
    is_negative = denies or has_cue(text, language, "negation") != has_cue(
        text, language, "setback"
    )
    return Claim(tuple(figures), frozenset(numbers.values()), is_negative, denies, tuple(tokens))


def _context(tokens: list[str | float], at: int, language: str) -> frozenset[str]:
    def content(near: list[str | float]) -> list[str]:
        return [
            t for t in near if isinstance(t, str) and t != "," and t not in stop_words(language)
        ]

    before, after = content(tokens[max(at - 3, 0) : at]), content(tokens[at + 1 : at + 5])
    return frozenset(stems(before[-1:] + after[:2], language))


def _near(tokens: list[str | float], at: int, text: str, language: str) -> frozenset[str]:
    shown = [token if isinstance(token, str) else "#" for token in tokens]
    if has_cues_for(language) or not _is_count(float(tokens[at]), shown[at + 1 :], text, language):
        return frozenset()
    around = shown[max(at - NEAR, 0) : at + NEAR + 1]
    return frozenset(w[:ROOT] for w in around if len(w) >= ROOT and w not in stop_words(language))


def _tolls(
    tokens: list[str | float], numbers: dict[int, float], text: str, language: str
) -> dict[int, str]:
    """Each word for a toll takes the nearest count that no nearer word has taken."""
    shown = [token if isinstance(token, str) else "#" for token in tokens]
    gap = "" if language in ("zh", "ja") else " "
    ends = list(accumulate(len(token) + len(gap) for token in shown))
    joined = gap.join(shown)

    def places(kind: Kind) -> list[int]:
        return [bisect_right(ends, each.start()) for each in cue(language, kind).finditer(joined)]

    cues = [(place, kind) for kind in TOLLS for place in places(kind)]
    conjunctions = places("conjunction") if cues else []

    def apart(count: int, word: int) -> int:
        """In `12 were killed and 40 were hurt`, the 40 is nearer to `killed` than the 12 is."""
        between = sum(min(count, word) < at < max(count, word) for at in conjunctions)
        has_classifier = not gap and word > count + 1  # It is a part of the number, as in 12人.
        return abs(count - word) - has_classifier + len(_PAUSE) * between

    counts = [
        at
        for at, n in numbers.items()
        if cues and _is_count(n, shown[at + 1 : at + 3], text, language)
    ]
    pairs = sorted((apart(at, place), at, place, kind) for at in counts for place, kind in cues)
    tolls: dict[int, str] = {}
    used = set()
    for distance, at, place, kind in pairs:
        if distance <= REACH and at not in tolls and place not in used:
            tolls[at] = kind
            used.add(place)
    return tolls


def _is_count(value: float, following: list[str], text: str, language: str) -> bool:
    """No fraction, date, percentage, year or age."""
    if not value.is_integer() or _PERCENT.match(" ".join(following)):
        return False
    digits = f"{value:.0f}"
    if _is_only_in_a_date(digits, text):
        return False
    marks = [f"{digits}%", f"{digits} %", f", {digits},", *[digits] * (int(value) in YEARS)]
    return not is_calendar_word(following[0], language) and not any(m in text for m in marks)


def _is_only_in_a_date(digits: str, text: str) -> bool:
    undated, dates = _DAY_AND_MONTH.subn(" ", text)
    alone = rf"\b0?{digits}\b"
    return bool(dates and regex.search(alone, text) and not regex.search(alone, undated))
