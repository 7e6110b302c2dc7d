"""Dates in the Hijri and Hebrew calendars, which often stand beside a Gregorian one."""

import datetime
from contextlib import suppress
from functools import cache

import regex

# Each month in its own script, where spellings differ, and then in Latin letters.
_FIRST, _SECOND = r"(?:ال)?[اأ]ول[ىی]?", r"(?:ال)?(?:ثان[يی][ةه]?|[آاأ]خر[ةه]?)"
_AWAL, _AKHIR = (
    r"\D{0,7}(?:[ae](?:[wv]{1,2}|ou)[ae]l|ula| I\b)",
    r"\D{0,7}(?:ani|akhir|ahir| II)a?h?",
)
_RABI, _JUMADA, _DHU = r"رب[يی]ع ?", r"جماد[ىيی] ?", r"ذ[ويی][ \u200c]?(?:ال)?"
_HIJRI_MONTHS = (
    r"(?:ال)?محرم(?: الحرام)?|mo?uharr?[ae]m",
    r"صفر|saf[ae]r",
    rf"{_RABI}{_FIRST}|r[ae]bi{_AWAL}",
    rf"{_RABI}{_SECOND}|r[ae]bi{_AKHIR}",
    rf"{_JUMADA}{_FIRST}|(?:d?j(?:a|o?u)m|cem)a{_AWAL}",
    rf"{_JUMADA}{_SECOND}|(?:d?j(?:a|o?u)m|cem)a{_AKHIR}",
    r"رجب|re[cj][ae][bp]|rajab",
    r"شعبان|(?:s[hy]|ş|ch)a\W?a?bane?",
    r"رمضان(?: المبارك)?|rama(?:dh?|z)an",
    r"شوال|s[hy]aww?al|chaoual|şevval",
    rf"{_DHU}قعد[ةهہ]?|(?:d[hz]|z)o?[ui]\D{{0,5}}[qk]\D{{1,3}}d[ae]h?",
    rf"{_DHU}حج[ةهہ]?|(?:d[hz]|z)o?[ui]\D{{0,5}}h[ia][jc]{{1,2}}[ae]h?",
)
# pyluach counts from Nisan, and a leap year has a second Adar.
_HEBREW_MONTHS = (
    *("ניסן|niss?an", "איי?ר|iyy?ar", "סיוו?ן|sivan", "תמוז|tamm?uz", "(?:מנחם )?אב|av"),
    *("אלול|elul", "תשרי|tishrei?", "(?:מר ?)?חשוו?ן|(?:mar)?c?heshvan", "כסלי?ו|kislev"),
    *("טבת|teve[ts]", "שבט|she?vat", "אדר(?: א['׳]?| ראשון)?|adar(?: I)?"),
    "אדר (?:ב['׳]?|שני)|adar II",
)
_LETTERS = "אבגדהוזחטיכלמנסעפצקרשת"
_VALUES = dict(zip(_LETTERS, [*range(1, 10), *range(10, 100, 10), 100, 200, 300, 400], strict=True))
_VALUES |= {final: _VALUES[own] for final, own in zip("ךםןףץ", "כמנפצ", strict=True)}
_HIJRI_YEAR = r"(?P<year>[1١۱][34٣٤۳۴]\d\d)(?!\d)"
_HEBREW_YEAR = (
    r"""(?P<year>5[78]\d\d|(?:ה['׳]?)?(?:ת[שת]?[א-ת]?(?:["״”]|'')[א-ת]|תש[ע-צ][א-ט]\b))"""
)
_ERA = r"(?: ?(?:هجري[ةه]?|للهجر[ةه]|ه\u0640*|ھ|ق|A\.?H|H)(?!\p{L})\.?)?"
_ANY_YEAR = regex.compile(rf"[1١۱][34٣٤۳۴]\d\d|{_HEBREW_YEAR}")
_VOWELS = regex.compile(r"[\u064b-\u0652\u05b0-\u05bd\u05c1\u05c2]")
_GREGORIAN_YEAR = regex.compile(r"(?<!\d)(?:[1١۱][9٩۹]|[2٢۲][0٠۰])\d\d(?!\d)")
# The words for `corresponding to` and `AD`, which dateparser takes for `pm`.
_LINKS = regex.compile(r"\b(?:ال)?موافق(?: ل\u0640*(?!\p{L}))?|(?<=\d{4}) ?[مء](?!\p{L})")


def in_gregorian(text: str, language: str) -> str:
    """The text with such a date in ISO form, or without it if a Gregorian one stands beside it."""
    if not _ANY_YEAR.search(text):
        return text
    hebrew, *hijri = _patterns()
    bare = _VOWELS.sub("", text)
    # In Persian and Pashto, a date in figures is in the solar calendar.
    for pattern in hebrew, *hijri[: 1 if language in ("fa", "ps") else None]:
        if found := pattern.search(bare):
            before, after = (
                _LINKS.sub("", own) for own in (bare[: found.start()], bare[found.end() :])
            )
            if _GREGORIAN_YEAR.search(f"{before} {after}"):
                return f"{before} {after}"
            if date := _converted(found, is_hebrew=pattern is hebrew):
                return f"{before}{date}{after}"
    return text


@cache
def _patterns() -> list[regex.Pattern[str]]:
    hebrew, hijri = (
        "|".join(f"(?P<m{number}>{name})" for number, name in enumerate(names, 1))
        for names in (_HEBREW_MONTHS, _HIJRI_MONTHS)
    )
    day, month = r"(?P<day>\d\d?)", r" ?[/-] ?(?P<month>\d\d?) ?[/-] ?"
    lettered = r"""(?P<day>\d\d?|[א-ל]['׳’]?|[ט-ל](?:["״”]|'')?[א-ט])"""
    patterns = (
        rf"\b(?:{lettered} (?:[בל]-?|of )?(?:{hebrew})|(?:{hebrew}) {day}),? {_HEBREW_YEAR}",
        rf"\b(?:(?:{day}|غرة) (?:من )?(?:شهر )?(?:{hijri})|(?:{hijri}) {day})"
        rf"[,،]? (?:سنة |عام )?{_HIJRI_YEAR}{_ERA}",
        rf"\b{day}{month}{_HIJRI_YEAR}{_ERA}",
        rf"\b{_HIJRI_YEAR}{month}{day}(?!\d){_ERA}",
    )
    return [regex.compile(pattern, regex.IGNORECASE) for pattern in patterns]


def _converted(found: regex.Match[str], is_hebrew: bool) -> datetime.date | None:
    """A Hijri date follows Saudi Arabia's calendar. Other countries may differ by a day."""
    from hijridate import Hijri
    from pyluach.dates import HebrewDate

    parts = {name: value for name, value in found.groupdict().items() if value}
    # Arabic has a word for the first of a month.
    year, day = _number(parts.pop("year").removeprefix("ה")), _number(parts.pop("day", "1"))
    month = int(parts.get("month") or next(iter(parts))[1:])
    with suppress(ValueError, OverflowError):
        if is_hebrew:
            return HebrewDate(5000 + year % 1000, month, day).to_pydate()
        return Hijri(year, month, day).to_gregorian()
    return None


def _number(text: str) -> int:
    return int(text) if text.isdecimal() else sum(_VALUES.get(letter, 0) for letter in text)
