"""`centroid`: the sentences nearest to the event's mean tf-idf vector."""

from collections.abc import Mapping
from typing import Any

import numpy as np

from polysum.selection.ranked import take_best
from polysum.selection.tfidf import sentence_vectors
from polysum.task import Pick, Task


def select(task: Task, settings: Mapping[str, Any]) -> list[Pick]:
    vectors = sentence_vectors(task.event)
    centroid = vectors.sum(axis=0)
    return take_best(task, vectors @ centroid / (np.linalg.norm(centroid) or 1), vectors)
