"""Which numbers of a sentence are the event's totals of dead, injured and missing.

A logistic model decides, from the words around a number and from where the listed words for each
kind of toll stand. `make tolls` fits the weights.
"""

import json
import math
from bisect import bisect_right
from collections.abc import Iterable, Iterator, Mapping, Sequence
from functools import cache, lru_cache
from itertools import accumulate, repeat
from zlib import crc32

import regex

from polysum.analysis.cues import Kind, cue
from polysum.paths import RESOURCES
from polysum.text.date_words import is_calendar_word
from polysum.text.languages import resource_code
from polysum.text.lexicon import stems, stop_words
from polysum.text.numbers import with_numbers

WEIGHTS = RESOURCES / "analysis/tolls.json"
TOLLS: tuple[Kind, ...] = "dead", "injured", "missing"
YEARS = range(1900, 2100)
# A number is a toll above this chance. A false toll does more harm than a missed one.
SURE = 0.6
# The model sees this many tokens on each side of a number.
WINDOW = 16
_NEAR = 7
_STEPS = 1, 2, 3, 4, 6, 9, 12
_SIGNED = regex.compile(
    r"(\p{Sc} ?|[/(\p{LC}]|(?<=\p{LC})-|)(\d+(?:[.,\s]\d{3})*)(?=( ?[%٪\p{Sc}]|[-/)\p{LC}]|))"
)
_COMMA = regex.compile(r"[,;،]\s|[，；、]")
_CLOCK = regex.compile(r"\b\d\d?[:h]\d\d(?::\d\d)?\b")
_LETTER = regex.compile(r"\p{L}")
_NOT_DIGIT = regex.compile(r"\D")

# A token's role is one letter: `d`, `i` or `m` for a listed word of that toll, or one of these.
COUNT, YEAR, OTHER_NUMBER, COMMA, CONJUNCTION, STOP_WORD, WORD, EDGE = "#YN,&sw|"
_BARRIERS = str.maketrans("dim", "kkk", STOP_WORD + WORD + YEAR + OTHER_NUMBER)
_ANY_TOLL = str.maketrans("dim", "kkk")

Tokens = Sequence[str | float]
# By the hash of a feature.
Weights = Mapping[int, float]


def toll_chances(text: str, language: str) -> dict[tuple[str, float], float]:
    """By a kind of toll and one of the text's numbers, the chance that the number is that toll."""
    found: dict[tuple[str, float], float] = {}
    for value, features in features_of(text, language):
        for kind, chance in zip(TOLLS, chances(features, _weights()), strict=True):
            found[kind, value] = max(chance, found.get((kind, value), 0))
    return found


def chances(features: Sequence[Iterable[int]], weights: Weights) -> list[float]:
    """For each of TOLLS. What is left of 1 is the chance that the number is no toll."""
    shared, *own = (sum(map(weights.get, each, repeat(0.0))) for each in features)
    odds = [math.exp(shared + score) for score in own]
    return [each / (1 + sum(odds)) for each in odds]


def features_of(text: str, language: str) -> list[tuple[float, list[list[int]]]]:
    """Each number, with the hashed features that bear on any toll, then those for each kind."""
    clauses = _COMMA.split(_CLOCK.sub(" ", text))
    tokens = [token for own in clauses for token in (*with_numbers(own, language), COMMA)]
    if all(isinstance(token, str) for token in tokens):
        return []
    sentence = _Sentence(tokens, text, language)
    return [(value, sentence.features(at)) for at, value in sentence.values.items()]


