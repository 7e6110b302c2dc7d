"""The running text of Markdown and of saved web pages, with the title and date they declare."""

import html
import re
import warnings
from collections.abc import Iterator, Sequence
from typing import TYPE_CHECKING, NamedTuple

from polysum.errors import PolysumError
from polysum.events.dates import date_line

if TYPE_CHECKING:
    from markdown_it.token import Token

_FRONT_MATTER = re.compile(r"\s*---[ \t]*\n(\s*[\w-]+:.*?\n)(?:---|\.\.\.)[ \t]*$", re.S | re.M)
_TAG = re.compile(r"<!--.*?(?:-->|$)|<(script|style)\b.*?(?:</\1>|$)|<[^<>]*>", re.S | re.I)
_PAGE = re.compile(r"\s*(<\?xml[^>]*>\s*|<!--[^>]*-->\s*)*<(!doctype\s+)?html[\s>]", re.I)
_FOOTNOTE = re.compile(r"\[\^[^\[\]\s]+\]:?")


class Prose(NamedTuple):
    text: str
    title: str = ""
    date: str = ""


def from_markdown(text: str, language: str, label: str) -> Prose:
    """Headings below the title, pictures, tables and code are not sentences, and are left out."""
    from markdown_it import MarkdownIt

    fields = {}
    if front := _FRONT_MATTER.match(text):
        fields, text = _front_matter(front[1], label), text[front.end() :]
    # In an article, an indented paragraph is text and not code.
    parser = MarkdownIt().enable(["table", "strikethrough"]).disable("code")
    title, paragraphs = fields.get("title", ""), list[str]()
    for is_heading, block in _blocks(parser.parse(text)):
        if not is_heading or date_line(block, language):
            paragraphs.append(block)
        elif not title and all(date_line(above, language) for above in paragraphs):
            title = block
            paragraphs.append(block)
    return Prose("\n\n".join(paragraphs), title, fields.get("date", ""))


def _front_matter(text: str, label: str) -> dict[str, str]:
    import yaml

    try:
        fields = yaml.load(text, yaml.BaseLoader)
    except (yaml.YAMLError, RecursionError) as error:
        cause = getattr(error, "problem", "unreadable")
        raise PolysumError(f"{label}: its front matter is not YAML ({cause}).") from None
    pairs = fields.items() if isinstance(fields, dict) else ()
    return {key.lower(): value for key, value in pairs if isinstance(value, str)}


def _blocks(tokens: Sequence["Token"]) -> Iterator[tuple[bool, str]]:
    for at, token in enumerate(tokens):
        text = ""
        if token.type == "html_block":
            text = html.unescape(_TAG.sub("", token.content))
        elif token.type == "inline" and tokens[at - 1].tag not in ("td", "th"):
            text = _FOOTNOTE.sub("", "".join(map(_inline, token.children or ())))
            # `5. März 2024` reads as a numbered list of one item.
            if [t.tag for t in tokens[max(at - 3, 0) : at + 4 : 6]] == ["ol", "ol"]:
                text = f"{tokens[at - 2].info}. {text}"
        if text.strip():
            yield tokens[at - 1].type == "heading_open", text.strip()


def _inline(token: "Token") -> str:
    if token.type in ("softbreak", "hardbreak") or token.content.lower().startswith("<br"):
        return "\n"
    return token.content if token.type in ("text", "code_inline") else ""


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
    return Prose("\n\n".join(paragraphs), page.title or "", page.date or "")
