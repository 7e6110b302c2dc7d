"""PDFs with a text layer: one article, or those of a Nexis Uni export."""

import logging
import re
from collections import Counter
from collections.abc import Iterator
from itertools import pairwise

from polysum.core.errors import PolysumError
from polysum.readers.common.checks import XML_BYTES, check_size, damage
from polysum.readers.common.interface import Format, Prose, Saved
from polysum.readers.nexis_uni import from_export, is_export
from polysum.text.dates import date_line
from polysum.text.detection import detect_language
from polysum.text.full_stops import starts_small
from polysum.text.line_ends import join_lines
from polysum.text.marks import STOP

logger = logging.getLogger(__name__)
_PAGE_NUMBER = re.compile(
    r"\W*(?:[^\W\d]{1,6}\.? )?\d{1,3}(?: ?(?:/|[^\W\d]{1,3}) ?\d{1,3})?[ –-]*"
)
# Running heads and feet are among this many lines at each end of a page.
_MARGIN = 2
# A line with this share of the longest ones' characters has reached the margin.
_FULL = 0.75


def read(saved: Saved) -> Iterator[Prose]:
    pages = _pages(saved)
    if not any(pages):
        raise PolysumError(f"{saved.label}: has no text layer. If it is a scan, run OCR on it.")
    if empty := [str(number) for number, page in enumerate(pages, 1) if not page]:
        logger.warning("%s: no text on page %s, which may be a scan", saved.label, ", ".join(empty))
    lines = list(_without_margins([page for page in pages if page]))
    language = saved.language or detect_language(" ".join(lines), guess=True) or "en"
    paragraphs = list(_paragraphs(lines, language))
    yield from (
        from_export(paragraphs) if is_export(paragraphs) else [Prose("\n\n".join(paragraphs))]
    )


def _pages(saved: Saved) -> list[list[str]]:
    import pypdfium2

    with damage(saved.label, "a PDF"):
        try:
            document = pypdfium2.PdfDocument(saved.content)
        except pypdfium2.PdfiumError as error:
            if "password" not in str(error):
                raise
            raise PolysumError(
                f"{saved.label}: is encrypted. Save it without a password."
            ) from None
        pages, size = [], 0
        for page in document:
            text = page.get_textpage().get_text_bounded()
            check_size(saved.label, size := size + len(text), XML_BYTES)
            # PDFium joins a line that ends in a hyphen to the next, and marks the place.
            lines = re.sub("[\x02\ufffe](?:\r\n)?", "-\r\n", text).split("\r\n")
            pages.append([" ".join(line.split()) for line in lines if line.strip()])
        document.close()
    return pages


def _without_margins(pages: list[list[str]]) -> Iterator[str]:
    def shape(line: str) -> str:
        return re.sub(r"\d+", "0", line)

    counts = Counter(s for page in pages for s in set(map(shape, page[:_MARGIN] + page[-_MARGIN:])))
    for page in pages:
        for at, line in enumerate(page):
            is_running = counts[shape(line)] > max(len(pages) / 2, 1) and line != "End of Document"
            is_number = at in (0, len(page) - 1) and _PAGE_NUMBER.fullmatch(line)
            if _MARGIN <= at < len(page) - _MARGIN or not (is_running or is_number):
                yield line


def _paragraphs(lines: list[str], language: str) -> Iterator[str]:
    lengths = sorted(map(len, lines))
    width, held = lengths[len(lengths) * 4 // 5] if lines else 0, lines[:1]
    for line, following in pairwise(lines):
        is_cut = starts_small(following.split()[0]) and not STOP.search(line)
        is_full = len(line) + len(following.split()[0][:12]) >= _FULL * width
        stamp = len(held) == 1 and date_line(following, language)
        if (is_cut or is_full) and not (stamp and stamp.bare and not STOP.search(following)):
            held.append(following)
        else:
            yield join_lines(held, language)
            held = [following]
    yield join_lines(held, language)


FORMATS = (Format("pdf", (".pdf",), read, recognises=lambda saved: saved.head.startswith("%PDF-")),)
