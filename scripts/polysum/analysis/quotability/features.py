"""What the model of kinds sees of a sentence, as 32-bit hashes.

Shapes of words and marks carry over to languages that it never saw. Words help in the others.
"""

from collections.abc import Iterable, Sequence
from functools import lru_cache
from itertools import pairwise
from typing import NamedTuple
from unicodedata import category
from zlib import crc32

import regex

from polysum.text.lexicon import stop_words
from polysum.text.marks import MARK, STOPLESS
from polysum.text.tokens import UNSPACED, fold

# Words up to this long mean different things in different languages.
SHORT_WORD = 4
# The start of a word stands for its other forms, and its end for its part of speech.
STEM, ENDING = 5, 2
# A sentence of fewer characters than this may be the credit of a caption before it.
CREDIT_LENGTH = 60
# An opening phrase, such as `According to the police`, has fewer tokens than this.
OPENING_PHRASE = 10
# All sentences of this many tokens or more have one size.
LONG = 32
QUOTES = frozenset('"“”„«»「」')

# A colon before an ending, as in the Finnish `40:een`, is no mark.
_TOKEN = regex.compile(
    rf"[[\p{{L}}\p{{M}}]--[{UNSPACED}]]+|\d+|(?!(?<=\w):\p{{Ll}})\S", regex.VERSION1
)
# Elsewhere a colon or a bar is a sign of a label or a credit.
_TYPED_STOP = regex.compile(rf"(?=[:|፡]){MARK}")
# These match a sentence's shapes.
_ASIDE = regex.compile(r"(?<=,)[ao]{1,4}(?=,)|(?<=\()[aoAX.0]{1,6}(?=[):])")
_NAMED_ENDING = regex.compile(r"(?<=[,.(])[aoA][ao]{0,4}(?=:?AA[aoAX/]{0,7}[).]*$)")


class Passage(NamedTuple):
    """A sentence, or the piece of one before a seam."""

    text: str
    language: str
    # How many sentences of its article come before it.
    depth: int = 0
    # The next sentence, or the rest of this one.
    after: str = ""
    outlet: str = ""
    is_piece: bool = False
    title: str = ""

    @classmethod
    def piece(cls, text: str, language: str, start: int, end: int) -> "Passage":
        return cls(text[start:end], language, after=text[end:], is_piece=True)


class Features(NamedTuple):
    # All words and pairs of words. They count for less in a longer sentence.
    words: list[int]
    # The words at telling places: first, last, in an aside, or next.
    placed: list[int]
    shapes: list[int]
    # They count for less among many, or any long sentence would add up to a credit.
    marks: list[int]


class Token(NamedTuple):
    word: str
    shape: str
    hashes: tuple[int, ...]
    folded: str
    is_word: bool


def features_of(passage: Passage) -> Features:
    # A missing stop is a sign of furniture, but not in a language that writes none.
    stop = "." if passage.language in STOPLESS and not passage.is_piece else ""
    tokens = tokens_of(passage.text + stop, passage.language)
    words, shapes = [own.word for own in tokens], "".join([own.shape for own in tokens])
    first = [own.word for own in tokens[:8] if own.shape in "aAXo"][:4]
    size, capitals = min(len(tokens), LONG).bit_length(), shapes.count("A") + shapes.count("X")
    share = 5 * capitals // (capitals + shapes.count("a") + 1)
    placed = [
        *(f"^{' '.join(words[:n])}" for n in (1, 2, 3)),
        *(f"early {word}" for word in first),
        *(f"${' '.join(words[-n:])}" for n in (2, 3)),
        *_set_apart(words, shapes),
        *_next(passage, shapes),
        *["ends in a trail"] * any(words[-n:] == words[-2 * n : -n] for n in range(1, 6)),
    ]
    outline = [
        *(f"^shape {shapes[:n]}" for n in (1, 2, 3, 4)),
        *(f"$shape {shapes[-n:]}" for n in (1, 2, 3, 4, 5, 6)),
        *(f"size {size}", f"size {size} {shapes[-1:]}", f"capitals {share} {size}"),
        *_setting(passage, shapes),
        *_prose(passage, tokens),
    ]
    salt = int(passage.is_piece)
    marks = hashed([f"marks {own}" for own in marks_in(shapes)], salt)
    return Features(bag_of(tokens), hashed(placed, salt), hashed(outline, salt), marks)


def tokens_of(text: str, language: str) -> list[Token]:
    return [_token(own, language) for own in _TOKEN.findall(_TYPED_STOP.sub(".", text))]


def bag_of(tokens: Sequence[Token]) -> list[int]:
    """The words, their starts and ends, and the pairs of words."""
    codes = [own.hashes[0] for own in tokens]
    bag = {code for own in tokens for code in own.hashes}
    bag.update([(one * 1000003 + other) & 0xFFFFFFFF for one, other in pairwise(codes)])
    return sorted(bag)


def hashed(names: Iterable[str], salt: int = 0) -> list[int]:
    return [crc32(own.encode(errors="replace"), salt) for own in names]


