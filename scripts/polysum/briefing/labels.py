"""A briefing's own words, dates and numbers in the reader's language."""

import datetime
from collections.abc import Iterable
from functools import cache

import yaml
from babel import Locale
from babel.dates import format_date, format_skeleton
from babel.lists import format_list
from babel.numbers import format_decimal
from icu4py.messageformat import MessageFormat

from polysum.briefing.citations import Dated, clock
from polysum.paths import ROOT
from polysum.text.languages import language_name

FOLDER = ROOT / "workflow/report/briefing/labels"


def labelled_language(languages: Iterable[str]) -> str:
    """The first of the reader's languages that has labels, or else English."""
    return next((code for code in languages if (FOLDER / f"{code}.yaml").is_file()), "en")


class Labels:
    """`labels("sources", n=2)` is `2 sources`."""

    def __init__(self, language: str) -> None:
        # British English puts the day before the month, as the other languages do.
        self._locale = Locale.parse("en_GB" if language == "en" else language)
        messages = yaml.safe_load((FOLDER / f"{language}.yaml").read_bytes())
        self._messages = {key: MessageFormat(text, language) for key, text in messages.items()}
        self.day = cache(self._day)

    def __call__(self, key: str, **values: str | int) -> str:
        return self._messages[key].format({**values})

    def _day(self, date: datetime.date) -> str:
        noon = datetime.datetime.combine(date, datetime.time(12))
        return format_skeleton("yMMMd", noon, locale=self._locale)

    def full_day(self, moment: datetime.datetime) -> str:
        return format_date(moment.date(), "full", self._locale)

    def when(self, article: Dated, with_time: bool = False) -> str:
        if not article.date:
            return self("undated")
        day = self.day(article.date)
        return f"{day}, {clock(article.time)}" if with_time and article.time else day

    def figure(self, value: float) -> str:
        return format_decimal(value, locale=self._locale, decimal_quantization=False)

    def language(self, code: str) -> str:
        return str(self._locale.languages.get(code) or language_name(code))

    def listed(self, names: Iterable[str]) -> str:
        return format_list(list(names), locale=self._locale)
