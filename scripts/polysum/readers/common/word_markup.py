"""A Word file as Word shows it. mammoth reads hidden text, and passes over some that is shown."""

import re
from io import BytesIO
from typing import Any
from zipfile import ZipFile

_DOCUMENT, _STYLES = re.compile(r"word/document\d*\.xml"), "word/styles.xml"
_UNSEEN = "vanish", "strike", "dstrike"
_CONTENT = "{*}t", "{*}tab", "{*}br", "{*}sym", "{*}noBreakHyphen"
# mammoth drops these with the text inside: a field's result, a run of one direction, ruby's base.
_WRAPPERS = "{*}fldSimple", "{*}dir", "{*}bdo", "{*}ruby", "{*}rubyBase"
# For each style, whether it turns each of `_UNSEEN` on or off.
_Styles = dict[str, dict[str, bool]]


def as_shown(content: bytes) -> BytesIO:
    from lxml import etree

    parser = etree.XMLParser(resolve_entities=False, huge_tree=True)
    with ZipFile(BytesIO(content)) as package, ZipFile(shown := BytesIO(), "w") as copy:
        names = dict.fromkeys(package.namelist())
        styles = _styles(etree.XML(package.read(_STYLES), parser)) if _STYLES in names else {}
        for name in names:
            part = package.read(name) if name.endswith((".xml", ".rels")) else b""
            if _DOCUMENT.fullmatch(name):
                document = etree.XML(part, parser)
                _remove_unseen(document, styles)
                _show_choices(document)
                etree.strip_tags(document, *_WRAPPERS)
                _join_drop_caps(document)
                part = etree.tostring(document, encoding="utf-8")
            copy.writestr(name, part)
    return shown


def _attribute(element: Any, name: str = "val") -> str:
    """By its local name, as Word's two dialects have different namespaces."""
    given = element.items() if element is not None else ()
    return next((value for key, value in given if key.endswith(f"}}{name}")), "")


def _switches(element: Any) -> dict[str, bool]:
    found = {name: element.find(f"{{*}}rPr/{{*}}{name}") for name in _UNSEEN}
    return {
        name: _attribute(own) not in ("0", "false", "off")
        for name, own in found.items()
        if own is not None
    }


def _styles(root: Any) -> _Styles:
    by_id = {_attribute(style, "styleId"): style for style in root.iter("{*}style")}
    styles: _Styles = {}
    for name, style in by_id.items():
        # Word allows a chain of ten styles, each based on the next.
        for _ in range(10):
            if style is not None:
                styles[name] = _switches(style) | styles.get(name, {})
                style = by_id.get(_attribute(style.find("{*}basedOn")))
    return styles


def _remove_unseen(document: Any, styles: _Styles) -> None:
    """Removes what is hidden or struck, the codes of fields, and the prompts of empty forms."""
    for prompt in document.findall(".//{*}sdtPr/{*}showingPlcHdr"):
        prompt.getparent().getparent().clear()
    # For each open field, whether its code is still running. A code may hold other fields.
    in_code: list[bool] = []
    for run in list(document.iter("{*}r")):
        for mark in (_attribute(own, "fldCharType") for own in run.iterfind("{*}fldChar")):
            in_code = in_code if mark == "begin" else in_code[:-1]
            in_code += [] if mark == "end" else [mark == "begin"]
        paragraph = next(run.iterancestors("{*}p"), run)
        named = paragraph.find("{*}pPr/{*}pStyle"), run.find("{*}rPr/{*}rStyle")
        outer, inner = (styles.get(_attribute(own), {}) for own in named)
        if any(in_code) or any((outer | inner | _switches(run)).values()):
            for part in list(run.iter(*_CONTENT)):
                part.getparent().remove(part)


def _show_choices(document: Any) -> None:
    """A form's drop-down field stores no result, only the number of the entry that was chosen."""
    for choices in document.findall(".//{*}r/{*}fldChar/{*}ffData/{*}ddList"):
        entries, run = choices.findall("{*}listEntry"), next(choices.iterancestors("{*}r"))
        at = int(
            _attribute(choices.find("{*}result")) or _attribute(choices.find("{*}default")) or 0
        )
        if at < len(entries) and not any(_switches(run).values()):
            run.addprevious(shown := run.makeelement(run.tag))
            shown.append(text := run.makeelement(run.tag.removesuffix("r") + "t"))
            text.text = _attribute(entries[at])


def _join_drop_caps(document: Any) -> None:
    """Word keeps a drop cap in a paragraph of its own."""
    for frame in document.findall(".//{*}p/{*}pPr/{*}framePr"):
        cap = frame.getparent().getparent()
        rest = next(cap.itersiblings("{*}p"), None)
        if _attribute(frame, "dropCap") in ("drop", "margin") and rest is not None:
            start = int(rest.find("{*}pPr") is not None)
            rest[start:start] = cap[1:]
