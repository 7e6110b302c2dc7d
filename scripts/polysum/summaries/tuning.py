"""Choosing alpha and theta by ROUGE-2, on events other than the one that is scored."""

from collections import defaultdict
from collections.abc import Iterator, Sequence
from dataclasses import replace
from functools import cache
from itertools import product

import numpy as np

from polysum.errors import PolysumError
from polysum.metrics.scorer import Scorer
from polysum.tables import Row
from polysum.task import Selector, Task

ALPHAS = [step / 4 for step in range(-4, 9)]
THETAS = [0.7, 0.8, 0.85, 0.9, 0.95, 1.0]
_GRID = [{"alpha": alpha, "theta": theta} for alpha, theta in product(ALPHAS, THETAS)]


def sweep(
    task: Task, select: Selector, grid: Sequence[Row], metrics: Sequence[str], tokens: str
) -> list[dict[str, float]]:
    """The scores of the task's summary at each point of `grid`."""
    score = cache(Scorer(task.references, tokens=tokens, metrics=metrics).score)
    blind = replace(task, references=())
    return [score("\n".join(p.sentence.text for p in select(blind, point))) for point in grid]


def tune(
    tasks: Sequence[Task], select: Selector, choice: str | Sequence[str], languages: Sequence[str]
) -> Iterator[Row]:
    """Rows of `tables.TUNING`. `choice` is `leave-one-event-out`, or the tuning events."""
    held_out = isinstance(choice, str)
    scores: dict[str, dict[str, list[int]]] = defaultdict(dict)
    for task in tasks:
        if task.references and (held_out or task.event.name in choice):
            found = sweep(task, select, _GRID, ["rouge2_recall"], "unicode")
            # Whole numbers, so that taking an event out of a sum leaves no trace of it.
            whole = [round(point["rouge2_recall"] * 1e9) for point in found]
            scores[task.event.language][task.event.name] = whole
    for language in languages:
        if len(scores[language]) < (needed := 2 if held_out else 1):
            raise PolysumError(
                f"`tune: {choice}` needs {needed} or more events with references in {language}, "
                f"and has {len(scores[language])}"
            )
        total = np.sum(list(scores[language].values()), axis=0)
        yield {"language": language, "event": None, **_GRID[total.argmax()], "scored": True}
        for event in scores[language] if held_out else choice:
            others = total - scores[language][event] if held_out else total
            best = _GRID[others.argmax()]
            yield {"language": language, "event": event, **best, "scored": held_out}
