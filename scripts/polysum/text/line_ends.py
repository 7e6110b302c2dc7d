"""Joining a wrapped line to the next, with a word that a hyphen broke made whole."""

import regex

from polysum.text.lexicon import stop_words
from polysum.text.tokens import SEGMENTED

WIDE = r"\p{East_Asian_Width=Wide}\p{East_Asian_Width=Fullwidth}"
# Korean is wide, but has spaces.
_TIGHT = rf"[[{WIDE}{SEGMENTED}]--\p{{Hangul}}]"
_NO_SPACE = regex.compile(
    rf"\w[-‐]\n|(?:{_TIGHT}|[“”])\n(?:{_TIGHT}|[“”])|{_TIGHT}\n\d|\d\n{_TIGHT}", regex.VERSION1
)
_BROKEN = regex.compile(r"(?<![\w-])(\p{L}*\p{Ll})[-‐]\n(\p{Ll}+)(?![\w-])")
# Where compounds are written as one word, a hyphen before a small letter is the typesetter's.
_COMPOUNDING = "da", "de", "fi", "hu", "nb", "nl", "no", "sv"
_CONJUNCTIONS = "und", "oder", "en", "of", "og", "och", "eller", "ja", "és", "and", "or"


def join_lines(lines: list[str], language: str) -> str:
    parts = lines[:1]
    for following in lines[1:]:
        line = parts.pop()
        broken = _BROKEN.search(f"{line[-40:]}\n{following[:40]}")
        if broken and _is_shared_ending(broken[1], broken[2], language):
            line += " "
        elif line.endswith("\u00ad") or (broken and _is_one_word(broken[1], broken[2], language)):
            line = line[:-1]
        elif following[0] not in ",;" and not _NO_SPACE.search(f"{line[-2:]}\n{following[0]}"):
            line += " "
        parts += line, following
    return "".join(parts)


def _is_shared_ending(left: str, right: str, language: str) -> bool:
    """As in `pre- and post-war`."""
    is_conjunction = right in _CONJUNCTIONS and right in stop_words(language)
    return is_conjunction and not _is_known(left + right, language)


def _is_one_word(left: str, right: str, language: str) -> bool:
    if language in _COMPOUNDING or _is_known(left + right, language):
        return True
    return not (_is_known(left, language) and _is_known(right, language))


def _is_known(word: str, language: str) -> bool:
    import wordfreq  # Slow to load, and most texts break no word.

    is_listed = language in wordfreq.available_languages("small")
    return is_listed and wordfreq.word_frequency(word, language, "small") > 0
