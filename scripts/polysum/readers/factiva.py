"""Factiva's results saved as a page, with or without their indexing."""

import re
from collections.abc import Iterator
from typing import TYPE_CHECKING

from polysum.readers.common import markup
from polysum.readers.common.exports import export_date
from polysum.readers.common.interface import Format, RawArticle, SavedFile

if TYPE_CHECKING:
    from lxml.html import HtmlElement

_MARK = re.compile(r"""class=["']?article [a-z]{2,4}Article\b""")
_ARTICLES = "//div[starts-with(@class, 'article ') and contains(@class, 'Article')]"
_CLOCK = re.compile(r"\d\d?:\d\d\b.{0,10}")


def is_factiva(saved: SavedFile) -> bool:
    return "Article" in saved.head and _MARK.search(saved.head) is not None


def read(saved: SavedFile) -> Iterator[RawArticle]:
    return map(_article, markup.parse(saved.markup(), saved.label).xpath(_ARTICLES))


def _article(element: "HtmlElement") -> RawArticle:
    paragraphs = _texts(element, ".//p[contains(@class, 'articleParagraph')]")
    title = _texts(element, ".//*[@id='hd' or contains(@class, 'Headline')]")
    cells = _texts(element, ".//div[not(.//div or .//p or @id='hd')]|.//td")
    text, header = "\n\n".join(paragraphs), [cell for cell in cells if cell not in title]
    at = next((at for at, cell in enumerate(header) if export_date(cell)), len(header))
    date, following = " ".join(header[at : at + 1]), header[at + 1 :]
    clock = next(filter(_CLOCK.fullmatch, following[:2]), "")
    if "SN" in following:  # With indexing, each field follows its code.
        following = following[following.index("SN") + 1 :]
    outlet = next((cell for cell in following if cell != clock), "")
    return RawArticle(text, "".join(title[:1]), export_date(f"{date} {clock}"), outlet)


def _texts(element: "HtmlElement", xpath: str) -> list[str]:
    return [
        text for found in element.xpath(xpath) if (text := " ".join(found.text_content().split()))
    ]


FORMATS = (Format("factiva", (), read, recognises=is_factiva),)
