"""A feed's bytes as text that feedparser reads rightly.

Left to decode them, feedparser garbles a whole feed for one stray byte or for a server's default
charset, and fails at an emoji that is written as two references.
"""

import logging
import re
from contextlib import suppress
from html.entities import html5

from w3lib.encoding import html_body_declared_encoding, read_bom

from polysum.core.errors import PolysumError
from polysum.core.files import decode, plain_lines
from polysum.readers.common.checks import ENCODING_ADVICE
from polysum.readers.common.interface import SavedFile

logger = logging.getLogger(__name__)

# With a greater share of stray bytes, the feed is in some other charset.
MOST_STRAY = 0.05
# Programs state these two by default, so any other statement is more likely to be true.
_DEFAULTS = {"utf-8": 1, "cp1252": 2}
_STRAY = re.compile("[\0\udc80-\udcff]")
_REFERENCES = re.compile(r"(&(?:amp;)?)#(?:x[\da-f]{1,8}|\d{1,9});(?:\1#\w{1,9};)*+", re.I | re.A)
_CODE = re.compile(r"#(?:x([\da-f]+)|(\d+));", re.I | re.A)
_CDATA = r"<!\[CDATA\[.*?(?:\]\]>|\Z)"
_AMPERSAND = re.compile(rf"{_CDATA}|&(?!#\d+;|#[xX][\da-fA-F]+;)(?P<name>\w+;|)", re.S)
_MEDIA_PREFIX = re.compile(r"""xmlns:(\w+)\s*=\s*["']https?://search\.yahoo\.com/mrss""")


def feed_text(saved: SavedFile) -> str:
    return _set_apart(_escaped(_REFERENCES.sub(_whole_characters, _decoded(saved))))


def _decoded(saved: SavedFile) -> str:
    given = filter(None, (saved.served_as, html_body_declared_encoding(saved.content)))
    stated = list(dict.fromkeys("utf-8" if own.startswith("utf") else own for own in given))
    is_named = saved.encoding != "utf-8"
    if read_bom(saved.content)[0] or (is_named and not stated):
        return saved.text
    with suppress(PolysumError):
        is_ascii = saved.content.isascii()
        return saved.markup() if is_ascii else decode(saved.content, saved.label, "utf-8", "")
    charset = min(stated or ["utf-8"], key=lambda own: _DEFAULTS.get(own, 0))
    text, strays = _STRAY.subn(_as_western, saved.content.decode(charset, "surrogateescape"))
    # The statement is false if most of what is not ASCII is stray.
    if is_named and 2 * strays > len(text) - len(text.encode("ascii", "ignore")):
        return saved.text
    if strays > MOST_STRAY * len(text):
        raise PolysumError(f"{saved.label}: is not {charset} text. {ENCODING_ADVICE}")
    if len(stated) > 1:
        doubt = "%s: its server says that it is in %s, and the feed says %s. It was read as %s."
        logger.warning(doubt, saved.label, *stated, charset)
    if strays:
        doubt = "%s: has bytes that are not %s text (%d), which were read as windows-1252."
        logger.warning(doubt, saved.label, charset, strays)
    return plain_lines(text)


def _as_western(stray: re.Match[str]) -> str:
    return stray[0].encode(errors="surrogateescape").decode("cp1252", "replace").replace("\0", " ")


def _whole_characters(run: re.Match[str]) -> str:
    """Joins surrogate pairs in a run of references, and replaces what is no character."""
    codes = [int(sixteen, 16) if sixteen else int(ten) for sixteen, ten in _CODE.findall(run[0])]
    if all(0 < code < 0xD800 or 0xDFFF < code <= 0x10FFFF for code in codes):
        return run[0]
    halves = "".join(chr(code) if 0 < code <= 0x10FFFF else "\ufffd" for code in codes)
    text = halves.encode("utf-16-le", "surrogatepass").decode("utf-16-le", "replace")
    return "".join(f"{run[1]}#{ord(character)};" for character in text)


def _escaped(text: str) -> str:
    """feedparser would take the bare ampersands of `R&D` and `?a=1&reg=eu` for references."""
    declared = {f"{name};" for name in re.findall(r"<!ENTITY\s+(\w+)", text)}

    def changed(part: re.Match[str]) -> str:
        name = part["name"]
        is_whole = name is None or (name and (name in html5 or name in declared))
        return part[0] if is_whole else f"&amp;{name}"

    return _AMPERSAND.sub(changed, text)


def _set_apart(text: str) -> str:
    """Keeps feedparser from filing as an entry's own title, text or link what is none of these.

    An `<image>` goes. A medium's title and description become the fields `medium_title` and
    `medium_description`. An id that is no address is marked as no link. An element of full text
    becomes `fullitem`, which feedparser reads as content.
    """
    prefixes = "|".join({"media", *_MEDIA_PREFIX.findall(text)[:10]})
    parts = (
        rf"{_CDATA}"
        r"|<(?P<image>image|photo|picture|thumbnail|enclosure)(?:\s[^<>]*)?(?<!/)>"
        r"(?:(?!<(?P=image)\b|</item>|</entry>).)*?</(?P=image)>"
        r"|<(?P<full>/?)(?i:(?:\w+:)?full[-_]?(?:text|content)|turbo:content)(?:\s[^<>]*)?(?<!/)>"
        rf"|<(?P<end>/?)(?:{prefixes}):(?P<field>title|description)\b[^<>]*?(?P<empty>/?)>"
        r"|<(?P<id>guid|id)(?:\s[^<>]*)?(?<!/)>(?!\s*(?:<!\[CDATA\[\s*)?(?i:https?)://)"
    )

    def changed(part: re.Match[str]) -> str:
        if part["field"]:
            return f"<{part['end']}medium_{part['field']}{part['empty']}>"
        if part["full"] is not None:
            return f"<{part['full']}fullitem>"
        if part["id"]:
            return f'<{part["id"]} isPermaLink="false">'
        return "" if part["image"] else part[0]

    return re.sub(parts, changed, text, flags=re.S)
