"""The leaderboard for the page: its rows, and the tables that a reader copies."""

import json
from collections.abc import Collection, Iterator
from pathlib import Path

import pandas as pd

from polysum.core.tables import Row
from polysum.evaluation import paper_tables
from polysum.evaluation.settings import Scoring
from polysum.report.grids import axes_of

_NAMES = ["system", "baseline"]


def read_leaderboard(folder: Path | None, systems: Collection[str], scoring: Scoring) -> Row:
    if folder is None:
        return {"rows": [], "missing": {}, "grids": [], "tables": [], "metrics": {}}
    board, tests = (
        read_table(folder / f"{n}.tsv", systems) for n in ("leaderboard", "comparisons")
    )
    tables = _tables(board.fillna({"note": ""}), tests, scoring)
    known = scoring.common.values
    # As the papers' tables do. JavaScript would round a half the other way.
    board["length"] = board["length"].round()
    missing = board[board["events"] == 0]
    return {
        "rows": json.loads(board.drop(missing.index).to_json(orient="records")),
        "missing": dict(zip(missing["system"], missing["note"], strict=True)),
        "grids": [vars(axis) for axis in axes_of(board.drop(missing.index)["system"])],
        "tables": list(tables),
        "metrics": {name: vars(known[name]) for name in board["metric"].unique()},
    }


def read_table(path: Path, systems: Collection[str] = ()) -> pd.DataFrame:
    # Only an empty cell is missing: a system may be named `NA`, `null` or `2015`.
    texts = dict.fromkeys([*_NAMES, "note"], str)
    frame = pd.read_csv(path, sep="\t", dtype=texts, keep_default_na=False, na_values=[""])
    # The table guards a name such as `=best` from spreadsheets with an apostrophe.
    guarded = {f"'{name}": name for name in systems if f"'{name}" not in systems}
    return frame.replace(dict.fromkeys(_NAMES, guarded))


def _tables(board: pd.DataFrame, comparisons: pd.DataFrame, scoring: Scoring) -> Iterator[Row]:
    """For each language the paper's table, and others for the metrics that it lacks."""
    metrics = list(board["metric"].unique())
    usual = [name for name in paper_tables.columns_of(scoring) if name in metrics]
    measures = dict.fromkeys(name.partition("_")[2] for name in metrics if name not in usual)
    others = ([name for name in metrics if name.partition("_")[2] == own] for own in measures)
    for columns in filter(None, [usual, *others]):
        settings = scoring.model_copy(update={"table": columns})
        for language, rows in board.groupby("language"):
            yield {
                "language": language,
                "metrics": columns,
                "LaTeX": paper_tables.latex(rows, comparisons, settings),
                "Markdown": paper_tables.markdown(rows, comparisons, settings),
            }
