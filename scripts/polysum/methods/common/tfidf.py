"""Tf-idf vectors, for the baselines that need no embedding."""

from collections import Counter

import numpy as np
from numpy.typing import NDArray
from scipy import sparse

from polysum.core.records import Event
from polysum.core.summary import Pick
from polysum.core.task import Task
from polysum.methods.common.draft import Draft, in_source_order
from polysum.methods.common.headings import find_headings
from polysum.text.lexicon import stems, stop_words
from polysum.text.tokens import words


def sentence_vectors(event: Event) -> sparse.csr_array:
    """A unit row a sentence, over stems without stop words; idf is counted over sentences."""
    stop = stop_words(event.language)
    terms: dict[str, int] = {}
    rows, columns, counts = [], [], []
    for row, sentence in enumerate(event.sentences):
        content = [word for word in words(sentence.text, event.language) if word not in stop]
        for term, count in Counter(stems(content, event.language)).items():
            rows.append(row)
            columns.append(terms.setdefault(term, len(terms)))
            counts.append(count)
    size = len(event.sentences)
    at = np.array(rows, dtype=int), np.array(columns, dtype=int)
    values = counts * np.log(1 + size / np.bincount(at[1]))[at[1]]
    values /= np.sqrt(np.bincount(at[0], values**2))[at[0]]
    return sparse.csr_array((values, at), shape=(size, len(terms)))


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
