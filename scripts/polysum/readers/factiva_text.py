"""Factiva's results as text, in a Word file or in a PDF, with or without their indexing."""

import re
from collections.abc import Iterator, Sequence
from itertools import dropwhile

from polysum.core.errors import PolysumError
from polysum.readers.common.exports import COPYRIGHT, export_date
from polysum.readers.common.interface import Format, RawArticle, SavedFile
from polysum.text.marks import STOP

# Each article ends with the word for `Document` and a number that holds its date.
_END = re.compile(r"^[^\S\n]*(?:AN\s+)?[^\W\d]{2,9} [A-Za-z\d]{8}\d{8}[a-z\d]{9}[^\S\n]*$", re.M)
_LENGTH = re.compile(r"(?:WC\s+)?\d[\d,. ]* ?[^\W\d]{1,10}")
_CLOCK = re.compile(r"\d\d?:\d\d\b.{0,10}")
_BYLINE = re.compile(r"(?:By|Von|Par|Por|Di|Door) ", re.I)
_CODES = "SE HD BY CR WC PD ET SN SC NGC GC ED PG VOL LA CY LP TD CT RF ART CO IN NS RE IPC IPD PUB"
_FIELD = re.compile(rf"^ *({_CODES.replace(' ', '|')})(?:\t| +|$)", re.M)
# The most lines from the date to the copyright.
_HEADER = 10
_SHORTEST_TITLE = 12
_PAGE_FOOT = re.compile(r"^[^\n]{0,30}© \d{4} Factiva, Inc\.[^\n]{0,60}$", re.M)


def is_factiva_text(text: str) -> bool:
    return _END.search(text) is not None


def read(saved: SavedFile) -> Iterator[RawArticle]:
    return from_factiva_text(saved.text, saved)


def from_factiva_text(text: str, saved: SavedFile) -> Iterator[RawArticle]:
    *documents, rest = _END.split(_PAGE_FOOT.sub("", text))
    for number, document in enumerate(documents, 1):
        if article := _indexed(document) or _plain(_lines(document)):
            yield article
        else:
            cause = "lacks the length and the date of a Factiva header"
            saved.leave_out(PolysumError(f"{saved.label}, document {number}: {cause}."))
    # A summary of the search may follow the last article.
    if _indexed(rest) or _plain(_lines(rest)):
        raise PolysumError(f"{saved.label}: is truncated: its last article has no end.")


def _lines(document: str) -> list[str]:
    return [" ".join(line.split()) for line in document.split("\n")]


def _indexed(document: str) -> RawArticle | None:
    parts, fields = _FIELD.split(document)[1:], dict[str, str]()
    order, last = _CODES.split(), ""
    for code, value in zip(parts[::2], parts[1::2], strict=True):
        # A paragraph may open with a code's letters, as in `IN THE END`.
        is_text = last in ("LP", "TD") and (
            order.index(code) <= order.index(last) or (code in order[-7:-3] and " : " not in value)
        )
        last = last if is_text else code
        fields[last] = f"{fields[last]}{code} {value}" if is_text else value
    if not {"HD", "PD", "SN"} <= fields.keys():
        return None
    title, date, clock, outlet = (
        " ".join(fields.get(code, "").split()) for code in ("HD", "PD", "ET", "SN")
    )
    text = "\n\n".join(fields.get(code, "").strip() for code in ("LP", "TD"))
    return RawArticle(text, title, export_date(f"{date} {clock}"), outlet, headline_will_do=True)


def _plain(lines: Sequence[str]) -> RawArticle | None:
    """A section, the title and a byline; the length, date and outlet; codes and the copyright."""
    filled = [at for at, line in enumerate(lines) if line]
    for place, at in enumerate(filled[:-2]):
        if _LENGTH.fullmatch(lines[at]) and export_date(lines[filled[place + 1]]):
            break
    else:
        return None
    above = [lines[at] for at in filled[max(place - 3, 0) : place]]
    title = _title(above)
    date, *header = filled[place + 1 : place + _HEADER]
    clock = lines[header.pop(0)] if header[1:] and _CLOCK.fullmatch(lines[header[0]]) else ""
    ends = (at for at in header if COPYRIGHT.search(lines[at]) or "©" in lines[at])
    if (end := next(ends, None)) is None:
        body = list(dropwhile(lambda line: 0 < len(line) < 60, lines[header[0] :]))
    else:
        body = list(dropwhile(COPYRIGHT.search, lines[end + 1 :]))
    body = _without_publisher(body)
    stamp = export_date(f"{lines[date]} {clock}")
    return RawArticle("\n".join(body), title, stamp, lines[header[0]], headline_will_do=True)


def _without_publisher(body: list[str]) -> list[str]:
    """Its name follows the last sentence."""
    filled = [at for at, line in enumerate(body) if line]
    if filled[1:] and len(last := body[filled[-1]]) < 60 and not STOP.search(last):
        return body[: filled[-1]] if STOP.search(body[filled[-2]]) else body
    return body


def _title(above: Sequence[str]) -> str:
    """A section may stand above the title, and a byline below it."""
    if above[1:] and _BYLINE.match(above[-1]):
        return above[-2]
    if above[2:] and len(above[1]) >= _SHORTEST_TITLE:
        return above[1]
    return max(above, key=len, default="")


def _recognises(saved: SavedFile) -> bool:
    head = saved.head[:200_000]
    is_text = not head.lstrip().startswith(("<", "{", "[", "WARC/", "%PDF")) and "\0" not in head
    return is_text and is_factiva_text(head) and not saved.suffix.endswith("sv")


FORMATS = (Format("factiva-text", (), read, recognises=_recognises),)
