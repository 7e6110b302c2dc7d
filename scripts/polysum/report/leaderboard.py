"""leaderboard.tsv, read back for the page."""

import json
from collections.abc import Collection
from pathlib import Path

import pandas as pd

from polysum.tables import Row

_NAMES = ["system", "baseline"]


def read_leaderboard(path: Path, systems: Collection[str]) -> list[Row]:
    # Only an empty cell is missing: a system may be named `NA`, `null` or `2015`.
    frame = pd.read_csv(
        path, sep="\t", dtype=dict.fromkeys(_NAMES, str), keep_default_na=False, na_values=[""]
    )
    rows: list[Row] = json.loads(frame.to_json(orient="records"))
    for row in rows:
        for column in _NAMES:
            # The table guards a name such as `=best` from spreadsheets with an apostrophe.
            if row[column] and row[column] not in systems:
                row[column] = row[column].removeprefix("'")
    return rows
