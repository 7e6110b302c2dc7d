"""Tab-separated tables for people, safe to open in a spreadsheet."""

from pathlib import Path

import pandas as pd

from polysum.files import replacing

_FORMULA_STARTS = ("=", "+", "-", "@", "\t", "\r")


def _as_text(cell: object) -> object:
    return f"'{cell}" if isinstance(cell, str) and cell.startswith(_FORMULA_STARTS) else cell


def write_tsv(path: Path, frame: pd.DataFrame) -> None:
    """Write `frame`, with an apostrophe before any text that a spreadsheet would compute."""
    texts = frame.select_dtypes(exclude=["number", "bool"]).columns
    safe = frame.assign(**{column: frame[column].map(_as_text) for column in texts})
    with replacing(path) as scratch:
        safe.to_csv(scratch, sep="\t", index=False, float_format="%.6f", lineterminator="\n")
