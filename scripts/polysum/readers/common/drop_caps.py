"""A page's large first letters, which are often set apart from their words or given twice."""

from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from lxml.html import HtmlElement

_SILENT = "//*[@aria-hidden='true'][not(.//p)][string-length(normalize-space()) < 40]"
_OPENS = "not(preceding-sibling::node()[normalize-space()])"
_PICTURED = f"//p//img[string-length(@alt) = 1][{_OPENS}]"
# The letter that is seen is drawn, and only a screen reader's copy is text.
_DRAWN = (
    f"//p//span[string-length(normalize-space()) = 1][{_OPENS}][not(@aria-hidden)]"
    "[../*[@aria-hidden='true' or self::svg][not(normalize-space() or string(@alt))]]"
)
_APART = (
    "//div[contains(@class, 'cap') or contains(@class, 'initial')]"
    "[string-length(normalize-space()) = 1][following-sibling::*[1][self::p]]"
)


def join_drop_caps(tree: "HtmlElement") -> None:
    _keep_shown(tree)
    for letter in tree.xpath(_DRAWN):
        if letter.text_content().isupper():
            letter.drop_tag()
    for picture in tree.xpath(_PICTURED):
        if picture.get("alt").isupper():
            picture.tail = picture.get("alt") + (picture.tail or "")
            picture.drop_tree()
    for cap in tree.xpath(_APART):
        rest = cap.getnext()
        rest.text = cap.text_content().strip() + (rest.text or "")
        cap.drop_tree()


def _keep_shown(tree: "HtmlElement") -> None:
    """Keeps the letters that are seen, which the extractor would drop as hidden from speech."""
    for shown in tree.xpath(_SILENT):
        text = _text(shown)
        if shown.getparent() is None or not any(map(str.isalpha, text)):
            continue
        others = [own for own in (shown.getprevious(), shown.getnext()) if own is not None]
        copies = [own for own in others if text in _text(own) and " " not in _text(own)]
        if copies or sum(map(str.isalpha, text)) == 1:
            for copy in copies:
                between = shown.tail if copy is shown.getnext() else copy.tail
                if _text(copy) == text and not (between or "").strip():
                    (shown if copy is shown.getnext() else copy).tail = ""
                    copy.drop_tree()
            del shown.attrib["aria-hidden"]


def _text(element: "HtmlElement") -> str:
    return element.text_content().strip().casefold()
