"""`lexrank`: a baseline on tf-idf vectors (Erkan and Radev, 2004)."""

import numpy as np

from polysum.methods import Pick, Task, method
from polysum.methods.common.tfidf import sentence_vectors, take_best

# Sentences are linked where their cosine is above this.
THRESHOLD = 0.1
DAMPING = 0.85
# The error shrinks by DAMPING a step, to below 1e-10.
STEPS = 150


@method()
def select(task: Task) -> list[Pick]:
    """The sentences of highest PageRank in the graph of similar sentences."""
    vectors = sentence_vectors(task.event)
    links = (vectors @ vectors.T > THRESHOLD).astype(float)
    degrees = np.maximum(links.sum(axis=1), 1)
    ranks = np.ones(len(degrees))
    for _ in range(STEPS):
        ranks = 1 - DAMPING + DAMPING * (links @ (ranks / degrees))
    return take_best(task, ranks, vectors)
