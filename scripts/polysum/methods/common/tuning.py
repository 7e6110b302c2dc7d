"""Choosing a method's settings by ROUGE-2, on events other than the one that is scored."""

from collections import defaultdict
from collections.abc import Iterator, Sequence
from dataclasses import replace
from functools import cache
from itertools import product
from numbers import Real
from pathlib import Path
from typing import Any

import numpy as np
import pyarrow as pa

from polysum.core import tables
from polysum.core.errors import TooFewEventsError
from polysum.core.tables import Row
from polysum.core.task import Task
from polysum.evaluation.scorer import Scorer
from polysum.methods.common.duplicates import duplicate_groups, warn_of_duplicates
from polysum.methods.common.interface import Grid, Method, MethodSettings, Tuned


def sweep(
    task: Task, select: Method, grid: Sequence[MethodSettings], metrics: Sequence[str], tokens: str
) -> list[dict[str, float]]:
    """The scores of the task's summary at each point of `grid`."""
    score = cache(Scorer(task.references, tokens=tokens, metrics=metrics).score)
    given = task if select.references else replace(task, references=())
    return [score(str(select(given, point))) for point in grid]


def tune(
    tasks: Sequence[Task], select: Method, settings: Tuned, languages: Sequence[str]
) -> Iterator[Row]:
    """The values of `GRID` that are chosen, as rows for `write_choices`."""
    choice, axes = settings.tune or [], settings.GRID
    points = [dict(zip(axes, values, strict=True)) for values in product(*axes.values())]
    grid = [settings.model_copy(update=point) for point in points]
    held_out = isinstance(choice, str)
    scores: dict[str, dict[str, list[int]]] = defaultdict(dict)
    for task in tasks:
        if task.references and (held_out or task.event.name in choice):
            found = sweep(task, select, grid, ["rouge2_recall"], "unicode")
            # Whole numbers, so that taking an event out of a sum leaves no trace of it.
            whole = [round(point["rouge2_recall"] * 1e9) for point in found]
            scores[task.event.language][task.event.name] = whole
    duplicates = duplicate_groups(task.event for task in tasks if task.references)
    warn_of_duplicates(duplicates.values() if held_out else ())
    for language in languages:
        if (count := len({duplicates[event] for event in scores[language]})) < (
            needed := 2 if held_out else 1
        ):
            raise TooFewEventsError(
                f"`tune: {choice}` needs {needed} or more events with references in {language}, "
                f"and has {count}."
            )
        total = np.sum(list(scores[language].values()), axis=0)
        yield {"language": language, "event": None, **points[total.argmax()], "scored": True}
        for event in scores[language] if held_out else choice:
            own = duplicates[event] & scores[language].keys() if held_out else ()
            others = total - np.sum([scores[language][name] for name in own], axis=0, dtype=int)
            best = points[others.argmax()]
            yield {"language": language, "event": event, **best, "scored": held_out}


def write_choices(path: Path, grid: Grid, rows: Sequence[Row]) -> None:
    stored = (row | {name: _stored(row[name], grid[name]) for name in grid} for row in rows)
    tables.write_rows(path, _schema(grid), stored)


def read_choices(paths: Sequence[Path], grid: Grid) -> list[Row]:
    """Each setting comes back as the grid's own value, and so with its type."""
    own = {name: {_stored(value, axis): value for value in axis} for name, axis in grid.items()}
    rows = tables.read_rows(paths, _schema(grid))
    return [row | {name: own[name][row[name]] for name in grid} for row in rows]


def _schema(grid: Grid) -> pa.Schema:
    return tables.tuning_schema(grid, [name for name in grid if not _is_numeric(grid[name])])


def _is_numeric(axis: Sequence[object]) -> bool:
    return all(isinstance(value, Real) for value in axis)


def _stored(value: Any, axis: Sequence[object]) -> float | str:
    return float(value) if _is_numeric(axis) else repr(value)
