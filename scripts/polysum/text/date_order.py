"""One date such as 25/03/2024 shows whether a whole column or file puts the day first."""

import re
from collections.abc import Iterable, Sequence

# A weekday may come first. `24-03-05` is left alone, since it may start with its year.
_NUMERIC = re.compile(
    r"(?:[^\W\d]+\.?,? )?(\d\d?)[/.-](\d\d?)(?:[/.-](?=\d{4})|[/.])(\d{4}|\d\d)(?!\d)(.*)", re.S
)
# A year of two digits is in the 1900s from this one on.
_PIVOT = 50


def whole_year(digits: str) -> str:
    year = int(digits)
    return str(year if len(digits) > 2 else year + (1900 if year >= _PIVOT else 2000))


def place_of_day(dates: Iterable[str]) -> int:
    """1 or 2, or 0 if the dates do not show it or disagree."""
    found = [parts for parts in map(_NUMERIC.fullmatch, dates) if parts]
    places = {place for parts in found for place in (1, 2) if int(parts[place]) > 12}
    # In `24/03/05` and `24/03/06` the first number stays the same, as a year would.
    firsts, lasts = ({parts[place] for parts in found} for place in (1, 3))
    may_be_year = all(len(own) == 2 for own in lasts) and len(firsts) <= len(lasts)
    return places.pop() if len(places) == 1 and not (may_be_year and 1 in places) else 0


def in_order(date: str, day: int) -> str:
    """With the year first, given the place of the day."""
    parts = _NUMERIC.fullmatch(date)
    if not (parts and day):
        return date
    return f"{whole_year(parts[3])}-{parts[3 - day]}-{parts[day]}{parts[4]}"


def in_one_order(dates: Sequence[str]) -> list[str]:
    day = place_of_day(dates)
    return [in_order(date, day) for date in dates]
