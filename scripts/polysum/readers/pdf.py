"""PDFs with a text layer: one article, or those of an export of Nexis Uni or Factiva."""

import logging
import re
from collections import Counter
from collections.abc import Iterator
from itertools import pairwise
from statistics import median

from polysum.core.errors import PolysumError
from polysum.readers.common.interface import Format, RawArticle, SavedFile
from polysum.readers.common.pdf_lines import Line, read_pages
from polysum.readers.factiva_text import from_factiva_text, is_factiva_text
from polysum.readers.nexis_uni import from_export, is_export
from polysum.text.dates import date_line
from polysum.text.detection import detect_language
from polysum.text.full_stops import starts_small
from polysum.text.languages import is_right_to_left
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
# Type this much larger is another kind of text, and a headline is among this many first paragraphs.
_OTHER_TYPE, _TOP = 1.15, 8
# A browser's head has the time of printing, and its foot the address and the page.
_PRINTED = re.compile(r"\d+[/.]\d+[/.]\d+, \d+:\d\d.* \w|(?:https?|file)://\S+ \d+/\d+$")


def read(saved: SavedFile) -> Iterator[RawArticle]:
    pages = read_pages(saved)
    if not any(pages):
        raise PolysumError(f"{saved.label}: has no text layer. If it is a scan, run OCR on it.")
    if empty := [str(number) for number, page in enumerate(pages, 1) if not page]:
        logger.warning("%s: no text on page %s, which may be a scan", saved.label, ", ".join(empty))
    # Factiva's headers would pass for running heads.
    if is_factiva_text(listed := "\n".join(line.text for page in pages for line in page)):
        yield from from_factiva_text(listed, saved)
        return
    lines = _with_drop_caps(list(_without_margins([page for page in pages if page])))
    text = " ".join(line.text for line in lines)
    language = saved.language or detect_language(text, guess=True) or "en"
    if is_right_to_left(language):
        logger.warning("%s: a PDF may give right-to-left text out of order. Check it.", saved.label)
    paragraphs = list(_paragraphs(lines, language))
    texts = [paragraph.text for paragraph in paragraphs]
    if is_export(texts):
        yield from from_export(texts)
        return
    # What stands above a large headline is a menu or a masthead, but for a date.
    top = max(paragraphs[:_TOP], key=lambda paragraph: paragraph.size, default=Line("", 0))
    is_headline = lines and top.size > _OTHER_TYPE * median(line.size for line in lines)
    at = paragraphs.index(top) if is_headline else 0
    kept = [text for text in texts[:at] if date_line(text, language) or STOP.search(text)]
    yield RawArticle("\n\n".join(kept + texts[at:]), top.text if is_headline else "")


def _without_margins(pages: list[list[Line]]) -> Iterator[Line]:
    def shape(line: Line) -> str:
        return re.sub(r"\d+", "0", line.text)

    counts = Counter(s for page in pages for s in set(map(shape, page[:_MARGIN] + page[-_MARGIN:])))
    counts["End of Document"] = 0
    for page in pages:
        for at, line in enumerate(page):
            is_running = counts[shape(line)] > max(len(pages) / 2, 1) or _PRINTED.match(line.text)
            is_number = at in (0, len(page) - 1) and _PAGE_NUMBER.fullmatch(line.text)
            if _MARGIN <= at < len(page) - _MARGIN or not (is_running or is_number):
                yield line


def _with_drop_caps(lines: list[Line]) -> list[Line]:
    """A large lone capital belongs to the first line that starts without one."""
    cap = next((line for line in lines if len(line.text) == 1 and line.text.isupper()), None)
    rest = next(
        (line for line in lines if starts_small(line.text[0]) and len(line.text) > 20), None
    )
    if not (cap and rest) or cap.size < 2 * rest.size:
        return lines
    whole = rest._replace(text=cap.text + rest.text)
    return [whole if line is rest else line for line in lines if line is not cap]


def _paragraphs(lines: list[Line], language: str) -> Iterator[Line]:
    lengths = sorted(len(line.text) for line in lines)
    width, held = lengths[len(lengths) * 4 // 5] if lines else 0, list[str]()
    usual = median([line.size for line in lines] or [0])
    for line, following in pairwise([*lines, Line(".", 0)]):
        held.append(line.text)
        word = following.text.split()[0]
        may_run_on = starts_small(word) or line.size > _OTHER_TYPE * usual
        is_cut = word[0] in ",;" or (may_run_on and not STOP.search(line.text))
        is_full = len(line.text) + len(word[:12]) >= _FULL * width
        stamp = date_line(following.text, language) if len(held) == 1 else None
        is_dated = stamp and stamp.bare and not STOP.search(following.text)
        small, large = sorted((line.size, following.size))
        if large >= _OTHER_TYPE * small or is_dated or not (is_cut or is_full):
            yield Line(join_lines(held, language), line.size)
            held = []


FORMATS = (Format("pdf", (".pdf",), read, recognises=lambda saved: saved.head.startswith("%PDF-")),)
