"""Stems as ROUGE-1.5.5 has them: WordNet's irregular forms, or else a variant of Porter's rules.

No library has this variant. Its fourth step may strip three endings in turn, so that `agreement`
gives `agreem`, where Porter (1980) leaves it whole.
"""

import re
from collections.abc import Mapping
from functools import cache

from polysum.paths import RESOURCES
from polysum.text.languages import read_table

LISTS = RESOURCES / "rouge"

# A `y` may open a run of either kind. At the start of a word it is written `Y`, a consonant.
_CONSONANTS, _VOWELS = "[^aeiou][^aeiouy]*", "[aeiouy][aeiou]*"
_START, _SYLLABLE = f"(?:{_CONSONANTS})?", _VOWELS + _CONSONANTS
_has_vowel = re.compile(f"{_START}[aeiouy]").match
_has_one_syllable = re.compile(_START + _SYLLABLE).match
_has_two_syllables = re.compile(_START + 2 * _SYLLABLE).match
_has_just_one = re.compile(f"{_START}{_SYLLABLE}(?:{_VOWELS})?").fullmatch
_is_short = re.compile(f"{_CONSONANTS}[aeiouy][^aeiouwxy]").fullmatch


def _rules(text: str) -> dict[str, str]:
    """From `ending>replacement` or a bare ending."""
    return dict(rule.partition(">")[::2] for rule in text.split())


_DOUBLE_ENDINGS = _rules(
    "alism>al aliti>al alli>al anci>ance ation>ate ational>ate ator>ate biliti>ble "
    "bli>ble eli>e enci>ence entli>ent fulness>ful iveness>ive iviti>ive ization>ize izer>ize "
    "logi>log ousli>ous ousness>ous tional>tion"
)
_DERIVATIONS = _rules("alize>al ative ful ical>ic icate>ic iciti>ic ness")
_LAST_ENDINGS = _rules("able al ance ant ate ement ence er ible ic ism iti ive ize ou ous")


def rouge_stem(word: str) -> str:
    if len(word) <= 3:
        return word
    return _irregular().get(word) or _porter(re.sub("^y", "Y", word)).lower()


@cache
def _irregular() -> dict[str, str]:
    return {row[0]: row[1] for row in read_table(LISTS / "irregular.tsv")}


def _porter(word: str) -> str:
    word = _uninflected(word)
    for rules in _DOUBLE_ENDINGS, _DERIVATIONS:
        word = _replaced(word, rules, syllables=1)
    for rules in _LAST_ENDINGS, {"ment": ""}:
        word = _replaced(word, rules, syllables=2)
    word = _replaced(word, {"ion" if word.endswith(("sion", "tion")) else "ent": ""}, syllables=2)
    if word.endswith("e"):
        rest = word[:-1]
        if _has_two_syllables(rest) or (_has_just_one(rest) and not _is_short(rest)):
            word = rest
    return word[:-1] if word.endswith("ll") and _has_two_syllables(word) else word


def _uninflected(word: str) -> str:
    word = re.sub("(?<=ss)es$|(?<=i)es$|(?<=[^s])s$", "", word)
    if word.endswith("eed"):
        word = _replaced(word, {"eed": "ee"}, syllables=1)
    elif (rest := re.sub("(ed|ing)$", "", word)) != word and _has_vowel(rest):
        if re.search(r"([^aeiouylsz])\1$", rest):
            word = rest[:-1]
        else:
            word = f"{rest}e" if rest.endswith(("at", "bl", "iz")) or _is_short(rest) else rest
    return f"{word[:-1]}i" if word.endswith("y") and _has_vowel(word[:-1]) else word


def _replaced(word: str, rules: Mapping[str, str], syllables: int) -> str:
    """By the rule for its longest ending, if what is left has enough syllables."""
    ending = max(filter(word.endswith, rules), key=len, default="")
    rest, is_long = (
        word.removesuffix(ending),
        (_has_one_syllable, _has_two_syllables)[syllables - 1],
    )
    return rest + rules[ending] if ending and is_long(rest) else word
