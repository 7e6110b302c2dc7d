"""The per-event scores that the papers' tables and claims are computed from."""

from collections.abc import Collection, Mapping, Sequence
from dataclasses import dataclass
from pathlib import Path
from typing import Any

import pandas as pd

from polysum import tables
from polysum.errors import PolysumError
from polysum.metrics.names import GRAPH_METRICS
from polysum.papers import design
from polysum.scoring.scores import score_summaries
from polysum.stored import load_references


@dataclass(frozen=True)
class Measurements:
    # Rows of `tables.SWEEP`, with `embedding`: Table 3's cells, and the sweep over dimensions,
    # which also has `model` and `dim`.
    cells: pd.DataFrame
    dimensions: pd.DataFrame
    # Rows of `tables.SCORES`.
    runs: pd.DataFrame
    participants: pd.DataFrame


def load_measurements(
    files: Mapping[str, Sequence[Path]], settings: Mapping[str, Any], left_out: Collection[str]
) -> Measurements:
    """`left_out` names the outside systems that are no participants."""
    references = load_references(files["references"])

    def scored(name: str, metrics: Sequence[str]) -> pd.DataFrame:
        rows = tables.read_rows(files.get(name, []), tables.SUMMARIES)
        rows = [
            r for r in rows if r["language"] in design.LANGUAGES and r["system"] not in left_out
        ]
        scores = score_summaries(rows, references, settings["scoring"] | {"metrics": metrics})
        frame = pd.DataFrame(scores, columns=tables.SCORES.names)
        return frame.replace({"system": {f"^{design.PREFIX}": ""}}, regex=True)

    runs = scored("runs", GRAPH_METRICS)
    if runs.empty:
        raise PolysumError("`papers` needs references for events besides `papers.tuning_events`")
    sweeps = pd.concat(
        pd.DataFrame(tables.read_rows([path], tables.SWEEP)).assign(embedding=path.stem)
        for path in files["sweeps"]
    )
    points = design.sweep_points(settings["papers"])
    sizes = pd.DataFrame.from_dict(points, orient="index", columns=["model", "dim"])
    return Measurements(
        cells=sweeps[sweeps["embedding"].isin(design.TABLE_MODELS)],
        dimensions=sweeps.join(sizes, on="embedding", how="inner"),
        runs=runs,
        participants=scored("participants", ["rouge2_recall", "rougeSU4_recall"]),
    )
