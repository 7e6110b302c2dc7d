"""HTML as a reader sees it, for pages, feeds, cells and Word files."""

import re
from typing import TYPE_CHECKING, NamedTuple

from polysum.core.errors import PolysumError
from polysum.readers.common.drop_caps import join_drop_caps
from polysum.readers.common.read_more import remove_read_more
from polysum.text.mending import with_windows_marks

if TYPE_CHECKING:
    from lxml.html import HtmlElement

_STYLE = "translate(@style, 'ABCDEFGHIJKLMNOPQRSTUVWXYZ ', 'abcdefghijklmnopqrstuvwxyz')"
_IS_HIDDEN = (
    f"@hidden or contains({_STYLE}, 'display:none') or contains({_STYLE}, 'visibility:hidden')"
    " or contains(@class, 'sr-only') or contains(@class, 'visually-hidden') or @role='tooltip'"
    " or contains(@class, 'screen-reader-text') or contains(@class, 'visuallyhidden')"
    " or contains(@class, 'hidden-visually') or contains(@class, 'show-for-sr')"
)
_POPS_UP = " or ".join(
    f"contains(@class, '{name}')" for name in ("tooltip", "popover", "rollover", "hovercard")
)
# A script may yet show a hidden block, such as the rest of an article, so only short ones go.
_UNSEEN = (
    "//del|//s|//strike|//rt|//rp|//rtc|//style|//template|//svg"
    f"|//body//*[contains({_STYLE}, 'line-through')]"
    f"|//body//*[({_IS_HIDDEN}) and (ancestor::p or count(.//p) < 2)]"
    # A card that a style sheet shows over a word. The word itself comes first, in the same wrapper.
    f"|//p//*[{_POPS_UP}]/span[{_POPS_UP}][preceding-sibling::node()[normalize-space()]]"
)
_BLOCKS = "p div li dt dd blockquote section article br hr h1 h2 h3 h4 h5 h6 ul ol"
_NOT_PROSE = "//script|//table|//figure|//figcaption|//pre|//iframe|//noscript|//head"
_CAPTIONS = "//*[contains(@class, 'caption')][count(.//p) < 2][string-length() < 500]"
_TAG = re.compile(r"</(?:p|div|span|a|b|i|em|strong|li)>|<(?:p|br|img)\b[^<>]*>", re.I)
_DECLARATION = re.compile(r"^\s*<\?xml[^>]*>")
# A cell with more characters than this holds the article, and its table is the page's layout.
_LONGEST_CELL = 200


class Block(NamedTuple):
    text: str
    is_heading: bool


def parse(text: str, label: str) -> "HtmlElement":
    """The whole tree, without what is hidden or struck out."""
    from lxml import etree, html

    parser = html.HTMLParser(huge_tree=True, remove_comments=True, remove_pis=True)
    # lxml refuses to set text with these, and they mean nothing.
    text = re.sub(
        r"[\0-\x08\x0b\x0c\x0e-\x1f\ufffe\uffff]|&#0*(?:[0-8]|1[124-9]|2\d|3[01]);", " ", text
    )
    tree = etree.fromstring(_DECLARATION.sub("", with_windows_marks(text)).strip() or "<p>", parser)
    if fatal := parser.error_log.filter_from_fatals():
        raise PolysumError(f"{label}: cannot be read to its end ({fatal[0].message.strip()}).")
    tree = html.Element("html") if tree is None else tree
    join_drop_caps(tree)
    remove(tree, _UNSEEN)
    for named in tree.xpath("//b[@class]"):
        named.tag = "span"
    # Left unclosed, these nest deeper than the extractor goes.
    etree.strip_tags(tree, "font", "b", "i", "u", "center", "ruby", "rb", "ins")
    return tree


def unfold_layout(tree: "HtmlElement") -> None:
    """Turn the tables that hold prose into plain blocks."""
    is_prose = f"string-length(normalize-space()) > {_LONGEST_CELL} or not(../../*[2] or ../*[2])"
    for cell in tree.xpath(f"//td[{is_prose}]"):
        for table in cell.xpath("ancestor::table"):
            for part in table.xpath(".|*|*/tr|tr/*|*/tr/*"):
                part.tag = "div"


def remove(tree: "HtmlElement", xpath: str) -> None:
    for element in tree.xpath(xpath):
        if element.getparent() is not None:
            element.drop_tree()


def blocks(tree: "HtmlElement") -> list[Block]:
    """Headings and paragraphs, each on one line. The tree is used up."""
    unfold_layout(tree)
    remove(tree, _NOT_PROSE)
    for element in tree.iter(*_BLOCKS.split()):
        mark = "\ue000" * bool(re.fullmatch(r"h\d", element.tag))
        element.text = f"\u2029{mark}{element.text or ''}"
        element.tail = f"\u2029{element.tail or ''}"
    lines = (" ".join(line.split()) for line in tree.text_content().split("\u2029"))
    found = (Block(line.lstrip("\ue000 "), line.startswith("\ue000")) for line in lines)
    return [block for block in found if block.text]


def running_text(html: str, label: str, own_link: str = "") -> str:
    found = prose_blocks(parse(html, label), own_link)
    return "\n\n".join(block.text for block in found if not block.is_heading)


def prose_blocks(tree: "HtmlElement", own_link: str = "") -> list[Block]:
    """The blocks without captions and links to more. The tree is used up."""
    remove(tree, _CAPTIONS)
    remove_read_more(tree, own_link)
    return blocks(tree)


def text_or_html(text: str, label: str, own_link: str = "") -> str:
    """For a field that may hold either."""
    return running_text(text, label, own_link) if _TAG.search(text) else text
