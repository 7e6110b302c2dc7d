"""`lexrank`: PageRank on the graph of similar sentences (Erkan and Radev, 2004)."""

from collections.abc import Mapping
from typing import Any

import numpy as np

from polysum.selection.ranked import take_best
from polysum.selection.tfidf import sentence_vectors
from polysum.task import Pick, Task

# Sentences are linked where their cosine is above this.
THRESHOLD = 0.1
DAMPING = 0.85
# The error shrinks by DAMPING a step, to below 1e-10.
STEPS = 150


def select(task: Task, settings: Mapping[str, Any]) -> list[Pick]:
    vectors = sentence_vectors(task.event)
    links = (vectors @ vectors.T > THRESHOLD).astype(float)
    degrees = np.maximum(links.sum(axis=1), 1)
    ranks = np.ones(len(degrees))
    for _ in range(STEPS):
        ranks = 1 - DAMPING + DAMPING * (links @ (ranks / degrees))
    return take_best(task, ranks, vectors)
