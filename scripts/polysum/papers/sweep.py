"""Scores each of an embedding's cells at every value of alpha."""

from collections.abc import Iterator
from dataclasses import replace

from polysum.core.event_tables import load_events
from polysum.core.files import Files
from polysum.core.tables import Row
from polysum.fusion.fusing import load_fusion, load_vectors
from polysum.methods import MethodSettings, pool
from polysum.methods.common.cosine import ALPHAS, CosineSettings
from polysum.methods.common.tuning import sweep
from polysum.papers import design
from polysum.pipeline.summaries import Assignment, load_tasks

_GRID = [CosineSettings(alpha=alpha, theta=design.THETA) for alpha in ALPHAS]
_METRICS = ["rouge2_recall", "rougeSU4_recall"]


def sweep_cells(run: str, files: Files, words: int, tokens: str) -> Iterator[Row]:
    given = Assignment(
        settings=MethodSettings(), languages=design.LANGUAGES, views=[], words=words, seed=0
    )
    tasks = [task for task in load_tasks(files, given) if task.references]
    events = load_events(files["articles"], files["sentences"])
    for fusion, views in design.cells(run):
        is_fitted = fusion in design.AUTOENCODERS
        fuse = load_fusion(fusion, files["autoencoders"][0] / views / fusion if is_fitted else None)
        vectors = load_vectors(files["matrices"], fuse, events, views.split("+"))
        for task in tasks:
            name, language = key = task.event.name, task.event.language
            if key not in vectors:
                continue
            cell = {"fusion": fusion, "views": views, "language": language, "event": name}
            found = sweep(replace(task, vectors=vectors[key]), pool.select, _GRID, _METRICS, tokens)
            for alpha, scores in zip(ALPHAS, found, strict=True):
                yield {**cell, "alpha": alpha, **scores}
