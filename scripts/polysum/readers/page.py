"""Saved web pages: the article's running text, and what the page declares of it."""

import re
import warnings
from collections.abc import Iterator
from typing import TYPE_CHECKING

from polysum.readers.common import markup
from polysum.readers.common.checks import PAGE_BYTES
from polysum.readers.common.interface import Format, RawArticle, SavedFile
from polysum.readers.common.page_dates import declared_date, likely_date
from polysum.readers.factiva import is_factiva

if TYPE_CHECKING:
    from lxml.html import HtmlElement

_PAGE = re.compile(r"\s*(<\?xml[^>]*>\s*|<!--[^>]*-->\s*)*<(!doctype\s+)?html[\s>]", re.I)
_NOT_ARTICLE = ["//nav", "//figcaption", "//body/footer", "//pre", "//h1"]
# The menu of a page that is laid out as a table.
_MENU = (
    "//div[count(a) > 2 and not(*[not(self::a or self::br)]) and not(text()[normalize-space()])]"
)
# A card that links to another article. A longer link is one that was never closed.
_TEASER = "//a[@href][.//p][string-length(normalize-space()) < 600]"
_STANDFIRST_CLASS = re.compile(
    r"(?<![a-z])(?:summary|standfirst|lead|lede|intro|chapo|vorspann|entradilla)(?![a-z])", re.I
)
_BODY_CLASS = re.compile(r"(?:article|story).{0,2}(?:body|text|content)", re.I)
# Later paragraphs of prose, such as those behind a paywall, in a block that is marked otherwise.
_CONTINUATION = (
    "following-sibling::*[self::div or self::section][not(contains(@class, 'comment') or @id)]"
    "[count((p|div/p)[string-length() > 80][not(a)]) > 1]//p"
    "|following-sibling::ul[count(li[string-length() > 80][not(a)]) > 1]"
)
_IN_A_SENTENCE = "//time[../text()[string-length(normalize-space()) > 25]]"


def read(saved: SavedFile) -> Iterator[RawArticle]:
    yield from_page(saved.markup(), saved.label)


def is_page(text: str) -> bool:
    """Whether text with no suffix to say so, as from standard input, is a whole web page."""
    return _PAGE.match(text) is not None


def from_page(text: str, label: str, url: str = "") -> RawArticle:
    """The article alone, without menus, comments, subheadings and tables."""
    # Slow to import, and its downloader, which is never used, warns of missing proxy support.
    with warnings.catch_warnings(action="ignore"):
        import trafilatura

    tree = markup.parse(text, label)
    markup.unfold_layout(tree)
    for time in tree.xpath(_IN_A_SENTENCE):
        time.drop_tag()
    markup.remove(tree, f"{_MENU}|{_TEASER}")
    _join_parts(tree)
    date, likely = declared_date(tree), likely_date(tree, url)
    page = trafilatura.bare_extraction(
        tree,
        with_metadata=True,
        include_comments=False,
        include_tables=False,
        prune_xpath=_NOT_ARTICLE,
        date_extraction_params={"extensive_search": False},
    )
    if not isinstance(page, trafilatura.settings.Document):
        return RawArticle("")
    source = page.sitename or "", url or page.url or ""
    return RawArticle(_paragraphs(page.body), page.title or "", date, *source, likely_date=likely)


def _join_parts(tree: "HtmlElement") -> None:
    """Adverts cut a body into like blocks, of which trafilatura would take only the first."""
    firsts: dict[tuple[HtmlElement, str], HtmlElement] = {}
    for part in tree.xpath("//body//div[@class and count(p) > 1]"):
        is_body = _BODY_CLASS.search(part.get("class"))
        within = (
            next(part.iterancestors("article", "main", "body")) if is_body else part.getparent()
        )
        first = firsts.setdefault((within, part.get("class")), part)
        if first is not part and first not in part.iterancestors():
            first.extend(part)
    for body in [part for (_, name), part in firsts.items() if _BODY_CLASS.search(name)]:
        body.extend(body.xpath(_CONTINUATION))
        _take_standfirst(body)


def _take_standfirst(body: "HtmlElement") -> None:
    """Some outlets set the lead apart, and the body then starts in the middle of the news."""
    for block in body.xpath("preceding-sibling::*[1][self::p or self::div][@class]"):
        text = " ".join(block.text_content().split())
        if _STANDFIRST_CLASS.search(block.get("class")) and not block.xpath(".//li|.//h1"):
            if text not in " ".join(body.text_content().split()):
                body.insert(0, lead := body.makeelement("p"))
                lead.text = text
            block.drop_tree()


def _paragraphs(body: "HtmlElement") -> str:
    for heading in list(body.iter("head")):
        heading.clear(keep_tail=True)
    for block in body.iter("p", "item", "quote", "head", "lb"):
        block.text, block.tail = f"\u2029{block.text or ''}", f"\u2029{block.tail or ''}"
    blocks = "".join(body.itertext()).split("\u2029")
    return "\n\n".join(" ".join(block.split()) for block in blocks if block.strip())


def _recognises(saved: SavedFile) -> bool:
    return is_page(saved.head) and not is_factiva(saved)


FORMATS = (Format("html", (".html", ".htm", ".xhtml"), read, PAGE_BYTES, _recognises, True),)
