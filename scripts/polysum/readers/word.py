"""Word files: one article, a table of them, or a Nexis Uni export."""

from collections.abc import Iterator
from io import BytesIO
from typing import TYPE_CHECKING

from polysum.readers.common import markup, office, rows
from polysum.readers.common.checks import damage
from polysum.readers.common.interface import Format, RawArticle, SavedFile
from polysum.readers.nexis_uni import from_export, is_export
from polysum.text.dates import date_line

if TYPE_CHECKING:
    from lxml.html import HtmlElement

_STYLES = """
p[style-name='Title'] => h1:fresh
p[style-name='Subtitle'] => h2:fresh
p[style-name='Caption'] => figcaption:fresh
"""
_NOTES = "//*[contains(@id, 'note-')]"


def read(saved: SavedFile) -> Iterator[RawArticle]:
    import mammoth

    office.check_openable(saved)
    with damage(saved.label, "a Word file"):
        converted = mammoth.convert_to_html(
            BytesIO(saved.content),
            style_map=_STYLES,
            include_embedded_style_map=False,
            convert_image=lambda image: [],
        )
    tree = markup.parse(converted.value, saved.label)
    markup.remove(tree, _NOTES)
    tables = [[list(map(_text, row)) for row in table.iter("tr")] for table in tree.iter("table")]
    if clippings := [
        table for table in tables if table and rows.named_fields(table[0], saved.columns) > 1
    ]:
        yield from (article for table in clippings for article in rows.articles(table, saved))
        return
    blocks = markup.blocks(tree)
    if is_export(lines := [block.text for block in blocks]):
        yield from from_export(lines)
        return
    title = next((block.text for block in blocks[:2] if block.is_heading), "")
    body = (b.text for b in blocks if not b.is_heading or date_line(b.text, saved.language or "en"))
    yield RawArticle("\n\n".join(body), title)


def _text(cell: "HtmlElement") -> str:
    return "\n\n".join(paragraph.text_content() for paragraph in cell)


def _recognises(saved: SavedFile) -> bool:
    return office.has_member(saved, b"word/document")


FORMATS = (Format("docx", (".docx",), read, recognises=_recognises),)