class _Sentence:
    """Its tokens are padded with a window's width of EDGE on both sides."""

    def __init__(self, tokens: Tokens, text: str, language: str) -> None:
        own = [t for at, t in enumerate(tokens) if t != COMMA or tokens[at - 1] != COMMA]
        self.values = {at: t for at, t in enumerate(own, WINDOW) if not isinstance(t, str)}
        words = [t if isinstance(t, str) else COUNT for t in own]
        edge, stops = [EDGE] * WINDOW, stop_words(language)
        self.words, self.stems = edge + words + edge, edge + stems(words, language) + edge
        roles = (
            edge + [w if w == COMMA else STOP_WORD if w in stops else WORD for w in words] + edge
        )
        for at, role in _listed(words, language):
            roles[WINDOW + at] = role
        self.signs = _signs(text)
        for at, value in self.values.items():
            is_count = (
                value.is_integer()
                and self.signs.get(value, "0") == "0"
                and not _is_calendar_word(self.words[at + 1], language)
            )
            is_year = YEARS.start <= value < YEARS.stop and f"{value:.0f}" in text
            roles[at] = YEAR if is_year else COUNT if is_count else OTHER_NUMBER
            self.words[at] = self.stems[at] = roles[at]
        self.roles, self.seed = "".join(roles), crc32(resource_code(language).encode())

    def features(self, at: int) -> list[list[int]]:
        sides = {-1: self.roles[at - WINDOW : at][::-1], 1: self.roles[at + 1 : at + WINDOW + 1]}
        # The number's own words end at the next count on each side.
        before, after = (
            [self.stems[at + side * far] for far in range(1, len(reach) + 1)]
            for side, seen in sides.items()
            for reach in [seen[:_NEAR].partition(COUNT)[0].rstrip(EDGE)]
        )
        bags = [root.encode() for root in before], [root.encode() for root in after]
        unlisted = [
            root
            for bag, seen in zip(bags, sides.values(), strict=True)
            for root, role in zip(bag, seen, strict=False)
            if role == WORD
        ]
        shared = self._hashed(*self._around(at, sides))
        found = [shared + self._bag(b"before", bags[0]) + self._bag(b"after", bags[1])]
        for kind in TOLLS:
            own = self._hashed(*self._towards(at, sides, kind[0]))
            found.append(own + self._bag(kind.encode(), unlisted))
        return found

    def _hashed(self, form: list[str], wording: list[str]) -> list[int]:
        """A feature of form holds in every language. One with words holds only in their own."""
        return [~crc32(name.encode()) for name in form] + [
            crc32(name.encode(), self.seed) for name in wording
        ]

    def _bag(self, name: bytes, roots: list[bytes]) -> list[int]:
        return list(map(crc32, roots, repeat(crc32(name, self.seed))))

    def _around(self, at: int, sides: dict[int, str]) -> tuple[list[str], list[str]]:
        """The features of form and of wording that the number and its neighbours have."""
        value, words, roots = self.values[at], self.words, self.stems
        form = [
            f"role {self.roles[at]}",
            f"signs {self.signs.get(value, '0')}",
            f"roles {sides[-1][0]} {sides[1][0]}".translate(_ANY_TOLL),
            f"is whole {value.is_integer()} {value < 3}",
        ]
        wording = [
            f"-1 {words[at - 1]}",
            f"-21 {words[at - 2]} {words[at - 1]}",
            f"+1 {roots[at + 1]}",
            f"+2 {roots[at + 2]}",
            f"+12 {roots[at + 1]} {roots[at + 2]}",
        ]
        for side, seen in sides.items():
            if far := seen.find(YEAR) + 1:
                form += ["year", f"year {side}"]
                wording.append(f"year after {words[at + side * far - 1]}")
            if far := seen.find(COUNT) + 1:
                is_less = value < self.values[at + side * far]
                form.append(f"count {side} {is_less} {seen[: far - 1].translate(_BARRIERS)[:3]}")
                wording.append(f"count {side} {is_less} {words[at - 1]}")
        return form, wording

    def _towards(self, at: int, sides: dict[int, str], toll: str) -> tuple[list[str], list[str]]:
        """The features of what lies between the number and the listed words for one toll."""
        roles, words, roots = self.roles, self.words, self.stems
        form, wording = list[str](), list[str]()
        for side, seen in sides.items():
            if not (far := seen.find(toll) + 1):
                continue
            word, between = at + side * far, seen[: far - 1]
            barriers, step = between.translate(_BARRIERS)[:3], bisect_right(_STEPS, far)
            # The listed word may belong to a count beyond it, and the number to a word behind it.
            beyond = roles[word + side :: side][:_NEAR].translate(_BARRIERS)[:1]
            behind = sides[-side][:_NEAR].translate(_BARRIERS)[:1]
            way = f"{side} {barriers}"
            form += [
                f"way {way}",
                f"step {side} {step}",
                f"behind {way} {behind}",
                f"beyond {way} {beyond}",
                *[f"over {role}" for role in barriers],
            ]
            if COUNT not in barriers and "k" not in barriers:
                form += [
                    f"listed {roles[at]}",
                    f"path {side} {between[:3]} {roles[word + side]}",
                    f"path {side} {between[:3]}",
                ]
                wording += [
                    f"word {side} {words[word]}",
                    f"listed {side} -1 {words[word - 1]}",
                    f"listed {side} +1 {roots[word + 1]}",
                    f"first {side} {words[at + side]}",
                    *[f"between {side} {roots[place]}" for place in range(at + side, word, side)],
                ]
        return form or [f"unlisted {toll}"], wording


def _signs(text: str) -> dict[float, str]:
    """What touches each number's digits, as in `$0`, `0%` or `a0` for `A330`."""
    return {
        float(_NOT_DIGIT.sub("", digits)): _LETTER.sub("a", f"{before.strip()}0{after.strip()}")
        for before, digits, after in _SIGNED.findall(text)
    }


def _listed(words: list[str], language: str) -> Iterator[tuple[int, str]]:
    """The places and roles of the listed words. An entry may span words, or be a part of one."""
    gap = "" if language in ("zh", "ja") else " "
    joined = gap.join(words)
    if cue(language, *TOLLS).search(joined):
        ends = list(accumulate(len(word) + len(gap) for word in words))
        roles: dict[Kind, str] = {"conjunction": CONJUNCTION, **{k: k[0] for k in TOLLS}}
        for kind, role in roles.items():
            for found in cue(language, kind).finditer(joined):
                yield bisect_right(ends, found.start()), role


_is_calendar_word = lru_cache(maxsize=4096)(is_calendar_word)


@cache
def _weights() -> Weights:
    return dict(zip(*json.loads(WEIGHTS.read_text(encoding="utf-8")).values(), strict=True))
