"""Whether a word before a full stop is an abbreviation, by lists and by the language's words."""

from bisect import bisect
from functools import cache
from itertools import takewhile

import regex
import sentencex

from polysum.text.date_words import mark_words
from polysum.text.frequencies import frequency_of
from polysum.text.languages import TABLES, read_table

# These languages have whole words without a vowel, such as `vlk`.
_SYLLABIC_CONSONANTS = "bs", "cs", "cy", "hr", "mk", "sk", "sl", "sr"
_IN_CLDR = "de", "es", "fr", "it", "pt", "ru"
_NO_VOWEL = regex.compile(r"(?i:[b-df-hj-np-tv-xzłб-джзк-нп-тф-щ]){2,5}")
# A listed word that is commoner than this, as Spanish `mar` is, is mostly meant as a word.
_COMMON = 2e-5
# A word is cut short if a word that goes on for three letters is this many times as common.
_COMMONER, _LONGEST_CUT = 5, 6


@cache
def table() -> dict[str, set[str]]:
    return {code: set(words.split()) for code, words in read_table(TABLES / "abbreviations.tsv")}


def may_be_short(word: str, following: str, language: str, is_unit_or_host: bool) -> bool:
    """The libraries' lists cover many languages, but also hold plain words, such as `no`."""
    if len(word) < 2 or not word.isalpha():
        return False
    is_before_name, is_foreign = following[:1].isupper(), language != "en"
    # `km` and the `cz` of an address look short too, but often end a sentence.
    may_lead_on = is_foreign and not is_unit_or_host
    if may_lead_on and _lacks_vowels(word, language):
        return True
    if not _is_listed(word, following, language):
        return may_lead_on and following[:1].isdecimal() and _is_cut_short(word, language)
    if is_before_name and word.islower() and language in table():
        return may_lead_on and frequency_of(word, language) < _COMMON
    # A month's short name leads on to a number. Before a name it is a word, as in `Viña del Mar`.
    return not (is_before_name and mark_words(word, language)[0].kind in "MW")


def _lacks_vowels(word: str, language: str) -> bool:
    is_acronym = not word[1:].islower()
    return (
        not is_acronym and language not in _SYLLABIC_CONSONANTS and bool(_NO_VOWEL.fullmatch(word))
    )


def _is_listed(word: str, following: str, language: str) -> bool:
    """By sentencex, or by CLDR, which also lists names and is used only for rare titles."""
    if len(sentencex.segment(language, f"a {word}. {following.title()}")) == 1:
        return True
    if language not in _IN_CLDR or not word.istitle() or len(word) > _LONGEST_CUT:
        return False
    # ICU also matches an entry at the end of a longer word, as `ms` in `Adams`.
    is_entry = _is_in_cldr(word, language) and not _is_in_cldr(word[1:], language)
    return is_entry and frequency_of(word.lower(), language) < _COMMON


@cache
def _is_in_cldr(word: str, language: str) -> bool:
    from icu4py.breakers import SentenceBreaker

    return len(list(SentenceBreaker(f"a {word}. Abc", f"{language}@ss=standard"))) == 1


def _is_cut_short(word: str, language: str) -> bool:
    if len(word) > _LONGEST_CUT or not word.islower():
        return False
    words = _in_order(language)
    longer = takewhile(lambda own: own.startswith(word), words[bisect(words, word) :])
    most = max(
        (frequency_of(own, language) for own in longer if len(own) > len(word) + 2), default=0
    )
    return frequency_of(word, language) < min(most / _COMMONER, _COMMON)


@cache
def _in_order(language: str) -> list[str]:
    import wordfreq

    is_known = language in wordfreq.available_languages("small")
    return sorted(wordfreq.iter_wordlist(language, "small")) if is_known else []
