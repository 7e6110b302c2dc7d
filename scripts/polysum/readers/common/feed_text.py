"""A feed's markup, rewritten where feedparser would misread it.

feedparser gets text and not the bytes, since one stray byte makes it guess another charset for the
whole feed. It also fails at an emoji that is written as two references.
"""

import re
from html.entities import html5

from polysum.readers.common.interface import SavedFile
from polysum.text.mending import with_whole_characters

_REFERENCES = re.compile(r"(&(?:amp;)?)#(?:x[\da-f]{1,8}|\d{1,9});(?:\1#\w{1,9};)*+", re.I | re.A)
_CODE = re.compile(r"#(?:x([\da-f]+)|(\d+));", re.I | re.A)
_CDATA = r"<!\[CDATA\[.*?(?:\]\]>|\Z)"
_AMPERSAND = re.compile(rf"{_CDATA}|&(?!#\d+;|#[xX][\da-fA-F]+;)(?P<name>\w+;|)", re.S)
_MEDIA_PREFIX = re.compile(r"""xmlns:(\w+)\s*=\s*["']https?://search\.yahoo\.com/mrss""")
# An element that is never closed is sought only up to the next of its name.
_ELEMENT = (
    rf"{_CDATA}|<(?P<name>%s)(?P<attributes>\s[^<>]*)?(?<!/)>"
    rf"(?P<inner>(?:[^<]++|{_CDATA}|<(?!/?(?P=name)[\s>]))*+)</(?P=name)\s*>"
)
_ENTRY = re.compile(_ELEMENT % r"(?:\w+:)?(?:item|entry)", re.S)
_CHILD = re.compile(_ELEMENT % r"[\w:.-]++", re.S)
# With more names than this in one entry, seeking their ends would take quadratic time.
_NAME, _MOST_NAMES = re.compile(r"<([\w:.-]+)"), 300
_FIELD = re.compile(
    rf"{_CDATA}|<(?P<end>/?)(?:\w+:)?(?P<field>title|description|summary|link)"
    r"(?:\s[^<>]*?)?(?P<empty>/?)>",
    re.S,
)
# These are matched against an element's name without its prefix.
_OWN = re.compile("title|description|summary|content|encoded|source|author|link")
_PICTURE = re.compile("(?:image|img|photo|picture|thumbnail|enclosure)s?")
_FULL_TEXT = re.compile(
    "(?:(?:full|article|story)[-_]?)(?:text|content|story|description|body)|body|text|story"
)
_ADDRESS = re.compile(r"\s*(?:<!\[CDATA\[\s*)?https?://", re.I)


def feed_text(saved: SavedFile) -> str:
    text = saved.markup(is_unicode=True).replace("\0", " ")
    return _set_apart(_escaped(_REFERENCES.sub(_whole_characters, text)))


def _whole_characters(run: re.Match[str]) -> str:
    """Joins surrogate pairs in a run of references, and replaces what is no character."""
    codes = [int(sixteen, 16) if sixteen else int(ten) for sixteen, ten in _CODE.findall(run[0])]
    if all(0 < code < 0xD800 or 0xDFFF < code <= 0x10FFFF for code in codes):
        return run[0]
    halves = "".join(chr(code) if 0 < code <= 0x10FFFF else "\ufffd" for code in codes)
    return "".join(f"{run[1]}#{ord(character)};" for character in with_whole_characters(halves))


def _escaped(text: str) -> str:
    """feedparser would take the bare ampersands of `R&D` and `?a=1&reg=eu` for references."""
    declared = {f"{name};" for name in re.findall(r"<!ENTITY\s+(\w+)", text)}

    def changed(part: re.Match[str]) -> str:
        name = part["name"]
        is_whole = name is None or (name and (name in html5 or name in declared))
        return part[0] if is_whole else f"&amp;{name}"

    return _AMPERSAND.sub(changed, text)


def _set_apart(text: str) -> str:
    """feedparser files any title, text or link within an entry as its own, however deep it lies."""
    media = {"media", *_MEDIA_PREFIX.findall(text)}

    def children(entry: re.Match[str]) -> str:
        if not entry["name"] or len(set(_NAME.findall(entry["inner"]))) > _MOST_NAMES:
            return entry[0]
        inner = _CHILD.sub(lambda child: _child(child, media), entry["inner"])
        return f"<{entry['name']}{entry['attributes'] or ''}>{inner}</{entry['name']}>"

    return _ENTRY.sub(children, text)


def _child(child: re.Match[str], media: set[str]) -> str:
    """Full text becomes `fullitem`, and the title of a video or the like `medium_title`."""
    prefix, _, name = (child["name"] or "").rpartition(":")
    name = name.lower()
    if _PICTURE.fullmatch(name):
        return f"<{child['name']}{child['attributes'] or ''}/>" if name == "enclosure" else ""
    if name in ("guid", "id") and not _ADDRESS.match(child["inner"]):
        return f'<{name} isPermaLink="false">{child["inner"]}</{name}>'
    if prefix not in media:
        if _FULL_TEXT.fullmatch(name) or child["name"] == "turbo:content":
            return f"<fullitem>{child['inner']}</fullitem>"
        if _OWN.fullmatch(name):
            return child[0]
    return _FIELD.sub(_of_a_medium, child[0])


def _of_a_medium(tag: re.Match[str]) -> str:
    return f"<{tag['end']}medium_{tag['field']}{tag['empty']}>" if tag["field"] else tag[0]
