"""The per-event scores that the papers' tables and claims are computed from."""

from collections.abc import Collection, Sequence
from dataclasses import dataclass

import pandas as pd

from polysum.core import tables
from polysum.core.errors import PolysumError
from polysum.core.event_tables import load_references
from polysum.core.files import Files
from polysum.core.settings import Settings
from polysum.core.variants import split_seed
from polysum.evaluation.metrics.graphs import NAMES as GRAPH_METRICS
from polysum.evaluation.scores import score_summaries
from polysum.evaluation.settings import Scoring
from polysum.papers import design
from polysum.pipeline.config import Papers


class Reproduction(Settings):
    """The part of the config that the papers' tables depend on."""

    papers: Papers
    scoring: Scoring
    seed: int
    words: int = 250


@dataclass(frozen=True)
class Measurements:
    # Rows of `tables.SWEEP`, with `embedding` and `seed`: Table 3's cells, the same on the encoder,
    # and the sweep over dimensions, which also has `model` and `dim`.
    cells: pd.DataFrame
    encoder: pd.DataFrame
    dimensions: pd.DataFrame
    # Rows of `tables.SCORES`. The runs have a `seed`.
    runs: pd.DataFrame
    participants: pd.DataFrame


def load_measurements(
    files: Files, settings: Reproduction, left_out: Collection[str]
) -> Measurements:
    """`left_out` names the outside systems that are no participants."""
    references = load_references(files["references"])

    def scored(name: str, metrics: Sequence[str]) -> pd.DataFrame:
        rows = tables.read_rows(files.get(name, []), tables.SUMMARIES)
        rows = [
            r for r in rows if r["language"] in design.LANGUAGES and r["system"] not in left_out
        ]
        scoring = settings.scoring.model_copy(update={"metrics": list(metrics)})
        scores = score_summaries(rows, references, scoring)
        frame = pd.DataFrame(scores, columns=tables.SCORES.names)
        return frame.replace({"system": {f"^{design.PREFIX}": ""}}, regex=True)

    def seeded(frame: pd.DataFrame, column: str) -> pd.DataFrame:
        names = {name: split_seed(name) for name in frame[column].unique()}
        models = {name: model for name, (model, _) in names.items()}
        seeds = {name: settings.seed if own is None else own for name, (_, own) in names.items()}
        return frame.assign(**{"seed": frame[column].map(seeds), column: frame[column].map(models)})

    runs = scored("runs", GRAPH_METRICS)
    if runs.empty:
        raise PolysumError("`papers` needs references for events besides `papers.tuning_events`")
    sweeps = pd.concat(
        pd.DataFrame(tables.read_rows([path], tables.SWEEP)).assign(embedding=path.stem)
        for path in files["sweeps"]
    )
    sweeps = seeded(sweeps, "embedding")
    points = design.sweep_points(settings.papers.dimensions)
    sizes = pd.DataFrame.from_dict(points, orient="index", columns=["model", "dim"])
    return Measurements(
        cells=sweeps[sweeps["embedding"].isin(design.TABLE_MODELS)],
        encoder=sweeps[sweeps["embedding"] == design.ENCODER],
        dimensions=sweeps.join(sizes, on="embedding", how="inner"),
        runs=seeded(runs, "system"),
        participants=scored("participants", ["rouge2_recall", "rougeSU4_recall"]),
    )
