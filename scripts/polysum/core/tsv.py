"""Tab-separated tables that a spreadsheet shows, and does not compute."""

import csv
import io
from collections.abc import Iterable, Sequence

_FORMULA_STARTS = ("=", "+", "-", "@", "\t", "\r")


def as_text(cell: object) -> object:
    return f"'{cell}" if isinstance(cell, str) and cell.startswith(_FORMULA_STARTS) else cell


def tsv_of(header: Sequence[str], rows: Iterable[Sequence[object]]) -> str:
    text = io.StringIO()
    cells = ([f"{c:.6f}" if isinstance(c, float) else as_text(c) for c in row] for row in rows)
    csv.writer(text, delimiter="\t", lineterminator="\n").writerows([header, *cells])
    return text.getvalue()
