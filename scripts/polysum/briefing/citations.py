"""How the briefing and the report give an article's time and link."""

import datetime
from typing import Protocol
from urllib.parse import quote

from polysum.text.outlets import host_of, without_login

_MONTHS = "Jan", "Feb", "Mar", "Apr", "May", "Jun", "Jul", "Aug", "Sep", "Oct", "Nov", "Dec"


class Dated(Protocol):
    @property
    def date(self) -> datetime.date | None: ...
    @property
    def time(self) -> datetime.time | None: ...


def web_link(url: str) -> str:
    """The percent-encoded address without its login, or nothing if it is not http or https."""
    is_plain = url.lower().startswith(("http://", "https://")) and host_of(url)
    return quote(without_login(url), safe="%/:?#@!$&*+,;=") if is_plain else ""


def day(date: datetime.date) -> str:
    return f"{date.day} {_MONTHS[date.month - 1]} {date.year}"


def when(article: Dated, with_time: bool = False) -> str:
    if not article.date:
        return "undated"
    if not (with_time and article.time):
        return day(article.date)
    offset = article.time.utcoffset()
    zone = "" if offset is None else f" {datetime.timezone(offset)}"
    return f"{day(article.date)}, {article.time:%H:%M}{zone}"
