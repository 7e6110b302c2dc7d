"""A message's news, without its quoted headers, its small print, and whatever names its reader."""

import re
from collections.abc import Iterator
from typing import TYPE_CHECKING
from urllib.parse import parse_qs, urlsplit

from polysum.readers.common import markup
from polysum.readers.common.interface import RawArticle
from polysum.readers.common.read_more import without_read_more
from polysum.text.marks import STOP
from polysum.text.paragraphs import split_paragraphs
from polysum.text.sentences import split_sentences

if TYPE_CHECKING:
    from lxml.html import HtmlElement

# Any link in a message may be made for its one reader, so none is kept.
_LINK = re.compile(
    r" ?[<(\[]? ?(?:https?://|mailto:|www\.)[^\s<>]*[^\s<>.,;:!?)\]](?: ?[>)\]])?", re.I
)
_ADDRESS = re.compile(r"(?<![\w.+-])[\w.+-]++(?:@|%(?:25)?40)[\w-]+(?:\.[\w-]+)+")
_SIGNATURE = re.compile(r"^-- $.*", re.M | re.S)
# The headers of a message that was forwarded in the text.
_HEADERS = re.compile(r"(?:^-{2,}[^\n]*-{2,}\n)?(?:^[^\W\d]{2,10} ?: [^\n]*\n){3,}", re.M)
_SMALL_PRINT = re.compile(
    r"unsubscribe|opt.?out|abmelden|abbestellen|d[ée]sinscri|d[ée]sabonn|darse de baja|disiscri|"
    r"afmelden|uitschrijven|отписаться|view (?:\w+ ){0,3}(?:in (?:\w+ )?browser|online)",
    re.I,
)
_WHY_SENT = re.compile(r"You(?:'re|’re| are| have)? receiv\w+ this ")
_LONGEST_SMALL_PRINT = 400
_ITEMS = "//*[contains(@itemtype, 'schema.org/') and contains(@itemtype, 'Article')]"


def without_reader(text: str) -> str:
    """For a subject or a sender's name."""
    return " ".join(_ADDRESS.sub("…", _LINK.sub("", text)).split())


def from_plain(text: str, language: str) -> str:
    text = re.sub(r"^(?:> ?)+", "", _SIGNATURE.sub("", text), flags=re.M)
    text = _HEADERS.sub(lambda found: "\n" if _ADDRESS.search(found[0]) else found[0], text)
    text = re.sub(r"\n\n\s*", "\n\n", text)
    # The paragraphs that go are judged before hard-wrapped lines are joined.
    blocks = (_LINK.sub("", own) for own in text.split("\n\n") if not _is_footer(own))
    return _news(split_paragraphs("\n\n".join(blocks), language), language)


def from_html(html: str, label: str, language: str) -> str:
    tree = markup.parse(html, label)
    markup.remove(tree, "//*[@class='gmail_attr' or @id='divRplyFwdMsg']")
    _unfold(tree)
    for link in tree.xpath("//a[@href]"):
        if _SMALL_PRINT.search(link.get("href") + link.text_content()):
            block = next(link.iterancestors("p", "div", "li"), link)
            if len(" ".join(block.text_content().split())) < _LONGEST_SMALL_PRINT:
                block.clear(keep_tail=True)
    paragraphs = markup.prose(tree).split("\n\n")
    return _news([_LINK.sub("", own) for own in paragraphs if not _is_footer(own)], language)


def listed_articles(html: str, label: str, language: str) -> Iterator[RawArticle]:
    """The items of an alert that marks each as an article, as Google's do."""
    for item in markup.parse(html, label).xpath(_ITEMS) if "itemtype" in html else ():
        title, text, outlet = (
            " ".join(item.xpath(f"string(.//*[{test}])").split())
            for test in (
                "@itemprop='name' and not(../@itemprop='publisher') or @itemprop='headline'",
                "@itemprop='description' or @itemprop='articleBody'",
                "@itemprop='publisher'",
            )
        )
        url = _target(item.xpath("string(.//a[@itemprop='url']/@href)"))
        news = _news([_LINK.sub("", text)], language)
        if title:
            yield RawArticle(
                news, without_reader(title), "", without_reader(outlet), url, headline_will_do=True
            )


def _target(link: str) -> str:
    """The page that Google's link leads on to, which is the same for every reader."""
    if not link.startswith("https://www.google.com/url?"):
        return ""
    target = parse_qs(urlsplit(link).query).get("url", [""])[0]
    return "" if _ADDRESS.search(target) else target


def _unfold(tree: "HtmlElement") -> None:
    """Mail is laid out in tables, however short their cells."""
    for part in tree.iter("table", "tbody", "thead", "tr", "td", "th", "pre"):
        part.tag = "div"


def _is_footer(paragraph: str) -> bool:
    """News may speak of unsubscribing too, but then in a sentence that has no link or address."""
    words = _LINK.sub("", paragraph)
    if len(words) > _LONGEST_SMALL_PRINT:
        return False
    is_sentence = words == paragraph and STOP.search(words)
    return bool(_WHY_SENT.match(words) or (_SMALL_PRINT.search(paragraph) and not is_sentence))


def _news(paragraphs: list[str], language: str) -> str:
    """A sentence with a mail address goes, since a list's headers need not name its reader."""

    def public(paragraph: str) -> str:
        if not _ADDRESS.search(paragraph):
            return paragraph
        kept = (own for own in split_sentences(paragraph, language) if not _ADDRESS.search(own))
        return " ".join(kept)

    return without_read_more("\n\n".join(filter(None, map(public, paragraphs))))
