"""The one tokenizer: casefolded words and numbers, without punctuation."""

import unicodedata

import regex

# Scripts written without spaces, in which each character is a token.
UNSPACED = "\u3040-\u30ff\u3400-\u4dbf\u4e00-\u9fff\uf900-\ufaff\U00020000-\U000323af"
# Thai, Lao, Burmese and Khmer have no spaces either, and a dictionary finds their words.
SEGMENTED = "\u0e01-\u0eff\u1000-\u109f\u1780-\u17ff"
_WORD = r"\p{L}\p{M}\p{N}"
_TOKEN = regex.compile(f"[[{_WORD}]--[{UNSPACED}]]+|[{_WORD}]", regex.VERSION1)
_RUN = regex.compile(f"([[{_WORD}]--[{UNSPACED}]]+)|([[{_WORD}]&&[{UNSPACED}]]+)", regex.VERSION1)
_SEGMENTED = regex.compile(f"[{SEGMENTED}]+")
_SECOND_DOT = regex.compile(r"\u0307(?<=i\p{M}{1,4})")
# Soft hyphens, joiners and direction marks. A zero-width space does part words.
_INVISIBLE = regex.compile(
    "[\u00ad\u034f\u061c\u200c-\u200f\u202a-\u202e\u2060\u2066-\u2069\ufeff]"
)


def fold(text: str) -> str:
    if text.isascii():
        return text.lower()
    folded = unicodedata.normalize("NFC", _INVISIBLE.sub("", text)).casefold()
    # Casefolding leaves İ its dot, as a second one.
    return unicodedata.normalize("NFC", _SECOND_DOT.sub("", folded))


def tokenize(text: str) -> list[str]:
    """With no language to say what `I` is the capital of, the Turkish ı counts as i."""
    return _TOKEN.findall(_spaced(fold(text).replace("ı", "i")))


def words(text: str, language: str) -> list[str]:
    """The tokens of `text`, but with ı kept, and Chinese characters joined into words."""
    if language != "zh":
        return _TOKEN.findall(_spaced(fold(text)))
    import rjieba  # Loads a dictionary, which other languages need not wait for.

    runs = _RUN.findall(_spaced(fold(text)))
    return [word for spaced, han in runs for word in ([spaced] if spaced else rjieba.cut(han))]


def count_words(text: str) -> int:
    """What spaces set apart, and each word of a script that needs a dictionary."""
    if not _SEGMENTED.search(text):
        return len(text.split())
    return sum(len(tokenize(piece)) if _SEGMENTED.search(piece) else 1 for piece in text.split())


def segments(piece: str) -> list[str]:
    """A piece cut only where a dictionary finds a new word."""
    if not _SEGMENTED.search(piece):
        return [piece]
    from icu4py.breakers import WordBreaker

    found = [""]
    for part in WordBreaker(piece, "und"):
        starts_a_word = _TOKEN.match(part) and _TOKEN.search(found[-1])
        found[-1:] = [found[-1], part] if starts_a_word else [found[-1] + part]
    return found


def _spaced(text: str) -> str:
    return text if text.isascii() else _SEGMENTED.sub(_segment, text)


def _segment(run: regex.Match[str]) -> str:
    from icu4py.breakers import WordBreaker

    return f" {' '.join(WordBreaker(run[0], 'und'))} "
