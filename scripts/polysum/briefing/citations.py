"""How the briefing and the report give an article's time and link."""

import datetime
from typing import Protocol
from urllib.parse import quote

from polysum.text.outlets import host_of, without_login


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
