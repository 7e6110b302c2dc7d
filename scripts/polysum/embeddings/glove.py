"""GloVe (Pennington, Socher and Manning, 2014), by AdaGrad in threads that share the weights."""

import logging
from collections.abc import Mapping, Sequence
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path
from typing import Any

import numpy as np

from polysum.embeddings.adagrad import Floats, compile_descent
from polysum.embeddings.cooccurrence import count_pairs
from polysum.embeddings.corpus import Corpus
from polysum.embeddings.pairs import PAIR, read_pairs
from polysum.embeddings.store import Arrays
from polysum.errors import PolysumError
from polysum.progress import Progress

log = logging.getLogger(__name__)

_LANES = 16


def train_glove(corpus: Corpus, settings: Mapping[str, Any], threads: int, work: Path) -> Arrays:
    counts = count_pairs(corpus, settings, threads, work)
    if not any(path.stat().st_size for path in counts):
        raise PolysumError(f"{corpus.name}: no sentence holds two words that reach `min_count`")
    vectors, _ = fit_glove(counts, len(corpus.vocabulary), settings)
    return {"vectors": vectors.sum(axis=1)}


def fit_glove(
    counts: Sequence[Path], words: int, settings: Mapping[str, Any]
) -> tuple[Floats, Floats]:
    """Vectors and biases, by word and then as word or context. A thread takes each file."""
    dim = settings["dim"]
    width = -(-dim // _LANES) * _LANES  # Zeros fill the last SIMD register, and stay zero.
    vectors, biases = (
        np.zeros((words, 2, 2, width), np.float32),
        np.zeros((words, 2, 2), np.float32),
    )
    random = np.random.default_rng(settings["seed"])
    vectors[:, :, 0, :dim] = (random.random((words, 2, dim), np.float32) - 0.5) / dim
    vectors[:, :, 1] = biases[:, :, 1] = 1
    descend = compile_descent(width)
    constants = [np.float32(settings[name]) for name in ("rate", "x_max", "exponent")]
    total = sum(path.stat().st_size for path in counts) // PAIR.itemsize
    progress = Progress("Training glove", total * settings["epochs"])

    def train(path: Path) -> float:
        loss = 0.0
        for pairs in read_pairs(path):
            loss += descend(pairs, vectors.ravel(), biases.ravel(), *constants)
            progress.advance(len(pairs))
        return loss

    with ThreadPoolExecutor(len(counts)) as pool:
        for epoch in range(1, settings["epochs"] + 1):
            log.info("Epoch %d: loss %.5f a pair", epoch, sum(pool.map(train, counts)) / total)
    return vectors[:, :, 0, :dim], biases[:, :, 0]
