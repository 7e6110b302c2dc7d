"""Markdown: its running text, with the title and date of its front matter."""

import datetime
import html
import json
import re
import tomllib
from collections.abc import Iterator, Sequence
from typing import TYPE_CHECKING

from polysum.core.errors import PolysumError
from polysum.readers.common.checks import TEXT_BYTES
from polysum.readers.common.fields import FIELDS, candidates
from polysum.readers.common.interface import Format, RawArticle, SavedFile
from polysum.text.dates import date_line
from polysum.text.detection import detect_language

if TYPE_CHECKING:
    from markdown_it.token import Token

_FRONT_MATTER = re.compile(
    r"\s*(?:---|\+\+\+)[ \t]*\n((?:\s*#.*?\n)?\s*[\w-]+ ?[:=].*?\n)(?:---|\.\.\.|\+\+\+)[ \t]*$",
    re.S | re.M,
)
# YAML refuses `title: Flood: the day after`, which people write and site builders take.
_UNQUOTED_COLON = re.compile(r"^([\w-]+): +([^\s\"'\[{|>].*: .*)$", re.M)
_TAG = re.compile(
    r"<!--.*?(?:-->|$)|<(script|style|del|s|strike)\b.*?(?:</\1>|$)|<[^<>]*>", re.S | re.I
)
_STRIKES = re.compile(r"</?(?:del|s|strike)[\s>]", re.I)
_STRUCK = re.compile("\0[^\0]*\0")
# A footnote's mark, or a site builder's shortcode.
_FOOTNOTE = re.compile(r"\[\^[^\[\]\s]+\]:?|\{\{[<%][^{}]*\}\}|\{%[^{}]*%\}")


def read(saved: SavedFile) -> Iterator[RawArticle]:
    """Headings below the title, pictures, tables and code are not sentences, and are left out."""
    from markdown_it import MarkdownIt

    text, fields = saved.text, {}
    language = saved.language or detect_language(text, guess=True) or "en"
    if front := _FRONT_MATTER.match(text):
        fields, text = _front_matter(front, saved.label), text[front.end() :]
    # In an article, an indented paragraph is text and not code.
    parser = MarkdownIt().enable(["table", "strikethrough"]).disable("code")
    title, paragraphs = fields.get("title", ""), list[str]()
    for is_heading, block in _blocks(parser.parse(text)):
        if not is_heading or date_line(block, language):
            paragraphs.append(block)
        elif not title and all(date_line(above, language) for above in paragraphs):
            title = block
            paragraphs.append(block)
    date, outlet, url = (fields.get(field, "") for field in ("date", "outlet", "url"))
    yield RawArticle("\n\n".join(paragraphs), title, date, outlet, url, soft_breaks=True)


def _front_matter(front: re.Match[str], label: str) -> dict[str, str]:
    import yaml

    is_toml = front[0].lstrip().startswith("+")
    quoted = _UNQUOTED_COLON.sub(
        lambda line: f"{line[1]}: {json.dumps(line[2], ensure_ascii=False)}", front[1]
    )
    try:
        found = tomllib.loads(front[1]) if is_toml else yaml.load(quoted, yaml.BaseLoader)
    except (yaml.YAMLError, tomllib.TOMLDecodeError, RecursionError) as error:
        cause, kind = getattr(error, "problem", error), "TOML" if is_toml else "YAML"
        raise PolysumError(f"{label}: its front matter is not {kind} ({cause}).") from None
    pairs = found.items() if isinstance(found, dict) else ()
    # `published: true` is no date.
    kept = {
        k: str(v)
        for k, v in pairs
        if isinstance(v, str | datetime.date) and v not in ("true", "false")
    }
    values = list(kept.values())
    return {field: values[at] for field in FIELDS for at in candidates(field, list(kept))[:1]}


def _blocks(tokens: Sequence["Token"]) -> Iterator[tuple[bool, str]]:
    for at, token in enumerate(tokens):
        text = ""
        if token.type == "html_block":
            text = html.unescape(_TAG.sub("", token.content))
        elif token.type == "inline" and tokens[at - 1].tag not in ("td", "th"):
            text = _FOOTNOTE.sub("", _STRUCK.sub("", "".join(map(_inline, token.children or ()))))
            text = text.replace("\0", "")  # A tag may never be closed.
            # `5. März 2024` reads as a numbered list of one item.
            if [t.tag for t in tokens[max(at - 3, 0) : at + 4 : 6]] == ["ol", "ol"]:
                text = f"{tokens[at - 2].info}. {text}"
        if text.strip():
            yield tokens[at - 1].type == "heading_open", text.strip()


def _inline(token: "Token") -> str:
    if token.type in ("softbreak", "hardbreak") or token.content.lower().startswith("<br"):
        return "\n"
    is_tag = token.type == "html_inline" and _STRIKES.match(token.content)
    if is_tag or token.type in ("s_open", "s_close"):
        return "\0"
    return token.content if token.type in ("text", "code_inline") else ""


FORMATS = (Format("markdown", (".md", ".markdown"), read, TEXT_BYTES, is_article=True),)
