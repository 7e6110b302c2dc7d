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


def clock(time: datetime.time) -> str:
    offset = time.utcoffset()
    return f"{time:%H:%M}" + ("" if offset is None else f" {datetime.timezone(offset)}")


def when(article: Dated, with_time: bool = False) -> str:
    """In English, for the report."""
    if not (date := article.date):
        return "undated"
    day = f"{date.day} {_MONTHS[date.month - 1]} {date.year}"
    return f"{day}, {clock(article.time)}" if with_time and article.time else day
