"""Scoring `pool` over the 13 values of alpha, for each fusion and set of views."""

from collections.abc import Iterator, Mapping, Sequence
from pathlib import Path
from typing import Any

from polysum.papers import design
from polysum.selection.similarity import pool
from polysum.summaries.tasks import load_tasks
from polysum.summaries.tuning import ALPHAS, sweep
from polysum.tables import Row

_GRID = [{"alpha": alpha, "theta": design.THETA} for alpha in ALPHAS]
_METRICS = ["rouge2_recall", "rougeSU4_recall"]


def sweep_cells(
    embedding: str, files: Mapping[str, Sequence[Path]], settings: Mapping[str, Any]
) -> Iterator[Row]:
    for fusion, views in design.cells(embedding):
        own = {**files, "matrices": design.matrices_of(views, files["matrices"])}
        if fusion in design.AUTOENCODERS:
            own["autoencoder"] = [files["autoencoders"][0] / views / fusion]
        for task in load_tasks(own, {**settings, "fusion": fusion, "languages": views.split("+")}):
            if not task.references:
                continue
            cell = {"fusion": fusion, "views": views, "language": task.event.language}
            found = sweep(task, pool, _GRID, _METRICS, settings["tokens"])
            for alpha, scores in zip(ALPHAS, found, strict=True):
                yield {**cell, "event": task.event.name, "alpha": alpha, **scores}
