"""Nexis Uni exports, which come as Word files or PDFs, and so have no format of their own."""

import re
from collections.abc import Iterator, Sequence

from polysum.readers.common.exports import export_date
from polysum.readers.common.interface import Format, RawArticle

_END = re.compile(
    "End of Document|Ende des Dokuments|Fin du document|Einde (?:van )?document|Fin del documento",
    re.I,
)
_BODY = re.compile("Body|Text|Corps|Tekst")
_FOOTER = re.compile(r"(?:Classification|Graphic|Klassifizierung|Grafik)$|(?:Load-Date|Language):")
# The most lines of a header.
_HEADER = 25


def is_export(lines: Sequence[str]) -> bool:
    return any(map(_END.fullmatch, lines)) and any(map(_BODY.fullmatch, lines))


def from_export(lines: Sequence[str]) -> Iterator[RawArticle]:
    start = 0
    for end in [at for at, line in enumerate(lines) if _END.fullmatch(line)]:
        yield _article(lines[start:end])
        start = end + 1
    if any(map(_BODY.fullmatch, lines[start:])):
        yield _article(lines[start:])


def _article(lines: Sequence[str]) -> RawArticle:
    """A title, an outlet and a date; fields; `Body`. A cover list comes before the first."""
    marker = next((at for at, line in enumerate(lines) if _BODY.fullmatch(line)), len(lines))
    header, body = lines[max(marker - _HEADER, 0) : marker], lines[marker + 1 :]
    end = next((at for at, line in enumerate(body) if _FOOTER.match(line)), len(body))
    text = "\n\n".join(body[:end])
    for at in reversed(range(2, len(header))):
        if not re.match(r"[\w -]*[^\W\d]:", header[at]) and (date := export_date(header[at])):
            return RawArticle(text, header[at - 2], date, header[at - 1])
    title, outlet, *_ = *header, "", ""
    return RawArticle(text, title, outlet=outlet)


FORMATS: tuple[Format, ...] = ()