def marks_in(shapes: str) -> list[str]:
    """Each mark and number, alone and with the shapes around it."""
    places = [at for at, shape in enumerate(shapes) if shape not in "aAo"]
    around = {shapes[max(at - 1, 0) : at + 2] for at in places}
    return sorted(around.union(shapes[at] for at in places))


def _set_apart(words: list[str], shapes: str) -> list[str]:
    """The words of a short aside, after an opening phrase, and before a name at the end."""
    asides = (words[slice(*own.span())] for own in _ASIDE.finditer(shapes))
    found = [f"aside {word}" for own in asides for word in own if len(word) > 1]
    if 0 < (comma := shapes.find(",")) < min(OPENING_PHRASE, len(words) - 1):
        found.append(f"after the opening {words[comma + 1]}")
    if ending := _NAMED_ENDING.search(shapes):
        found += [f"ending {word}" for word in words[slice(*ending.span())]]
    return found


def _next(passage: Passage, shapes: str) -> list[str]:
    """What follows a piece, or what may be a credit after a sentence."""
    if not passage.is_piece and len(passage.after) >= CREDIT_LENGTH and passage.after[0] != "(":
        return []
    head = _TOKEN.findall(passage.after[:CREDIT_LENGTH])
    after = [_token(own, passage.language) for own in head[:2]]
    word, shape = after[0][:2] if after else ("", "")
    if passage.is_piece:
        gap = passage.text[-1:].isspace()
        opens = bool(head) and fold(head[0]) in stop_words(passage.language)
        return [f"next {word}", f"seam {shapes[-1:]} {gap} {shape}", f"opens {gap} {opens}"]
    # A slash before a small letter or a digit is no credit's, as in `km/h`.
    is_credit = ":" in head[:3] or any(a == "/" and b[0].isupper() for a, b in pairwise(head))
    # A credit is mostly names, unlike a short sentence such as `The reason: it rained.`
    is_credit &= sum(own.islower() for own in head[1:]) <= 1
    return [f"next {word} {is_credit}", f"next {shape} {is_credit}"] * (is_credit or shape == "(")


def _setting(passage: Passage, shapes: str) -> list[str]:
    if passage.is_piece:
        return ["piece"]
    names = (own for own in passage.outlet.split()[:3] if len(own) > 2 and own != "The")
    found = ["sentence", f"depth {min(passage.depth, 3)}", _speech(shapes)]
    return found + ["names its outlet"] * any(own in passage.text for own in names)


def _prose(passage: Passage, tokens: Sequence[Token]) -> list[str]:
    """Signs of running text in any language: function words, and words of the article's title."""
    found = []
    if stops := stop_words(passage.language):
        are_stops = [own.folded in stops for own in tokens if own.is_word]
        share, size = 5 * sum(are_stops) // max(len(are_stops), 1), len(are_stops).bit_length()
        found += [f"function words {share} {min(size, 4)}", f"^function words {are_stops[:2]}"]
    if passage.title:
        shared = _long_stems(passage.title, passage.language) & _stems_in(tokens)
        found.append(f"of the title {min(len(shared), 3)}")
    return found


@lru_cache(maxsize=16)
def _long_stems(text: str, language: str) -> set[str]:
    return _stems_in(tokens_of(text, language))


def _stems_in(tokens: Sequence[Token]) -> set[str]:
    return {own.folded[:STEM] for own in tokens if len(own.folded) > SHORT_WORD}


def _speech(shapes: str) -> str:
    """How many quotation marks it has, and how many words and names stand outside them."""
    parts = shapes.split('"')
    if len(parts) == 1:
        return "unquoted"
    outside = "".join(parts[::2])
    return f"quotes {len(parts) % 2} {min(len(outside), 6)} {min(outside.count('A'), 2)}"


@lru_cache(maxsize=2**16)
def _token(text: str, language: str) -> Token:
    shape = _shape(text)
    word = folded = fold(text) if shape in "aAXo" else shape
    names = [word]
    if shape in "aAXo":
        word = f"{language} {word}" if len(word) <= SHORT_WORD else word
        is_long = len(text) > SHORT_WORD
        names = [word, *[f"{word[:STEM]}-", f"{language} -{word[-ENDING:]}"] * is_long]
    return Token(word, shape, tuple(hashed(names)), folded, shape in "aAXo")


def _shape(token: str) -> str:
    """One character: `a`, `A` and `X` by case, `o` for no case, `0` a number, `Y` a year."""
    if token.isdecimal():
        return "Y" if len(token) == len("2000") and token[0] in "12" else "0"
    if token[0].isalpha() or category(token[0]).startswith("M"):
        if token[0].isupper():
            return "X" if len(token) > 1 and token.isupper() else "A"
        return "a" if token[0].islower() else "o"
    return '"' if token in QUOTES else _MARKS.get(token, token[0])


_MARKS = dict.fromkeys("。।॥۔։።။។།", ".") | dict(
    zip("，،、：（）［］【】？؟！–—―’‘", ",,,:()[][]??!---''", strict=True)
)
