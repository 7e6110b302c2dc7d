"""Excel and OpenDocument spreadsheets: an article a row, on every sheet that has a header."""

import datetime
import logging
from collections.abc import Iterator
from dataclasses import replace
from io import BytesIO
from zipfile import ZipFile

from polysum.core.errors import PolysumError
from polysum.readers.common import office, rows
from polysum.readers.common.checks import damage
from polysum.readers.common.interface import Format, RawArticle, SavedFile

logger = logging.getLogger(__name__)
# A sheet is read as a grid, so one stray cell far out could fill the memory.
_MOST_CELLS = 20_000_000
_ODS = "{urn:oasis:names:tc:opendocument:xmlns:table:1.0}"


def read(saved: SavedFile) -> Iterator[RawArticle]:
    from python_calamine import CalamineWorkbook, SheetVisibleEnum

    office.check_openable(saved)
    sheets = {}
    with damage(saved.label, "a spreadsheet"):
        book = CalamineWorkbook.from_filelike(BytesIO(saved.content))
        shown = [
            own.name for own in book.sheets_metadata if own.visible == SheetVisibleEnum.Visible
        ]
        merged = _merged_in_ods(saved.content) if _is_ods(saved) else {}
        for name in shown:
            sheet = book.get_sheet_by_name(name)
            if sheet.height * sheet.width > _MOST_CELLS:
                raise PolysumError(f"{saved.label}: sheet {name} has over {_MOST_CELLS:,} cells.")
            if table := [list(map(_text, row)) for row in sheet.to_python()]:
                top, left = sheet.start or (0, 0)
                ranges = sheet.merged_cell_ranges or merged.get(name, [])
                moved = (((a - top, b - left), (c - top, d - left)) for (a, b), (c, d) in ranges)
                sheets[name] = rows.unmerged(table, moved)
    if hidden := [name for name in book.sheet_names if name not in shown]:
        logger.warning("%s: hidden sheets are not read: %s", saved.label, ", ".join(hidden))
    headed = [
        name
        for name, table in sheets.items()
        if rows.header_of(table, saved.columns) is not None
        or rows.opens_with_header(table, saved.columns)
    ] or [name for name, table in sheets.items() if rows.prose_column(table, saved.columns)]
    for name in headed or list(sheets)[:1]:
        yield from rows.articles(sheets[name], replace(saved, label=f"{saved.label}, sheet {name}"))
    if others := [name for name in sheets if name not in headed]:
        logger.warning("%s: no column of text on sheet %s", saved.label, ", ".join(others))


def _merged_in_ods(content: bytes) -> dict[str, list[rows.Merged]]:
    """calamine gives the merged cells of Excel's formats only."""
    from lxml import etree

    with ZipFile(BytesIO(content)) as package:
        root = etree.XML(package.read("content.xml"), etree.XMLParser(resolve_entities=False))
    merged: dict[str, list[rows.Merged]] = {}
    for sheet in root.iter(f"{_ODS}table"):
        own, top = merged.setdefault(sheet.get(f"{_ODS}name"), []), 0
        for row in sheet.iter(f"{_ODS}table-row"):
            left = 0
            for cell in row:
                if (height := int(cell.get(f"{_ODS}number-rows-spanned", 1))) > 1:
                    own.append(((top, left), (top + height - 1, left)))
                left += int(cell.get(f"{_ODS}number-columns-repeated", 1))
            top += int(row.get(f"{_ODS}number-rows-repeated", 1))
    return merged


def _text(cell: object) -> str:
    if isinstance(cell, datetime.datetime) and cell.time() == datetime.time():
        return str(cell.date())
    return str(int(cell) if isinstance(cell, float) and cell.is_integer() else cell)


def _is_ods(saved: SavedFile) -> bool:
    return office.has_member(saved, b"opendocument.spreadsheet")


def _recognises(saved: SavedFile) -> bool:
    is_excel = office.has_member(saved, b"xl/worksheets/") and b"word/" not in saved.content
    return is_excel or _is_ods(saved)


FORMATS = (Format("workbook", (".xlsx", ".xlsm", ".xls", ".ods"), read, recognises=_recognises),)
