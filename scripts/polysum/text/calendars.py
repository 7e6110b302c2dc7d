"""The calendars that a language's press dates its articles by, beside the Gregorian."""

import datetime
from collections.abc import Sequence

# By the word before a year, or by language and range, what makes the year Gregorian.
ERAS = {"令和": 2018, "平成": 1988, "昭和": 1925, "民國": 1911, "民国": 1911}
_BUDDHIST = ("th", "lo", "km"), range(2400, 2700), -543
_SOLAR_HIJRI = ("fa", "ps"), range(1300, 1500), 0
_MONTHS = "فروردین اردیبهشت خرداد تیر مرداد شهریور مهر آبان آذر دی بهمن اسفند"
PERSIAN_MONTHS = _MONTHS.split()


def other_year(number: int, language: str) -> int | None:
    """A Solar Hijri year stays as it is, since it starts in March."""
    for languages, years, offset in _BUDDHIST, _SOLAR_HIJRI:
        if language in languages and number in years:
            return number + offset
    return None


def solar_hijri(parts: Sequence[tuple[str, str]]) -> datetime.date | None:
    """`parts` are three kinds and values, with the month in the middle."""
    if len(parts) != 3:
        return None
    year, month, day = (value for _, value in (parts if parts[0][0] == "Y" else parts[::-1]))
    month = str(PERSIAN_MONTHS.index(month) + 1) if month in PERSIAN_MONTHS else month
    if not (year + month + day).isdecimal() or int(year) not in _SOLAR_HIJRI[1]:
        return None
    import jdatetime

    try:
        return datetime.date.fromordinal(
            jdatetime.date(int(year), int(month), int(day)).togregorian().toordinal()
        )
    except ValueError:
        return None
