"""Markdown: its running text, with the title and date of its front matter."""

import html
import re
from collections.abc import Iterator, Sequence
from typing import TYPE_CHECKING

from polysum.core.errors import PolysumError
from polysum.readers.common.interface import Format, Prose, Saved
from polysum.text.dates import date_line

if TYPE_CHECKING:
    from markdown_it.token import Token

_FRONT_MATTER = re.compile(r"\s*---[ \t]*\n(\s*[\w-]+:.*?\n)(?:---|\.\.\.)[ \t]*$", re.S | re.M)
_TAG = re.compile(r"<!--.*?(?:-->|$)|<(script|style)\b.*?(?:</\1>|$)|<[^<>]*>", re.S | re.I)
_FOOTNOTE = re.compile(r"\[\^[^\[\]\s]+\]:?")


def read(saved: Saved) -> Iterator[Prose]:
    """Headings below the title, pictures, tables and code are not sentences, and are left out."""
    from markdown_it import MarkdownIt

    text, language, fields = saved.text, saved.language, {}
    if front := _FRONT_MATTER.match(text):
        fields, text = _front_matter(front[1], saved.label), text[front.end() :]
    # In an article, an indented paragraph is text and not code.
    parser = MarkdownIt().enable(["table", "strikethrough"]).disable("code")
    title, paragraphs = fields.get("title", ""), list[str]()
    for is_heading, block in _blocks(parser.parse(text)):
        if not is_heading or date_line(block, language):
            paragraphs.append(block)
        elif not title and all(date_line(above, language) for above in paragraphs):
            title = block
            paragraphs.append(block)
    yield Prose("\n\n".join(paragraphs), title, fields.get("date", ""), soft_breaks=True)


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


FORMATS = (Format("markdown", (".md", ".markdown"), read),)
