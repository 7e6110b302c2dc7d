"""Marks the words of a line that can belong to a date, by dateparser's names for them."""

import unicodedata
from functools import cache, lru_cache
from typing import Any, NamedTuple

import regex
from dateparser.languages.loader import LocaleDataLoader

from polysum.text.calendars import ERAS, PERSIAN_MONTHS, other_year
from polysum.text.tokens import UNSPACED

_ENTRIES = {
    "F": "skip year month day am pm",
    "W": "monday tuesday wednesday thursday friday saturday sunday",
    "M": "january february march april may june july august september october november december",
}
_LOCALES = LocaleDataLoader()
_DATEPARSER_CODES = {"no": "nb"}
# dateparser lacks the Levantine names of the months, and the Thai short ones.
_MORE_MONTHS = {
    "ar": "كانون الثاني,شباط,آذار,نيسان,أيار,حزيران,تموز,آب,"
    "أيلول,تشرين الأول,تشرين الثاني,كانون الأول",
    "th": "ม.ค.,ก.พ.,มี.ค.,เม.ย.,พ.ค.,มิ.ย.,ก.ค.,ส.ค.,ก.ย.,ต.ค.,พ.ย.,ธ.ค.",
}
_MORE_FILLERS = {"th": ["พ.ศ.", "วันที่", "ที่", "เวลา", "น."], "fa": ["ماه", "ساعت"]}
# These languages are also written in another script than dateparser's default.
_SCRIPTS = {"sr": ["Latn"], "bs": ["Cyrl"], "az": ["Cyrl"], "uz": ["Cyrl"], "zh": ["Hant"]}
# `18.45` is a time only after a year, and perhaps a word such as `at`.
_DOTTED = r"(?<=\d{4},? (?:\W )?(?:\p{L}+\.? )?)[012]?\d\.[0-5]\d(?!\.?\d)"
_TIME = (
    rf"(?:T?\d\d?[:h]\d\d(?::\d\d(?:\.\d+)?)?|{_DOTTED})(?: ?(?i:[ap]\.?m)\b\.?)?"
    r"(?: ?(?:Z|UTC|[A-Z]{1,3}T)\b)?(?: ?[+-]\d\d:?\d\d)?"
)
_WORD = regex.compile(rf"({_TIME})|\d+|[[\p{{L}}\p{{M}}]--[{UNSPACED}]]+|\p{{L}}", regex.VERSION1)
_YEAR = regex.compile(r"(1[5-9]|2[01])\d\d")
_LONGEST_NAME = 4


class Word(NamedTuple):
    # Y year, M month, D number below 100, W weekday, T time, F filler ("of"), X anything else
    kind: str
    # A month's English name, or a number in ASCII digits
    value: str
    start: int
    end: int


def mark_words(line: str, language: str) -> list[Word]:
    found = list(_WORD.finditer(line))
    keys = [_key(match[0]) for match in found]
    words: list[Word] = []
    at = 0
    while at < len(found):
        size, kind, value = _meaning(keys[at : at + _LONGEST_NAME], language)
        start, end = found[at].start(), found[at + size - 1].end()
        if found[at][1]:
            kind = "T"
        elif end - start <= 2 and words and (words[-1].kind, words[-1].end) == ("D", start):
            # This is the day's ordinal suffix, as in 5th, 1er, 7ης or 5日.
            kind, value, start, _ = words.pop()
        elif (era := line[max(start - 2, 0) : start]) in ERAS and value.isdecimal():
            kind, value, start = "Y", str(ERAS[era] + int(value)), start - 2
            del words[-2:]
        words.append(Word(kind, value, start, end))
        at += size
    return words


def is_calendar_word(token: str, language: str) -> bool:
    """Whether the token names a month or a unit of time. A number beside it is not a quantity."""
    return _key(token) in _calendar_words(language)


def weekdays(text: str, language: str) -> set[int]:
    """The weekdays in the text, with Monday as 0. Ambiguous short names like `sat` are skipped."""
    named = (word for word in mark_words(text, language) if word.kind == "W")
    whole = (w for w in named if w.end - w.start > 4 or not text[w.start : w.end].isascii())
    return {_ENTRIES["W"].split().index(word.value) for word in whole}


@cache
def _calendar_words(language: str) -> set[str]:
    entries = [*_ENTRIES["M"].split(), "year", "month", "week", "day", "hour", "minute"]
    names = (name for entry in entries for name in _table(language).get(entry, ()))
    return {_key(name) for name in names if len(name) > 3 or not name.isascii()}


def puts_day_first(language: str) -> bool:
    return _table(language).get("date_order") == "DMY"


def puts_year_first(language: str) -> bool:
    return _table(language).get("date_order") == "YMD"


def _meaning(keys: list[str], language: str) -> tuple[int, str, str]:
    """How many of these words make the next name or number, with its kind and value."""
    for size in range(len(keys), 0, -1):
        if meaning := _vocabulary(language).get(tuple(keys[:size])):
            return size, *meaning
    if _YEAR.fullmatch(keys[0]):
        return 1, "Y", keys[0]
    if keys[0].isdecimal() and (year := other_year(int(keys[0][:5]), language)):
        return 1, "Y", str(year)
    return 1, "D" if keys[0].isdecimal() and len(keys[0]) <= 2 else "X", keys[0]


@lru_cache(maxsize=8192)
def _key(word: str) -> str:
    """The word without case, accents or leading zeros, in which writers differ most."""
    if word.isdecimal():
        return str(int(word)) if len(word) <= 4 else word
    return regex.sub(r"(?!\p{Thai})\p{M}", "", unicodedata.normalize("NFD", word.casefold()))


@cache
def _vocabulary(language: str) -> dict[tuple[str, ...], tuple[str, str]]:
    months = zip(_ENTRIES["M"].split(), _MORE_MONTHS.get(language, "").split(","), strict=False)
    more = {month: [name] for month, name in months} | {"skip": _MORE_FILLERS.get(language, [])}
    scripts = (_table(f"{language}-{script}") for script in _SCRIPTS.get(language, ()))
    tables = _table("en"), *scripts, _table(language), more
    solar = {(_key(name),): ("M", name) for name in PERSIAN_MONTHS if language == "fa"}
    # Later entries win: months over weekdays, and the language's own names over English ones.
    return {
        tuple(_key(match[0]) for match in _WORD.finditer(name)): (kind, entry)
        for kind, entries in _ENTRIES.items()
        for table in tables
        for entry in entries.split()
        for name in table.get(entry, ())
        if any(map(str.isalpha, name))
    } | solar


def _table(language: str) -> dict[str, Any]:
    # `Locale.info` is not documented. With CLDR's names from Babel in its place, the dates of only
    # 587 of the 700 MultiLing 2011 articles are read, against 692 (tests/benchmarks/reading.py).
    try:
        return _LOCALES.get_locale(_DATEPARSER_CODES.get(language, language)).info
    except ValueError:
        return {}
