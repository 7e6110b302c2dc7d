"""`centroid`: a baseline on tf-idf vectors (Radev et al., 2004)."""

import numpy as np

from polysum.methods import Pick, Task, method
from polysum.methods.common.tfidf import sentence_vectors, take_best


@method()
def select(task: Task) -> list[Pick]:
    """The sentences nearest to the event's mean tf-idf vector."""
    vectors = sentence_vectors(task.event)
    centroid = vectors.sum(axis=0)
    return take_best(task, vectors @ centroid / (np.linalg.norm(centroid) or 1), vectors)
