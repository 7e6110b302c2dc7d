"""Newswire in the SGML of TREC, AQUAINT and Gigaword, as DUC and TAC distribute it."""

import html
import re
from collections.abc import Iterator

from polysum.core.errors import PolysumError
from polysum.readers.common.interface import Format, RawArticle, SavedFile

_START = re.compile(r"\s*<DOC[\s>]")
_DOCUMENT = re.compile(r"<DOC[\s>].*?</DOC>", re.DOTALL)
_NUMBER = re.compile(r"""<DOCNO>\s*([^<\s]+)|<DOC\s[^>]*\bid=["']([^"']+)""")
# Each source's way to put the day into a document's number.
_DAYS = (
    re.compile(r"[A-Z_]+(?P<year>(?:19|20)\d\d)(?P<month>\d\d)(?P<day>\d\d)\b"),
    re.compile(r"(?:AP|WSJ)(?P<year>\d\d)(?P<month>\d\d)(?P<day>\d\d)\b"),
    re.compile(r"LA(?P<month>\d\d)(?P<day>\d\d)(?P<year>\d\d)\b"),
)
_NOT_TEXT = re.compile(r"<(ANNOTATION|TABLE)>.*?</\1>|&(?:UR|LR|QL|QC|QR|HT);", re.DOTALL)
_TAG = re.compile(r"</?[A-Za-z][^<>]*>")
_PARAGRAPH = re.compile(r"</?P>|\n\s*\n|\n(?=\t| {2,}\S)")


def read(saved: SavedFile) -> Iterator[RawArticle]:
    documents = _DOCUMENT.findall(text := saved.text)
    if not documents or not text.rstrip().endswith("</DOC>"):
        raise PolysumError(f"{saved.label}: is truncated, or is not newswire in SGML.")
    for document in documents:
        body = "\n\n".join(_elements("TEXT", document) or _elements("GRAPHIC", document))
        paragraphs = map(_plain, _PARAGRAPH.split(_NOT_TEXT.sub(" ", body)))
        title = next(iter(_elements("HEADLINE|HEAD|HL", document)), "")
        yield RawArticle("\n\n".join(filter(None, paragraphs)), _plain(title), _date(document))


def _elements(tags: str, document: str) -> list[str]:
    return [body for _, body in re.findall(rf"<({tags})>(.*?)</\1>", document, re.DOTALL)]


def _plain(text: str) -> str:
    return " ".join(html.unescape(_TAG.sub(" ", text).replace("&MD;", "—")).split())


def _date(document: str) -> str:
    number = "".join(found.groups("")) if (found := _NUMBER.search(document)) else ""
    for day in filter(None, (pattern.match(number) for pattern in _DAYS)):
        return f"{'19' * (len(day['year']) == 2)}{day['year']}-{day['month']}-{day['day']}"
    written = _plain(next(iter(_elements("DATE", document)), ""))
    return f"19{written}" if re.fullmatch(r"\d{6}", written) else written


SGML = Format("sgml", (".sgml", ".sgm"), read, recognises=lambda saved: _START.match(saved.head))
FORMATS = (SGML,)
