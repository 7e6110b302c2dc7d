"""Tf-idf vectors, for the baselines that need no embedding."""

from collections import Counter

import numpy as np
from scipy import sparse

from polysum.documents import Event
from polysum.text.stems import stems
from polysum.text.stopwords import stop_words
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
