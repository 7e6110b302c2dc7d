"""GloVe's training beside bicleaner-ai-glove, on the same counts, compilation included.

Give the Python of an environment that has bicleaner-ai-glove, if this one lacks it.
"""

import argparse
import subprocess
import sys
from pathlib import Path
from tempfile import TemporaryDirectory
from time import perf_counter

import numpy as np

from polysum.core.settings import Source
from polysum.corpora.sharding import write_shards
from polysum.embeddings.corpus import scan_corpus
from polysum.embeddings.interface import Training
from polysum.embeddings.models.glove.cooccurrence import count_pairs
from polysum.embeddings.models.glove.descent import fit_glove
from polysum.embeddings.models.glove.pairs import PAIR
from tests.embeddings.settings import settings_of
from tests.places import SHARED

THREADS = 2
PEER = """
import sys, time, glove, numpy, scipy.sparse
path, words, dim, epochs, threads = sys.argv[1], *map(int, sys.argv[2:])
cells = numpy.load(path)
matrix = scipy.sparse.coo_matrix((cells["count"], (cells["word"], cells["context"])), (words,) * 2)
matrix.row, matrix.col, matrix.data = matrix.row.copy(), matrix.col.copy(), matrix.data.copy()
model, start = glove.Glove(dim, random_state=0), time.perf_counter()
model.fit(matrix, epochs, threads)
print(time.perf_counter() - start)
numpy.savez(path + ".npz", vectors=model.word_vectors, biases=model.word_biases)
"""


def both_directions(pairs):
    mirrored = pairs[pairs["word"] != pairs["context"]]
    mirrored["word"], mirrored["context"] = mirrored["context"].copy(), mirrored["word"].copy()
    return np.concatenate([pairs, mirrored])


def loss(cells, vectors, biases, settings):
    """The paper's weighted squared error, as a mean over the cells."""
    total = 0
    for part in np.array_split(cells, 100):
        word, context, count = part["word"], part["context"], part["count"]
        products = np.einsum("ij,ij->i", vectors[word, 0], vectors[context, 1])
        errors = products + biases[word, 0] + biases[context, 1] - np.log(count)
        total += np.minimum(count / settings.x_max, 1) ** settings.exponent @ errors**2
    return total / len(cells)


def fit_peer(python, cells, words, settings, scratch):
    path = scratch / "cells.npy"
    np.save(path, cells)
    numbers = map(str, (words, settings.dim, settings.epochs, THREADS))
    seconds = float(subprocess.check_output([python, "-c", PEER, path, *numbers]))
    # The peer has one vector and one bias for a word in both of its roles.
    with np.load(f"{path}.npz") as saved:
        return seconds, *(np.stack([saved[name]] * 2, axis=1) for name in ("vectors", "biases"))


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("python", nargs="?", default=sys.executable)
    parser.add_argument("--sentences", type=int, default=20_000)
    options = parser.parse_args()
    settings = settings_of("glove", max_sentences=options.sentences)
    with TemporaryDirectory() as name:
        scratch = Path(name)
        write_shards(
            Source(path=str(SHARED / "data/wmt/newscrawl.en.gz")), scratch / "shards", "en", 64
        )
        corpus = scan_corpus([scratch / "shards"], settings, "news")
        words = len(corpus.vocabulary)
        counts = count_pairs(Training(corpus, 0, THREADS, scratch), settings)
        pairs = np.concatenate([np.fromfile(path, PAIR) for path in counts])
        cells = both_directions(pairs)
        print(f"{corpus.words:,} words, {words:,} in the vocabulary, {len(cells):,} cells")
        start = perf_counter()
        weights = fit_glove(counts, words, settings, seed=0)
        ours = perf_counter() - start
        print(f"polysum: {ours:.1f} s, loss {loss(cells, *weights, settings):.5f}")
        for label, given in ("the same cells", cells), ("one triangle of them", pairs):
            seconds, *weights = fit_peer(options.python, given, words, settings, scratch)
            print(
                f"bicleaner-ai-glove on {label}: {seconds:.1f} s ({seconds / ours:.1f} times), "
                f"loss {loss(cells, *weights, settings):.5f}"
            )


if __name__ == "__main__":
    main()
