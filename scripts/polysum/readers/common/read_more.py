"""The invitation to read on, with which a feed or a newsletter ends a teaser."""

import re
from typing import TYPE_CHECKING

from polysum.text.marks import STOP

if TYPE_CHECKING:
    from lxml.html import HtmlElement

_CUT = re.compile(r"(?:…|\.\.\.)[\])]?\s*[\[(]?$")
_CLASS = re.compile(r"more|continu", re.I)
_LONGEST_LINK, _LONGEST_LABEL = 200, 30
# Some feeds strip their markup, and leave only the link's words.
_PHRASES = (
    "(?:click here to )?(?:continue reading|keep reading|read more|read on|"
    "read (?:the )?(?:full|whole|rest of (?:the|this)) (?:story|article|post|entry))|"
    "weiterlesen|mehr lesen|lire la suite|continuer la lecture|leer más|seguir leyendo|"
    "sigue leyendo|le(?:ia|r) mais|continue lendo|continua a leggere|leggi (?:tutto|l.articolo)|"
    "lees (?:verder|meer)|czytaj (?:dalej|więcej)|číst (?:dále|více)|citește (?:mai mult|tot)|"
    "читать (?:далее|дальше|полностью)|подробнее|читати далі|läs mer|les mer|læs mere|lue lisää|"
    "tovább|devamını oku|baca selengkapnya|xem thêm|διαβάστε περισσότερα|اقرأ المزيد|קרא עוד|"
    "और पढ़ें|阅读全文|閱讀全文|続きを読む|더 ?보기"
)
# The phrase may go on to name the article or the site, before an arrow or in quotation marks.
_UNLINKED = re.compile(
    rf"(?:^|(?<=[.!?…。؟।\]]))\s?[\[(]?(?:{_PHRASES})"
    r"""(?:[^\n]{0,200}[→›]| [^\n«]{0,200}»| ["“„«][^\n]{1,200}["”“»]|[^\w\n]{0,9})$""",
    re.I | re.M,
)


def remove_read_more(tree: "HtmlElement", own_link: str = "") -> None:
    """Goes by where a link stands and where it leads, and so works in any language."""
    _remove_credit(tree, own_link)
    opening, seen = " ".join(tree.text_content().split()), set()
    for link in reversed(tree.xpath(f"//a[string-length(normalize-space()) < {_LONGEST_LINK}]")):
        text = " ".join(link.text_content().split())
        is_short = len(text) < _LONGEST_LABEL
        if len(text) < 25 and ("..." in text or "…" in text):
            link.drop_tree()
            continue
        block = next(link.iterancestors("p", "div", "li", "td", "body"), tree)
        # Only a block's last link can be one, which also keeps the time linear.
        if not text or block in seen:
            continue
        seen.add(block)
        before, _, after = " ".join(block.text_content().split()).rpartition(text)
        if any(map(str.isalnum, after)):
            continue
        is_marked = _CLASS.search(link.get("class", "") + link.getparent().get("class", ""))
        is_own = bool(own_link) and _page(link.get("href", "")) == _page(own_link)
        before = before.rstrip(" [(")
        is_apart = (
            (STOP.search(before) or _CUT.search(before)) if before else not opening.startswith(text)
        )
        is_label = is_short and not STOP.search(text + after) and (before or text[-1] in "→»›>")
        if (is_marked and (is_apart or is_short)) or (is_apart and (is_own or is_label)):
            link.tail = ""
            link.drop_tree()
            # The link may stand in brackets.
            if block.text and not len(block):
                block.text = block.text.rstrip(" [(")


def _remove_credit(tree: "HtmlElement", own_link: str) -> None:
    """WordPress ends an entry with `The post TITLE appeared first on SITE`, and links both."""
    for last in tree.xpath("(//p)[last()][count(a) = 2][preceding::text()[normalize-space()]]"):
        post, site = (_page(link.get("href", "")) for link in last.findall("a"))
        words = "".join(last.xpath("text()"))
        is_own = post == _page(own_link) and post.startswith(site) and post != site != ""
        if is_own and len(words) < 2 * _LONGEST_LABEL:
            last.drop_tree()


def without_read_more(text: str) -> str:
    return _UNLINKED.sub("", text)


def _page(address: str) -> str:
    return re.split(r"#|[?&]utm_", address)[0]
