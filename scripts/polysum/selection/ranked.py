"""From one score a sentence to a summary, as the tf-idf baselines share it."""

import numpy as np
from numpy.typing import NDArray
from scipy import sparse

from polysum.selection.draft import Draft, in_source_order
from polysum.selection.headings import find_headings
from polysum.task import Pick, Task

# A sentence whose cosine with a chosen one reaches this is passed over.
REPEAT = 0.5


def take_best(task: Task, scores: NDArray[np.float64], vectors: sparse.csr_array) -> list[Pick]:
    draft = Draft(task.budget)
    # Rounded, so that the last bits of a sum, which vary by machine, break no tie.
    scores = scores.round(9)
    barred = np.array(find_headings(task.event), bool)
    for index in np.argsort(-scores, kind="stable"):
        if not barred[index] and draft.offer(task.event.sentences[index], float(scores[index])):
            barred |= (vectors @ vectors[[index]].toarray()[0]).round(9) >= REPEAT
    return in_source_order(task.event, draft.picks)
