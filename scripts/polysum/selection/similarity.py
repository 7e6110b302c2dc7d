"""The papers' selectors: `pool` and `serial`, both by cosine with the query and the title."""

from collections.abc import Callable, Mapping
from typing import Any

import numpy as np
from numpy.typing import NDArray

from polysum.selection.draft import Draft
from polysum.selection.headings import find_headings
from polysum.task import Pick, Task

# Keeps the last bits of a matrix product, which differ between machines, from breaking ties.
_DIGITS = 9


def unit(vectors: NDArray[np.floating[Any]]) -> NDArray[np.float64]:
    """Rows of length 1. A row of zeros stays, and so has a cosine of 0 with everything."""
    exact = vectors.astype(np.float64)
    lengths = np.linalg.norm(exact, axis=-1, keepdims=True)
    return exact / np.where(lengths > 0, lengths, 1)


def pool(task: Task, settings: Mapping[str, Any]) -> list[Pick]:
    """One ranking of all the event's sentences, taken from the top."""
    ranking, admit, draft = _prepare(task, settings)
    for index in ranking:
        admit(index)
    return _by_date_then_score(task, draft.picks)


def serial(task: Task, settings: Mapping[str, Any]) -> list[Pick]:
    """The articles, in date order and round after round, each give their best sentence."""
    ranking, admit, draft = _prepare(task, settings)
    ranked: dict[str, list[int]] = {article.name: [] for article in task.event.articles}
    for index in ranking:
        ranked[task.event.sentences[index].article].append(index)
    queues = [iter(indices) for indices in ranked.values()]
    while queues:
        queues = [queue for queue in queues if any(map(admit, queue))]
    return _by_date_then_score(task, draft.picks)


def _prepare(
    task: Task, settings: Mapping[str, Any]
) -> tuple[list[int], Callable[[int], bool], Draft]:
    """The sentences from best to worst, and a function that adds one to the draft if it may."""
    assert task.vectors is not None
    vectors, alpha = unit(task.vectors.sentences), settings["alpha"]
    to_query = vectors @ unit(task.vectors.query)
    to_title = (vectors * unit(task.vectors.titles)).sum(axis=1)
    scores = (alpha * to_query + (1 - alpha) * to_title).round(_DIGITS)
    draft = Draft(task.budget)
    barred = np.array(find_headings(task.event), bool)

    def admit(index: int) -> bool:
        if barred[index] or not draft.offer(task.event.sentences[index], float(scores[index])):
            return False
        barred[(vectors @ vectors[index]).round(_DIGITS) >= settings["theta"]] = True
        return True

    return np.argsort(-scores, kind="stable").tolist(), admit, draft


def _by_date_then_score(task: Task, picks: list[Pick]) -> list[Pick]:
    days: dict[object, int] = {}
    order = {a.name: days.setdefault(a.date or a.name, len(days)) for a in task.event.articles}
    return sorted(picks, key=lambda pick: (order[pick.sentence.article], -pick.score))
