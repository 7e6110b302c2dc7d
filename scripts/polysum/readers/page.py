"""Saved web pages: the article's running text, with the title and date that the page declares."""

import re
import warnings
from collections.abc import Iterator

from polysum.readers.common.checks import PAGE_BYTES
from polysum.readers.common.interface import Format, Prose, Saved

_PAGE = re.compile(r"\s*(<\?xml[^>]*>\s*|<!--[^>]*-->\s*)*<(!doctype\s+)?html[\s>]", re.I)


def read(saved: Saved) -> Iterator[Prose]:
    yield from_page(saved.text)


def is_page(text: str) -> bool:
    """Whether text with no suffix to say so, as from standard input, is a whole web page."""
    return _PAGE.match(text) is not None


def from_page(text: str) -> Prose:
    """The article alone, without menus, comments, subheadings and tables."""
    # Slow to import, and its downloader, which is never used, warns of missing proxy support.
    with warnings.catch_warnings(action="ignore"):
        import trafilatura

    page = trafilatura.bare_extraction(
        text,
        with_metadata=True,
        include_comments=False,
        include_tables=False,
        prune_xpath=["//nav", "//figcaption", "//body/footer", "//pre", "//h1|//h2|//h3|//h4"],
        # Only a date that the page declares, and never one cut off at today.
        date_extraction_params={
            "original_date": True,
            "extensive_search": False,
            "max_date": "2199-12-31",
        },
    )
    if not isinstance(page, trafilatura.settings.Document):
        return Prose("")
    for block in page.body.iter("p", "item", "quote", "head", "lb"):
        block.text, block.tail = f"\u2029{block.text or ''}", f"\u2029{block.tail or ''}"
    blocks = "".join(page.body.itertext()).split("\u2029")
    paragraphs = (" ".join(block.split()) for block in blocks if block.strip())
    return Prose("\n\n".join(paragraphs), page.title or "", _with_time(page.date or "", text))


def _with_time(date: str, text: str) -> str:
    """trafilatura gives the day alone. The page's field for that day of publication has more."""
    stamp = rf"({re.escape(date)}[T ]\d\d:\d\d[\d:.Z+-]*)"
    found = date and re.search(
        rf"(?:publi|<time)[^<>]{{0,80}}?{stamp}|{stamp}[^<>]{{0,80}}?publi", text, re.I
    )
    return found[1] or found[2] if found else date


FORMATS = (Format("html", (".html", ".htm", ".xhtml"), read, PAGE_BYTES),)
