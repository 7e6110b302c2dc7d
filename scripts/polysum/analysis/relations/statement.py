"""A sentence as the judge reads it: its wording, and when and where it was published."""

from collections.abc import Collection, Iterator
from dataclasses import dataclass
from functools import cached_property, lru_cache
from itertools import pairwise
from math import log10

import regex

from polysum.analysis.cues import Kind, cue
from polysum.analysis.terms import HEAD
from polysum.analysis.tolls import SURE, YEARS, toll_chances
from polysum.core.records import Article
from polysum.text.date_words import is_calendar_word
from polysum.text.frequencies import frequency_of
from polysum.text.lexicon import stems, stop_words
from polysum.text.numbers import with_numbers
from polysum.text.tokens import UNSPACED, fold, words

Token = str | float
# This token is put before each negation, so that `not` and `didn't` are alike.
NOT = "ǂ"
# This many letters of a word stay the same under most inflection.
ROOT = 4
# The rarity of a word that occurs once in 100,000.
RARE_AS_A_NAME = 4
# A long enough run of digits would be infinite as a float.
_LARGEST = 1e30
_LAST_DAY = 31
_CAPITALIZED = regex.compile(r"(?<=[\p{L}\p{N}].*)\b\p{Lu}[\p{L}\p{M}]+")
_LOWERCASE = regex.compile(r"\b\p{Ll}[\p{L}\p{M}]*")
_CLAUSE = regex.compile(r"\w\P{Terminal_Punctuation}*")
_UNSPACED = regex.compile(f"[{UNSPACED}]")


@dataclass(frozen=True)
class Statement:
    """Without an `article` it has no time, so it neither overtakes nor is overtaken."""

    text: str
    language: str
    article: Article | None = None
    # The sentence's place in the article. A headline shares 0 with the first sentence.
    position: int = 0

    @cached_property
    def wording(self) -> "Wording":
        return wording_of(self.text, self.language)

    @cached_property
    def head_roots(self) -> frozenset[str]:
        """Its own roots, and those of its article's title and head."""
        return self.wording.roots.union(*(own.roots for own in self._head))

    @cached_property
    def head_counts(self) -> frozenset[float]:
        return self.wording.counts.union(*(own.counts for own in self._head))

    @cached_property
    def tolls(self) -> dict[str, float]:
        """A figure in the head also takes its kind of toll from the title."""
        if not (self.article and self.wording.numbers and self.position < HEAD):
            return self.wording.tolls
        titled = wording_of(self.article.title, self.language).tolls
        return {k: n for k, n in titled.items() if n in self.wording.numbers} | self.wording.tolls

    @cached_property
    def head_tolls(self) -> frozenset[float]:
        heads = self.tolls, *(own.tolls for own in self._head)
        return frozenset(value for tolls in heads for value in tolls.values())

    @cached_property
    def _head(self) -> list["Wording"]:
        """The wordings of its article's title and first sentences."""
        if not self.article:
            return []
        texts = self.article.title, *(own.text for own in self.article.sentences[:HEAD])
        return [wording_of(text, self.language) for text in texts if text]

    def has_tolls_of(self, other: "Statement") -> bool:
        return self.wording.numbers.issuperset(other.tolls.values())

    def is_later_than(self, other: "Statement") -> bool:
        return bool(self.article and other.article and self.article.is_later_than(other.article))


