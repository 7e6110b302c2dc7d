"""GloVe (Pennington, Socher and Manning, 2014), by AdaGrad in threads that share the weights."""

import logging
from collections.abc import Callable, Mapping, Sequence
from concurrent.futures import ThreadPoolExecutor
from functools import cache
from pathlib import Path
from typing import Any

import numpy as np
from numba import njit
from numpy.typing import NDArray

from polysum.embeddings.cooccurrence import count_pairs
from polysum.embeddings.corpus import Corpus
from polysum.embeddings.pairs import PAIR, Pairs, read_pairs
from polysum.embeddings.store import Arrays
from polysum.errors import PolysumError
from polysum.progress import Progress

log = logging.getLogger(__name__)

Floats = NDArray[np.float32]
_LANES = 8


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
    # A row holds a vector, zeros up to whole SIMD registers, and last the bias.
    width = (dim // _LANES + 1) * _LANES
    # By word; as word or context; the weights, or their sums of squared gradients.
    state = np.zeros((words, 2, 2, width), np.float32)
    random = np.random.default_rng(settings["seed"])
    state[:, :, 0, :dim] = (random.random((words, 2, dim), np.float32) - 0.5) / dim
    state[:, :, 1] = 1
    descend = _compile(width)
    constants = [np.float32(settings[name]) for name in ("rate", "x_max", "exponent")]
    total = sum(path.stat().st_size for path in counts) // PAIR.itemsize
    progress = Progress("Training glove", total * settings["epochs"])

    def train(path: Path) -> float:
        loss = 0.0
        for pairs in read_pairs(path):
            loss += descend(pairs, state.reshape(-1), *constants)
            progress.advance(len(pairs))
        return loss

    with ThreadPoolExecutor(len(counts)) as pool:
        for epoch in range(1, settings["epochs"] + 1):
            log.info("Epoch %d: loss %.5f a pair", epoch, sum(pool.map(train, counts)) / total)
    return state[:, :, 0, :dim], state[:, :, 0, -1]


@cache
def _compile(width: int) -> Callable[..., float]:
    """With the width as a constant, the inner loops become straight SIMD code."""
    bias = width - 1

    @njit(fastmath=True, error_model="numpy", inline="always")
    def update(word: Floats, context: Floats, target: Any, weight: Any, rate: Any) -> Any:
        word_bias, context_bias = word[bias], context[bias]
        word[bias] = context[bias] = 0
        error = word_bias + context_bias - target
        for at in range(width):
            error += word[at] * context[at]
        slope = weight * error
        step = slope * rate
        for at in range(width):
            for_word, for_context = step * context[at], step * word[at]
            word[at] -= for_word / np.sqrt(word[width + at])
            context[at] -= for_context / np.sqrt(context[width + at])
            word[width + at] += for_word * for_word
            context[width + at] += for_context * for_context
        word[bias] = word_bias - step / np.sqrt(word[width + bias])
        context[bias] = context_bias - step / np.sqrt(context[width + bias])
        word[width + bias] += step * step
        context[width + bias] += step * step
        return slope * error

    @njit(nogil=True, fastmath=True, error_model="numpy")
    def descend(pairs: Pairs, state: Floats, rate: Any, x_max: Any, exponent: Any) -> float:
        rows = state.reshape(-1, 2, 2 * width)
        loss = 0.0
        for pair in pairs:
            one, other, count = pair["word"], pair["context"], np.float32(pair["count"])
            target, weight = np.log(count), min(count / x_max, np.float32(1)) ** exponent
            loss += update(rows[one, 0], rows[other, 1], target, weight, rate)
            if one != other:
                loss += update(rows[other, 0], rows[one, 1], target, weight, rate)
        return loss / 2

    return descend
