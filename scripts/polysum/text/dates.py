"""Tells a date line from a sentence or a title that holds a date, and reads its date."""

import datetime
from collections.abc import Sequence
from functools import cache, lru_cache
from typing import NamedTuple

import regex
from dateparser.date import DateDataParser

from polysum.text.calendars import solar_hijri
from polysum.text.date_order import whole_year
from polysum.text.date_words import Word, mark_words, puts_day_first, puts_year_first, weekdays
from polysum.text.full_stops import starts_small
from polysum.text.lunar_dates import in_gregorian
from polysum.text.marks import STOP

# Patterns over the kinds of a line's words.
_DATE = regex.compile(
    r"(?:TF*)?(?:W+F*)?(?P<core>DF*M+F*W?Y|MF*DF*T?Y|YF*MF*D|YF*DF*D|DDY)(?:F?T)?"
)
_MISSPELT = regex.compile(r"([WM].*|DF*XF*|XD)YT?$")
_PARTIAL = regex.compile(r"M.*[DY]|[DY].*M|[WD].*Y|Y.*[WD]|^W?DDDT?$")
# Patterns over the text on either side of a date.
_LABEL = regex.compile(r"\W*\w+\s*:\W*")
_SET_OFF_BEFORE = regex.compile(r"(^|[:|·•,(/\p{Pd}])\W*$")
_SET_OFF_AFTER = regex.compile(r"\W*$|\W*[|·•]")
# `来源：新华社`, `Source: Wire`, on either side.
_CREDIT = regex.compile(r"\s*(?:\w{1,12}\s?[:：]\s?[\w .-]{1,20}\s*){1,3}")
_PACKED = regex.compile(r"(\d{4})(\d\d)(\d\d)T(\d\d)(\d\d)(\d\d)(Z?)")
_EPOCH = regex.compile(r"-?[0-9]{9,13}(?:\.[0-9]+)?")
_DASH = regex.compile(r"\s*[)\]]?\s*(?:[.:|·•–—]|-+\s)[\s.\p{Pd}]*")
_GAP = regex.compile(r"[\s\p{Cf}،,]*")
_MERIDIEM = regex.compile(r"[ap]\.m\.$")
_SHORT_YEAR = regex.compile(
    r"(?<![\d:./-])(?P<first>\d\d?)"
    r"(?:(?P<mark>[./-]) ?\d\d?(?P=mark) ?|\.?[ -]\p{L}{3,10}\.?[ -])"
    r"(?P<last>\d\d)(?![:./-]?\d|,? \d{4})"
)
_CLIPPED_YEAR = regex.compile(r"(?<=[\p{L}\d.,] )['’](\d\d)\b(?!['’])")
_LONGEST_LINE = 120


class Stamp(NamedTuple):
    text: str
    # None where it is incomplete, impossible or ambiguous.
    date: datetime.date | None
    # Whether the date stands alone, without a byline or unknown words.
    bare: bool = True
    time: datetime.time | None = None


def date_line(line: str, language: str) -> Stamp | None:
    """The stamp, if this line gives a date and says nothing else of substance."""
    if len(line) > _LONGEST_LINE:
        return None
    usual = _in_usual_form(line, language)
    # A title may end in what looks like a short date, as `Version 1.2.10` does.
    if usual != line and (stamp := _date_line(usual, language)) and stamp.date:
        others = _kinds(mark_words(usual, language)).count("X")
        if not others or regex.search(r"[:|·•,]", line) or not _SHORT_YEAR.search(line):
            return stamp._replace(text=line)
    return _date_line(line, language)


def _in_usual_form(text: str, language: str) -> str:
    """In the Gregorian calendar, and with four digits for the year."""

    def with_century(date: regex.Match[str]) -> str:
        if date["mark"] and puts_year_first(language):
            is_sure = language in ("hu", "ja", "ko", "zh") and len(date["first"]) == 2
            return whole_year(date["first"]) + date[0][2:] if is_sure else date[0]
        if date["mark"] == "-" and not puts_day_first(language):
            return date[0]
        return date[0][:-2] + whole_year(date["last"])

    text = in_gregorian(text, language)
    if regex.search(r"\d{4}", text):
        return text
    text, clipped = _CLIPPED_YEAR.subn(lambda year: whole_year(year[1]), text, 1)
    return text if clipped else _SHORT_YEAR.sub(with_century, text, 1)


def _date_line(line: str, language: str) -> Stamp | None:
    if not regex.search(r"\d", line):
        return None
    words = mark_words(line, language)
    kinds = _kinds(words)
    found = _DATE.search(kinds)
    if not found and not _PARTIAL.search(kinds):
        return None
    others = kinds.count("X")
    if others and STOP.search(line) and not _MERIDIEM.search(line):
        return None
    if not found:
        fits = not others or (others <= 2 and _MISSPELT.search(kinds))
        return Stamp(line, None, not others) if fits else None
    before, _, after = _around(line, words, found)
    labelled = _LABEL.fullmatch(before) and "X" not in kinds[found.end() :]
    set_off = others <= 8 and _SET_OFF_BEFORE.search(before) and _SET_OFF_AFTER.match(after)
    credited = all(not side.strip() or _CREDIT.fullmatch(side) for side in (before, after))
    if set_off or credited or (others <= 2 and "X" not in regex.sub("TX", "", kinds)[-1:]):
        return _stamp(line, line, words, found, language)._replace(
            bare=not others or bool(labelled)
        )
    return None


