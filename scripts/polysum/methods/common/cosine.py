"""What `pool` and `serial` share: a ranking by cosine with the query and the title."""

from typing import Any, ClassVar

import numpy as np
from numpy.typing import NDArray
from pydantic import Field

from polysum.core.summary import Pick
from polysum.core.task import Task
from polysum.methods.common.draft import Draft
from polysum.methods.common.headings import find_headings
from polysum.methods.common.interface import Tuned, WithVectors

# Keeps the last bits of a matrix product, which differ between machines, from breaking ties.
_DIGITS = 9
ALPHAS = [step / 4 for step in range(-4, 9)]


class CosineSettings(Tuned, WithVectors):
    GRID: ClassVar = {"alpha": ALPHAS, "theta": [0.7, 0.8, 0.85, 0.9, 0.95, 1.0]}
    alpha: float = Field(0.5, description="The weight of the query, against that of the title.")
    theta: float = Field(
        0.9, ge=-1, le=1, description="A sentence is left out at this cosine with a chosen one."
    )


def unit(vectors: NDArray[np.floating[Any]]) -> NDArray[np.float64]:
    """Rows of length 1. A row of zeros stays, and so has a cosine of 0 with everything."""
    exact = vectors.astype(np.float64)
    lengths = np.linalg.norm(exact, axis=-1, keepdims=True)
    return exact / np.where(lengths > 0, lengths, 1)


class Ranking:
    def __init__(self, task: Task, settings: CosineSettings) -> None:
        assert task.vectors is not None
        self._event, self._theta, self._draft = task.event, settings.theta, Draft(task.budget)
        self._vectors = vectors = unit(task.vectors.sentences)
        to_query = vectors @ unit(task.vectors.query)
        to_title = (vectors * unit(task.vectors.titles)).sum(axis=1)
        self._scores = (settings.alpha * to_query + (1 - settings.alpha) * to_title).round(_DIGITS)
        self._barred = np.array(find_headings(task.event), bool)
        self.best_first: list[int] = np.argsort(-self._scores, kind="stable").tolist()

    def admit(self, index: int) -> bool:
        """Add a sentence to the summary if it may be, and say whether it was."""
        sentence, score = self._event.sentences[index], float(self._scores[index])
        if self._barred[index] or not self._draft.offer(sentence, score):
            return False
        self._barred |= (self._vectors @ self._vectors[index]).round(_DIGITS) >= self._theta
        return True

    def by_date_then_score(self) -> list[Pick]:
        days: dict[object, int] = {}
        order = {a.name: days.setdefault(a.date or a.name, len(days)) for a in self._event.articles}
        return sorted(self._draft.picks, key=lambda p: (order[p.sentence.article], -p.score))
