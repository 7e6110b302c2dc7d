"""Word files: one article, a table of them, or an export of Nexis Uni or Factiva."""

from collections.abc import Iterator
from typing import TYPE_CHECKING

from polysum.readers.common import markup, office, rows
from polysum.readers.common.checks import damage
from polysum.readers.common.interface import Format, RawArticle, SavedFile
from polysum.readers.common.word_markup import as_shown
from polysum.readers.factiva_text import from_factiva_text, is_factiva_text
from polysum.readers.nexis_uni import from_export, is_export
from polysum.text.dates import date_line

if TYPE_CHECKING:
    from lxml.html import HtmlElement

_STYLES = """
p[style-name='Title'] => h1:fresh
p[style-name='Subtitle'] => h2:fresh
p[style-name='Caption'] => figcaption:fresh
"""
# Word allows no more columns.
_WIDEST = 63
_NOTES = "//*[contains(@id, 'note-')]"


def read(saved: SavedFile) -> Iterator[RawArticle]:
    import mammoth

    office.check_openable(saved)
    with damage(saved.label, "a Word file"):
        converted = mammoth.convert_to_html(
            as_shown(saved.content),
            style_map=_STYLES,
            include_embedded_style_map=False,
            convert_image=lambda image: [],
        )
    tree = markup.parse(converted.value, saved.label)
    markup.remove(tree, _NOTES)
    tables = map(_rows, tree.iter("table"))
    if clippings := [table for table in tables if rows.opens_with_header(table, saved.columns)]:
        yield from (article for table in clippings for article in rows.articles(table, saved))
        return
    blocks = markup.blocks(tree)
    if is_export(lines := [block.text for block in blocks]):
        yield from from_export(lines)
        return
    if is_factiva_text(text := "\n\n".join(lines)):
        yield from from_factiva_text(text, saved)
        return
    title = next((block.text for block in blocks[:2] if block.is_heading), "")
    body = (b.text for b in blocks if not b.is_heading or date_line(b.text, saved.language or "en"))
    yield RawArticle("\n\n".join(body), title)


def _rows(table: "HtmlElement") -> list[list[str]]:
    """HTML leaves out the cells that a merged one covers, so the later ones must be shifted."""
    grid: list[list[str]] = []
    merged: list[rows.Merged] = []
    for at, row in enumerate(table.iter("tr")):
        covered = {
            c for (_, left), (end, right) in merged if end >= at for c in range(left, right + 1)
        }
        grid.append(cells := list[str]())
        for cell in row:
            while len(cells) in covered:
                cells.append("")
            height, width = int(cell.get("rowspan", 1)), min(int(cell.get("colspan", 1)), _WIDEST)
            if height > 1:
                merged.append(((at, len(cells)), (at + height - 1, len(cells) + width - 1)))
            cells += [_text(cell), *[""] * (width - 1)]
    return rows.unmerged(grid, merged)


def _text(cell: "HtmlElement") -> str:
    return "\n\n".join(paragraph.text_content() for paragraph in cell)


def _recognises(saved: SavedFile) -> bool:
    return office.has_member(saved, b"word/document")


FORMATS = (Format("docx", (".docx",), read, recognises=_recognises),)