def opening_date(line: str, language: str) -> tuple[Stamp, str] | None:
    """A date line that ran into the text, and the text. A sentence keeps a date of its own."""
    words = mark_words(line[:_LONGEST_LINE], language)
    kinds = _kinds(words)
    if not (found := _DATE.match(kinds)):
        return None
    _, text, after = _around(line, words, found)
    stamp = _stamp(text, line, words, found, language)
    dash = _DASH.match(after)
    rest = after[(dash or _GAP.match(after)).end() :]  # type: ignore[union-attr]
    letter = next(filter(str.isalnum, rest), "")
    if starts_small(letter) or (letter.isdigit() and _DATE.match(kinds, found.end())):
        return None
    if letter.isupper():
        is_apart = not after.lstrip().startswith(",")
    else:
        # Without capitals to go by, the sign is a weekday in front and no postposition behind.
        is_apart = kinds[0] == "W" and not kinds.startswith("F", found.end())
    return (stamp, rest) if dash or is_apart else None


def inner_date(line: str, language: str) -> tuple[str, Stamp, str] | None:
    """The text before, the first date that is set off or has a weekday, and the text after."""
    words = mark_words(line[: 3 * _LONGEST_LINE], language)
    for found in _DATE.finditer(_kinds(words)):
        before, text, after = _around(line, words, found)
        if "W" in found[0] or _SET_OFF_BEFORE.search(before):
            stamp = _stamp(text, line, words, found, language)
            return regex.sub(r"[\s:|·•,(\p{Pd}]+$", "", before), stamp, after.lstrip(" ).,،")
    return None


def read_field(text: str, language: str) -> Stamp:
    """A value that is known to be a date, as in JSONL or front matter."""
    usual = _in_usual_form(text[:_LONGEST_LINE], language)
    words = mark_words(usual, language)
    if found := _DATE.search(_kinds(words)):
        return _stamp(usual, usual, words, found, language)._replace(text=text)
    if packed := _PACKED.fullmatch(text):
        written = packed.expand(r"\1-\2-\3T\4:\5:\6\7")
        return read_field(written, language)._replace(text=text)
    if regex.fullmatch(r"[0-9]{8}", text):
        return Stamp(text, _parse(text, "YMD"))
    if not _EPOCH.fullmatch(text):
        return Stamp(text, None)
    # Seconds since 1970, or the milliseconds that pandas writes.
    seconds = int(float(text) if abs(float(text)) < 1e10 else float(text) / 1000)
    moment = datetime.datetime(1970, 1, 1, tzinfo=datetime.UTC) + datetime.timedelta(0, seconds)
    # Midnight is how a bare date is written in seconds.
    return Stamp(text, moment.date(), time=moment.timetz() if seconds % 86400 else None)


def _kinds(words: Sequence[Word]) -> str:
    return "".join(word.kind for word in words)


def _around(line: str, words: Sequence[Word], found: regex.Match[str]) -> tuple[str, str, str]:
    start, end = words[found.start()].start, words[found.end() - 1].end
    return line[:start], line[start:end], line[end:]


def _stamp(
    text: str, line: str, words: Sequence[Word], found: regex.Match[str], language: str
) -> Stamp:
    """A date line may give its time anywhere. Within other text, only the date's own counts."""
    near = words if text == line else words[slice(*found.span())]
    clock = next((line[word.start : word.end] for word in near if word.kind == "T"), None)
    time = _read_time(clock) if clock else None
    if time and time.hour < 12 and any(word.value == "pm" for word in near):
        time = time.replace(hour=time.hour + 12)
    return Stamp(text, _read(line, words, found, language), time=time)


def _read_time(clock: str) -> datetime.time | None:
    clock = regex.sub(r"(?<=^\d+)[h.]", ":", clock.removeprefix("T"))
    if not (moment := _parser("YMD").get_date_data(f"2000-01-01 {clock}").date_obj):
        return None
    offset = moment.utcoffset()
    zone = None if offset is None else datetime.timezone(offset)
    return moment.time().replace(microsecond=0, tzinfo=zone)


def _read(
    line: str, words: Sequence[Word], found: regex.Match[str], language: str
) -> datetime.date | None:
    core = [word for word in words[slice(*found.span("core"))] if word.kind in "YMD"]
    # Of two names in a row the second is the month: the first may be a weekday, as `mar` is.
    values = {word.kind if word.kind == "M" else word.start: word.value for word in core}
    if date := solar_hijri([(word.kind, word.value) for word in core]):
        return date
    if any(word.kind == "Y" and int(word.value) < 1500 for word in core):
        return None
    if core[0].kind == "Y":
        orders = ["YMD"]
    elif "M" in values or (line[core[0].end] == "." and puts_day_first(language)):
        orders = ["DMY"]
    else:
        orders = ["DMY", "MDY"]
    dates = {_parse(" ".join(values.values()), order) for order in orders} - {None}
    if len(dates) > 1 and (named := weekdays(line, language)):
        dates = {date for date in dates if date and date.weekday() in named}
    return dates.pop() if len(dates) == 1 else None


@lru_cache(maxsize=4096)
def _parse(text: str, order: str) -> datetime.date | None:
    moment = _parser(order).get_date_data(text, ["%Y%m%d"] if len(text) == 8 else None).date_obj
    return moment.date() if moment else None


@cache
def _parser(order: str) -> DateDataParser:
    # Strict, and with no relative dates, so that nothing is ever filled in from today.
    return DateDataParser(
        languages=["en"],
        settings={
            "DATE_ORDER": order,
            "STRICT_PARSING": True,
            "PARSERS": ["custom-formats", "absolute-time"],
        },
    )
