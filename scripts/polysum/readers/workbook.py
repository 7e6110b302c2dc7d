"""Excel and OpenDocument spreadsheets: an article a row, on every sheet that has a header."""

import datetime
import logging
from collections.abc import Iterator
from dataclasses import replace
from io import BytesIO

from polysum.core.errors import PolysumError
from polysum.readers.common import office, rows
from polysum.readers.common.checks import damage
from polysum.readers.common.interface import Format, RawArticle, SavedFile

logger = logging.getLogger(__name__)
# A sheet is read as a grid, so one stray cell far out could fill the memory.
_MOST_CELLS = 20_000_000


def read(saved: SavedFile) -> Iterator[RawArticle]:
    from python_calamine import CalamineWorkbook

    office.check_openable(saved)
    sheets = {}
    with damage(saved.label, "a spreadsheet"):
        book = CalamineWorkbook.from_filelike(BytesIO(saved.content))
        for name in book.sheet_names:
            sheet = book.get_sheet_by_name(name)
            if sheet.height * sheet.width > _MOST_CELLS:
                raise PolysumError(f"{saved.label}: sheet {name} has over {_MOST_CELLS:,} cells.")
            if table := [list(map(_text, row)) for row in sheet.to_python()]:
                sheets[name] = table
    headed = [name for name in sheets if rows.header_of(sheets[name], saved.columns) is not None]
    for name in headed or list(sheets)[:1]:
        yield from rows.articles(sheets[name], replace(saved, label=f"{saved.label}, sheet {name}"))
    if others := [name for name in sheets if name not in headed]:
        logger.warning("%s: no column of text on sheet %s", saved.label, ", ".join(others))


def _text(cell: object) -> str:
    if isinstance(cell, datetime.datetime) and cell.time() == datetime.time():
        return str(cell.date())
    return str(int(cell) if isinstance(cell, float) and cell.is_integer() else cell)


def _recognises(saved: SavedFile) -> bool:
    is_ods = office.has_member(saved, b"opendocument.spreadsheet")
    return is_ods or (office.has_member(saved, b"xl/worksheets/") and b"word/" not in saved.content)


FORMATS = (Format("workbook", (".xlsx", ".xlsm", ".xls", ".ods"), read, recognises=_recognises),)
