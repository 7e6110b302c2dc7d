"""The per-event scores that the papers' tables and claims are computed from."""

from collections.abc import Collection, Iterator, Sequence
from dataclasses import dataclass

import pandas as pd

from polysum.core import tables
from polysum.core.errors import PolysumError
from polysum.core.event_tables import load_references
from polysum.core.files import Files
from polysum.core.settings import Settings
from polysum.core.tables import Row
from polysum.evaluation.names import GRAPH_METRICS
from polysum.evaluation.scores import score_summaries
from polysum.evaluation.settings import Scoring
from polysum.methods import pool
from polysum.methods.common.cosine import ALPHAS, CosineSettings
from polysum.methods.common.tuning import sweep
from polysum.papers import design
from polysum.pipeline.config import Papers
from polysum.pipeline.summaries import Assignment, load_tasks


class Reproduction(Settings):
    """The part of the config that the papers' tables depend on."""

    papers: Papers
    scoring: Scoring
    seed: int
    words: int = 250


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
    files: Files, settings: Reproduction, left_out: Collection[str]
) -> Measurements:
    """`left_out` names the outside systems that are no participants."""
    references = load_references(files["references"])

    def scored(name: str, metrics: Sequence[str]) -> pd.DataFrame:
        rows = tables.read_rows(files.get(name, []), tables.SUMMARIES)
        rows = [
            r for r in rows if r["language"] in design.LANGUAGES and r["system"] not in left_out
        ]
        scoring = settings.scoring.model_copy(update={"metrics": metrics})
        scores = score_summaries(rows, references, scoring)
        frame = pd.DataFrame(scores, columns=tables.SCORES.names)
        return frame.replace({"system": {f"^{design.PREFIX}": ""}}, regex=True)

    runs = scored("runs", GRAPH_METRICS)
    if runs.empty:
        raise PolysumError("`papers` needs references for events besides `papers.tuning_events`")
    sweeps = pd.concat(
        pd.DataFrame(tables.read_rows([path], tables.SWEEP)).assign(embedding=path.stem)
        for path in files["sweeps"]
    )
    points = design.sweep_points(settings.papers.dimensions)
    sizes = pd.DataFrame.from_dict(points, orient="index", columns=["model", "dim"])
    return Measurements(
        cells=sweeps[sweeps["embedding"].isin(design.TABLE_MODELS)],
        dimensions=sweeps.join(sizes, on="embedding", how="inner"),
        runs=runs,
        participants=scored("participants", ["rouge2_recall", "rougeSU4_recall"]),
    )


_GRID = [CosineSettings(alpha=alpha, theta=design.THETA) for alpha in ALPHAS]
_METRICS = ["rouge2_recall", "rougeSU4_recall"]


def sweep_cells(embedding: str, files: Files, words: int, tokens: str) -> Iterator[Row]:
    for fusion, views in design.cells(embedding):
        own = {**files, "matrices": design.matrices_of(views, files["matrices"])}
        if fusion in design.AUTOENCODERS:
            own["autoencoder"] = [files["autoencoders"][0] / views / fusion]
        settings = CosineSettings.model_validate({"fusion": fusion})
        given = Assignment(
            settings=settings, languages=views.split("+"), views=[], words=words, seed=0
        )
        for task in load_tasks(own, given):
            if not task.references:
                continue
            cell = {"fusion": fusion, "views": views, "language": task.event.language}
            found = sweep(task, pool.select, _GRID, _METRICS, tokens)
            for alpha, scores in zip(ALPHAS, found, strict=True):
                yield {**cell, "event": task.event.name, "alpha": alpha, **scores}
