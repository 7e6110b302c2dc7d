"""The places in a sentence at which one text may have been run into another."""

from functools import cache

import regex

from polysum.text.lexicon import stop_words
from polysum.text.tokens import fold

_START = r"""(?=["'\p{Pi}„¿¡]? ?[\p{Lu}\p{Lo}]|\d+ \p{Ll})"""
# A dateline or a byline ends in a dash, a bracket or the like, within this many characters.
_AFTER_A_MARK = regex.compile(
    rf"(?:\s\p{{Pd}}+\s|\s?(?:[–—―|•]|--)\s?|[)\]:]\s|[）］】]\s?|[电訊讯電]\s|(?<=\))\.?\p{{Pd}}\s?){_START}"
)
MARK_REACH = 110
_LAST_WORD = regex.compile(r"(?r) (\p{Ll}+) ")
# Pages lose the space between two elements, as in `VideoThe`, or keep only a space.
_GLUED = regex.compile(
    r"(?<=(\p{L}*\p{Ll}{3}))(?=(\p{Lu}\p{L}*))|(?<=\d\d|\p{Lu}{4})(?=\p{Lu}\p{Ll}{2})"
)
# A subheading may be a quotation. An apostrophe, as in `dell’Italia`, has no opening mark.
_QUOTED = "|".join(f"{a}[^{a}{b}]{{3,80}}{b}" for a, b in ('""', "''", "‘’", "“”", "„“", "«»"))
_AFTER_A_QUOTATION = regex.compile(rf"(?<!\w)(?:{_QUOTED})(?=\p{{Lu}})")
_CAPITAL_IN_A_WORD = regex.compile(r"""\p{Ll}{2}["'’”“«»\]]?\p{Lu}""")
_CAPITAL = regex.compile(r"""(?<=[\w)\]'’] )["\p{Pi}]? ?(\p{Lu}\p{Ll}*+)(?![\p{Lu}\d.])""")
_AFTER_A_NUMBER = regex.compile(
    r"(?r)(?:\d\d:\d\d\S*(?: [\w.]{2,4}){0,2}|\d{4}|\d ?min\w*(?: \w+)?) $"
)
# A trail of links names a section two or three times.
_TRAIL = regex.compile(r"(?<!\S)(\p{Lu}\S*(?: \S+){0,3} )\1+(?=[\p{Lu}\p{Pi}\"])")
_THRICE = regex.compile(r"(?:(\S+(?: \S+){0,3} )\1{2,}+)++")


def seams_in(text: str, language: str) -> list[int]:
    """The offsets at which a new sentence may start."""
    found = {own.end() for own in _AFTER_A_MARK.finditer(text, 0, MARK_REACH)}
    found.update(own.end() for own in _GLUED.finditer(text) if not _is_one_name(own, language))
    found.update(own.end() for own in _AFTER_A_QUOTATION.finditer(text))
    found.update(own.end() for own in _TRAIL.finditer(text))
    for own in _CAPITAL.finditer(text):
        if _opens(own[1], language) or _AFTER_A_NUMBER.match(text, 0, own.start()):
            found.add(own.start())
    return sorted(at for at in found if at and not _runs_on(text, at, language))


def is_trail(text: str) -> bool:
    """It is one name three times over, which no prose is."""
    return _THRICE.fullmatch(text) is not None


def is_glued(text: str) -> bool:
    """Whether a page may have lost a space in it."""
    return _CAPITAL_IN_A_WORD.search(text) is not None


def _is_one_name(seam: regex.Match[str], language: str) -> bool:
    """As `WikiLeaks` and `factcheckUK` are. To cut one would cost more than to keep a credit."""
    before, after = seam.groups()
    if not before or _opens(after, language):
        return False
    return not (before.islower() and after.istitle())


def _runs_on(text: str, at: int, language: str) -> bool:
    """No text ends in a function word such as `of` or `and`."""
    last = _LAST_WORD.match(text, 0, at)
    return last is not None and fold(last[1]) in stop_words(language)


@cache
def _opens(word: str, language: str) -> bool:
    """A function word has a capital mostly where it starts a sentence."""
    return fold(word) in stop_words(language) and word != "I"