class Wording:
    """What the features need from one text, worked out once however many pairs it is in."""

    def __init__(self, text: str, language: str) -> None:
        self._text, self._language, self._folded = text, language, fold(text)
        marked = cue(language, "negation").sub(rf" {NOT} \g<0>", self._folded)
        tokens = [
            t if isinstance(t, str) else min(t, _LARGEST) for t in with_numbers(marked, language)
        ]
        spelt = [token for token in tokens if isinstance(token, str)]
        stem_of = dict(zip(spelt, stems(spelt, language), strict=True))
        stops = stop_words(language)
        # The stems in order, with numbers as their values.
        self.tokens: list[Token] = [stem_of[t] if isinstance(t, str) else t for t in tokens]
        self.numbers = frozenset(t for t in tokens if not isinstance(t, str))
        # Each content stem weighs from 1 to 6, by how rare its word is in ordinary text.
        self.rarity = {
            stem: min(max(-log10(frequency_of(word, language)) - 1, 1), 6)
            for word, stem in stem_of.items()
            if word not in stops and word != NOT
        }
        self.weight, self._unstemmed = sum(self.rarity.values()), tokens

    @cached_property
    def roots(self) -> frozenset[str]:
        return frozenset(stem[:ROOT] for stem in self.rarity)

    @cached_property
    def bigrams(self) -> frozenset[tuple[Token, Token]]:
        return frozenset(pairwise(self.tokens))

    @cached_property
    def grams(self) -> frozenset[str]:
        """Runs of characters, which match compounds and the words that no stemmer knows."""
        size = 2 if _UNSPACED.search(self._text) else 4
        letters = "".join(map(str, self.tokens)) if size == 2 else f" {' '.join(self.rarity)} "
        return frozenset(letters[at : at + size] for at in range(len(letters) - size + 1))

    @cached_property
    def names(self) -> frozenset[str]:
        """Capitalized words, and rare ones where no capital can tell: at the start, or in Hindi."""
        marked, plain = (
            set(stems(words(" ".join(pattern.findall(self._text)), self._language), self._language))
            for pattern in (_CAPITALIZED, _LOWERCASE)
        )
        rare = {stem for stem, rarity in self.rarity.items() if rarity >= RARE_AS_A_NAME}
        return frozenset(marked & self.rarity.keys() | rare - plain)

    @cached_property
    def name_slots(self) -> dict[str, set[tuple[bool, Token]]]:
        """For each name, the tokens beside it, and whether they stand before it."""
        slots: dict[str, set[tuple[bool, Token]]] = {name: set() for name in self.names}
        for left, right in pairwise(["", *self.tokens]):
            slots.get(str(right), set()).add((True, left))
            slots.get(str(left), set()).add((False, right))
        return slots

    @cached_property
    def figures(self) -> list[tuple[float, frozenset[str]]]:
        """Each number, with the roots of the content words beside it."""
        numbers = [(at, t) for at, t in enumerate(self.tokens) if not isinstance(t, str)]
        return [(value, self._around(at, 2, 2)) for at, value in numbers]

    @cached_property
    def counts(self) -> frozenset[float]:
        """The numbers but for dates, and for 1, which many languages use as an article."""

        def is_day(at: int, value: float) -> bool:
            beside = map(str, self._unstemmed[max(at - 1, 0) : at + 3])
            return value <= _LAST_DAY and any(is_calendar_word(w, self._language) for w in beside)

        numbers = ((at, t) for at, t in enumerate(self.tokens) if not isinstance(t, str))
        return frozenset(n for at, n in numbers if not (n == 1 or int(n) in YEARS or is_day(at, n)))

    @cached_property
    def toll_chances(self) -> dict[tuple[str, float], float]:
        return toll_chances(self._text, self._language) if self.numbers else {}

    @cached_property
    def tolls(self) -> dict[str, float]:
        """The highest of each kind."""
        return dict(sorted(toll for toll, chance in self.toll_chances.items() if chance > SURE))

    @cached_property
    def negated(self) -> list[frozenset[str]]:
        """For each negation, the roots of the content words beside it."""
        return [self._around(at, 1, 2) for at, token in enumerate(self.tokens) if token == NOT]

    @cached_property
    def denied(self) -> list[frozenset[str]]:
        """For each denial, the roots of the clause after it, or else of the one before it."""
        found = []
        for denial in cue(self._language, "denial").finditer(self._folded):
            before, after = self._folded[: denial.start()], self._folded[denial.end() :]
            clauses = _CLAUSE.findall(after)[:1] + _CLAUSE.findall(before)[-1:]
            roots = (self.roots & self._roots_of(clause) for clause in clauses)
            found += [own for own in roots if len(own) > 1][:1]
        return found

    @cached_property
    def cues(self) -> frozenset[Kind]:
        kinds: tuple[Kind, ...] = "denial", "setback", "future", "condition"
        return frozenset(k for k in kinds if cue(self._language, k).search(self._folded))

    def name_places(self, names: Collection[str]) -> Iterator[tuple[tuple[Token, ...], Token]]:
        """On each side of each name, the tokens up to a content word that is no name, with it."""
        for side, tokens in ("after", self.tokens), ("before", self.tokens[::-1]):
            name, between = None, list[Token]()
            for token in tokens if len(names) > 1 else ():
                between.append(token)
                if token in self.rarity:
                    if name and token not in names:
                        yield (side, *between), name
                    name, between = token if token in names else None, []

    def _roots_of(self, text: str) -> set[str]:
        return {stem[:ROOT] for stem in stems(words(text, self._language), self._language)}

    def _around(self, at: int, before: int, after: int) -> frozenset[str]:
        left, right = (
            [str(token)[:ROOT] for token in side if token in self.rarity]
            for side in (self.tokens[max(at - 5, 0) : at], self.tokens[at + 1 : at + 6])
        )
        return frozenset(left[-before:] + right[:after])


wording_of = lru_cache(maxsize=4096)(Wording)
