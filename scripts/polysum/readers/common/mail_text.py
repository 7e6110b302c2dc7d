"""A message's news, without its quoted headers, its small print, and whatever names its reader."""

import re
from collections.abc import Collection, Iterator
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
# The headers of a message that was forwarded in the text, and any line that announces them.
_HEADERS = re.compile(
    r"(?:^(?:-{2,}[^\n]*-{2,}|[^\n]{1,50}:)\n\n?)?(?:^[^\W\d]{2,10} ?: [^\n]*\n){3,}", re.M
)
_PICTURE = re.compile(r" ?\[(?:image|cid):[^\[\]]*\]")
_SMALL_PRINT = re.compile(
    r"unsubscribe|optout|^\W*(?:to )?opt out|\byou (?:\w+ ){0,3}opt.out|abmelden|abbestellen|"
    r"d[ée]sinscri|d[ée]sabonn|darse de baja|descadastr|disiscri|afmelden|uitschrijven|отписаться|"
    r"配信停止|退订|(?:view|read) (?:\w+ ){0,3}(?:in (?:\w+ )?browser|online)|^sent from my |"
    r"im browser (?:an|öffnen|lesen)|\b(?:voir|ver|visualizza) .{0,25}(?:nav[ie]ga|browser)",
    re.I,
)
_WHY_SENT = re.compile(
    r"You(?:'re|’re| are| have)? receiv\w+ this |Sie erhalten diese[nr]? (?:E-?Mail|News|Nachr)|"
    r"Vous recevez ce|(?:Recibes?|Has? recibido) est[ea] |Você (?:recebeu|está recebendo) est[ea] |"
    r"(?:Ricevi|Hai ricevuto) quest[ao] |(?:U|Je) ontvangt deze |Вы получили это письмо|"
    r"[\s=_*-]*(?:Copyright|©)\W*(?:[cC]\) )?(?:19|20)\d\d\b"
)
# The line that an inbox shows beside the subject, and the sender's own mark for its small print.
_UNREAD = (
    "//body//*[@class='gmail_attr' or @id='divRplyFwdMsg' or self::footer"
    " or contains(@class, 'preheader') or contains(translate(@class, 'F', 'f'), 'footer')"
    " or contains(translate(@id, 'F', 'f'), 'footer')"
    " or contains(translate(@style, ' ', ''), 'max-height:0')][not(.//h1|.//h2)]"
    "[string-length(normalize-space()) < 1000]"
)
_LINKED_HEADINGS = (
    "//*[self::h1 or self::h2 or self::h3 or self::h4][normalize-space()]"
    "[ancestor::a[@href] or normalize-space(.//a[@href]) = normalize-space()]"
)
# A headline, an outlet, a few lines of text and a link.
_ALERT = re.compile(
    r"(?:\A|(?<=\n\n))(.+)\n(.+)\n((?:.+\n){0,9}?)<(https://www\.google\.com/url\?[^\s<>]+)>"
)
_LONGEST_SMALL_PRINT, _LONGEST_GREETING = 400, 80
# This stands where small print was, and is small print itself.
_LEFT = "unsubscribe"
_ITEMS = "//*[contains(@itemtype, 'schema.org/') and contains(@itemtype, 'Article')]"


def without_reader(text: str) -> str:
    """For a subject or a sender's name."""
    return " ".join(_ADDRESS.sub("…", _LINK.sub("", text)).split())


def from_plain(text: str, language: str, exits: Collection[str]) -> list[RawArticle]:
    """One article, or each item of Google's alert. `exits` are the links for unsubscribing."""
    text = re.sub(r"^(?:> ?)+", "", _SIGNATURE.sub("", text), flags=re.M)
    text = re.sub(r"\n\n\s*", "\n\n", _PICTURE.sub("", _without_headers(text)))
    if items := _ALERT.findall(text):
        return [_item(title, outlet, told, link, language) for title, outlet, told, link in items]
    # The paragraphs that go are judged before hard-wrapped lines are joined.
    blocks = [_LEFT if any(link in own for link in exits) else own for own in text.split("\n\n")]
    news = _news(split_paragraphs("\n\n".join(_without_small_print(blocks)), language), language)
    return [RawArticle(news)] if news.strip() else []


def from_html(html: str, label: str, language: str, exits: Collection[str]) -> list[RawArticle]:
    """One article, or one under each heading if several headings link to their stories."""
    tree = markup.parse(html, label)
    markup.remove(tree, _UNREAD)
    _unfold(tree)
    for link in tree.xpath("//a[@href]"):
        href, words = link.get("href"), link.text_content()
        if href in exits or _SMALL_PRINT.search(href) or _SMALL_PRINT.search(words):
            block = next(link.iterancestors("p", "div", "li"), link)
            if len(" ".join(block.text_content().split())) < _LONGEST_SMALL_PRINT:
                block.clear(keep_tail=True)
                block.tag, block.text = "p", _LEFT
    is_digest = len(tree.xpath(_LINKED_HEADINGS)) > 1
    sections: list[tuple[str, list[str]]] = [("", [])]
    for text, is_heading in markup.prose_blocks(tree):
        if not is_heading:
            sections[-1][1].append(text)
        elif is_digest:
            sections.append((without_reader(text), []))
    found = []
    for title, lines in sections:
        paragraphs = _without_headers("\n".join(lines) + "\n").split("\n")
        news = _news(_without_small_print(paragraphs), language)
        # Above a digest's first story there is often a greeting alone.
        if len(news) > (_LONGEST_GREETING if is_digest and not title else 0):
            found.append(RawArticle(news, title))
    return found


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
        if title:
            link = item.xpath("string(.//a[@itemprop='url']/@href)")
            yield _item(title, outlet, text, link, language)


def _item(title: str, outlet: str, text: str, link: str, language: str) -> RawArticle:
    news = _news([" ".join(_LINK.sub("", text).split())], language)
    title, outlet = without_reader(title), without_reader(outlet)
    return RawArticle(news, title, "", outlet, _target(link), headline_will_do=True)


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


def _without_headers(text: str) -> str:
    return _HEADERS.sub(lambda found: "\n" if _ADDRESS.search(found[0]) else found[0], text)


def _without_small_print(paragraphs: list[str]) -> list[str]:
    """Below the last sentence of news, all that follows small print is more of it."""
    texts = [None if _is_footer(own) else _LINK.sub("", own) for own in paragraphs]
    last = max((at for at, own in enumerate(texts) if own and _is_news(own)), default=len(texts))
    end = next((at for at in range(last, len(texts)) if texts[at] is None), len(texts))
    return [own for own in texts[:end] if own]


def _is_news(paragraph: str) -> bool:
    return len(paragraph) > 200 or STOP.search(paragraph) is not None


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
