"""Takes the title and the date line off the top of an article."""

import datetime
import textwrap
import unicodedata
from collections.abc import Iterator
from itertools import islice, pairwise
from typing import NamedTuple

import regex

from polysum.text import dates
from polysum.text.dates import Stamp
from polysum.text.full_stops import starts_small
from polysum.text.marks import STOP
from polysum.text.tokens import UNSPACED

# A title, a caption, a byline and a date line may come before the text.
_TOP_LINES = 4
_LONGEST_TITLE = 200
_USUAL_WIDTHS = range(60, 121)
_NARROW_WIDTHS = range(30, 60)
# A title may ask or exclaim.
_QUESTION = regex.compile(r"[?!؟？！]")
_FIRST_WORD = regex.compile(rf"[^\s{UNSPACED}]*")


class Story(NamedTuple):
    title: str
    stamp: Stamp | None
    body: str


class _Line(NamedTuple):
    """A line as its author wrote it, before any hard wrapping."""

    text: str
    rows: range


def parse_story(
    text: str,
    language: str,
    title: str = "",
    has_date_line: bool = False,
    date: datetime.date | None = None,
) -> Story:
    """Split an article whose title and date may be known already. In doubt, a line stays text."""
    rows = [row.strip() for row in unicodedata.normalize("NFC", text).split("\n")]
    title = " ".join(unicodedata.normalize("NFC", title).split())
    lines = list(islice(_lines(rows, language), _TOP_LINES + 1))
    stamps = _date_lines(lines[:_TOP_LINES], language)
    stamp = min(stamps.values(), key=lambda s: (not s.date, not s.bare), default=None)
    for at in stamps:
        _replace(rows, lines[at], "")
    dated_title = 1 in stamps and 0 not in stamps
    lines = [line for at, line in enumerate(lines) if at not in stamps]
    shorter = list(rows)
    cut = None if stamp else _cut_date(shorter, lines, language, has_date_line)
    # Another date than the article's own belongs to its sentence.
    if cut and date in (None, cut[0].date):
        stamp, found_title = cut
        title = title or found_title
        rows = "\n".join(shorter).split("\n")
        lines = list(islice(_lines(rows, language), 2))
    if lines and (
        lines[0].text.casefold() == title.casefold()
        or (not title and _is_title(lines, dated_title))
    ):
        title = title or lines[0].text
        _replace(rows, lines[0], "")
    return Story(title, stamp, "\n".join(rows).strip())


def _date_lines(lines: list[_Line], language: str) -> dict[int, Stamp]:
    stamps = {at: dates.date_line(line.text, language) for at, line in enumerate(lines)}
    # The less a line looks like a date, the nearer it must be to a date line's usual place.
    return {
        at: stamp
        for at, stamp in stamps.items()
        if stamp and (stamp.bare or at == 1 or (at > 1 and stamp.date))
    }


def _cut_date(
    rows: list[str], lines: list[_Line], language: str, has_date_line: bool
) -> tuple[Stamp, str] | None:
    """Cut out a date line that shares its line with text. Gives any title in front of it, too."""
    for line in lines[: _TOP_LINES - 1]:
        if opening := dates.opening_date(line.text, language):
            _replace(rows, line, opening[1])
            return opening[0], lines[0].text if has_date_line and line != lines[0] else ""
        if line != lines[0] and STOP.search(line.text) and not has_date_line:
            break
    if lines and (inner := dates.inner_date(lines[0].text, language)):
        title, stamp, rest = inner
        if has_date_line or (not rest and _is_title(lines, dated=False)):
            _replace(rows, lines[0], rest)
            return stamp, title
    return None


def _is_title(lines: list[_Line], dated: bool) -> bool:
    text = lines[0].text
    if len(text) > _LONGEST_TITLE:
        return False
    is_sentence = STOP.search(_QUESTION.sub("", text))
    if len(lines) == 1:
        return dated and not is_sentence
    is_cut = text.endswith((",", "،", "，")) or (
        len(text) >= _USUAL_WIDTHS.start and starts_small(lines[1].text.split()[0])
    )
    # Many titles in Arabic and Hindi end with a full stop, so a date line below settles it.
    return dated or not (is_sentence or is_cut)


def _replace(rows: list[str], line: _Line, text: str) -> None:
    """Put this in the line's place, wrapped as the line was, and move no other row."""
    span = slice(line.rows.start, line.rows.stop)
    if len(line.rows) > 1:
        width = max(map(len, rows[span]))
        text = textwrap.fill(text, width, break_long_words=False, break_on_hyphens=False)
    rows[span] = [""] * (len(line.rows) - 1) + [text]


def _lines(rows: list[str], language: str) -> Iterator[_Line]:
    width = _wrap_width(rows)
    start = 0
    for at, row in enumerate(rows):
        following = rows[at + 1] if at + 1 < len(rows) else ""
        if not any(map(str.isalnum, row)):
            start = at + 1
        elif not _runs_on(row, following, width, language):
            span = range(start, at + 1)
            yield _Line(" ".join(word for n in span for word in rows[n].split()), span)
            start = at + 1


def _runs_on(row: str, following: str, width: int, language: str) -> bool:
    if STOP.search(row) or not any(map(str.isalnum, following)):
        return False
    continues = len(row) >= _NARROW_WIDTHS.start and starts_small(following.split()[0])
    if not continues and not _is_full(row, following, width):
        return False
    # A date in a wrapped sentence has the sentence's full stop, or a full row of words with it.
    stamp = None if STOP.search(following) else dates.date_line(following, language)
    return not (stamp and (stamp.bare or (stamp.date and len(following) < _USUAL_WIDTHS.start)))


def _is_full(row: str, following: str, width: int) -> bool:
    return 0 < width <= len(row) + len(_FIRST_WORD.findall(following)[0]) + 1


def _wrap_width(rows: list[str]) -> int:
    """The column at which the text may be hard-wrapped, or 0."""
    lengths = sorted(len(row) for row in rows if row)
    width = lengths[len(lengths) * 9 // 10] if lengths else 0
    broken = sum(
        bool(row and following and _is_full(row, following, width) and not STOP.search(row))
        for row, following in pairwise(rows)
    )
    return width if width in _USUAL_WIDTHS or (width in _NARROW_WIDTHS and broken > 1) else 0
