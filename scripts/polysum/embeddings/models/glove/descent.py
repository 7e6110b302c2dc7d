"""GloVe's AdaGrad steps, as Stanford's program takes them, in threads that share the weights."""

import logging
from collections.abc import Callable, Sequence
from concurrent.futures import ThreadPoolExecutor
from functools import cache
from pathlib import Path
from typing import Any

import numpy as np
from llvmlite import ir
from numba import njit, types
from numba.extending import intrinsic
from numpy.typing import NDArray

from polysum.core.progress import Progress
from polysum.embeddings.models.glove.pairs import PAIR, Pairs, read_pairs
from polysum.embeddings.models.glove.settings import GloveSettings

Floats = NDArray[np.float32]
_LINE = 16  # Floats in a line of the processor's cache.
_AHEAD = 4  # Weights are prefetched this many pairs ahead.


@intrinsic
def _prefetch(_: Any, array: Any, index: Any) -> Any:
    def generate(context: Any, builder: Any, signature: Any, arguments: Any) -> None:
        data = context.make_array(array)(context, builder, arguments[0]).data
        address = builder.bitcast(builder.gep(data, [arguments[1]]), ir.IntType(8).as_pointer())
        number = ir.IntType(32)
        kind = ir.FunctionType(ir.VoidType(), [address.type, number, number, number])
        prefetch = builder.module.declare_intrinsic("llvm.prefetch.p0", fnty=kind)
        builder.call(prefetch, [address, number(1), number(3), number(1)])

    return types.void(array, index), generate


@cache
def compile_descent(width: int) -> Callable[..., float]:
    """A pass over pairs, in both directions, that returns the sum of weighted squared errors.

    `vectors` and `biases` are flat. They hold for each word, first as a word and then as a
    context, its weights and then their sums of squared gradients.
    """
    # Unsigned, since numba tests each signed index for being negative, which prevents SIMD.
    size, one = np.uint64(width), np.uint64(1)

    @njit(nogil=True, fastmath=True, error_model="numpy")
    def descend(
        pairs: Pairs, vectors: Floats, biases: Floats, rate: Any, x_max: Any, exponent: Any
    ) -> float:
        loss = 0.0
        for at in range(len(pairs)):
            coming = pairs[min(at + _AHEAD, len(pairs) - 1)]
            for offset in range(0, 4 * width, _LINE):
                for row in coming["word"], coming["context"]:
                    _prefetch(vectors, row * 4 * width + offset)  # type: ignore[call-arg]
            first, second = pairs[at]["word"], pairs[at]["context"]
            count = np.float32(pairs[at]["count"])
            target, weight = np.log(count), min(count / x_max, np.float32(1)) ** exponent
            for _ in range(1 if first == second else 2):
                word_bias, context_bias = np.uint64(4 * first), np.uint64(4 * second + 2)
                word, context = word_bias * size, context_bias * size
                error = biases[word_bias] + biases[context_bias] - target
                for k in range(size):
                    error += vectors[word + k] * vectors[context + k]
                slope = weight * error
                loss += slope * error
                for k in range(size):
                    for_word = rate * slope * vectors[context + k]
                    for_context = rate * slope * vectors[word + k]
                    vectors[word + k] -= for_word / np.sqrt(vectors[word + size + k])
                    vectors[context + k] -= for_context / np.sqrt(vectors[context + size + k])
                    vectors[word + size + k] += for_word * for_word
                    vectors[context + size + k] += for_context * for_context
                for bias in word_bias, context_bias:
                    biases[bias] -= slope / np.sqrt(biases[bias + one])
                    biases[bias + one] += slope * slope
                first, second = second, first
        return loss

    return descend


log = logging.getLogger(__name__)

_LANES = 16


def fit_glove(
    counts: Sequence[Path], words: int, settings: GloveSettings, seed: int
) -> tuple[Floats, Floats]:
    """Return vectors and biases, indexed by word and role (word, context). A thread per file."""
    dim = settings.width
    width = -(-dim // _LANES) * _LANES  # Zeros pad each vector to whole SIMD registers.
    vectors, biases = (
        np.zeros((words, 2, 2, width), np.float32),
        np.zeros((words, 2, 2), np.float32),
    )
    random = np.random.default_rng(seed)
    vectors[:, :, 0, :dim] = (random.random((words, 2, dim), np.float32) - 0.5) / dim
    vectors[:, :, 1] = biases[:, :, 1] = 1
    descend = compile_descent(width)
    constants = np.array([settings.rate, settings.x_max, settings.exponent], np.float32)
    total = sum(path.stat().st_size for path in counts) // PAIR.itemsize
    progress = Progress("Training glove", total * settings.epochs)

    def train(path: Path) -> float:
        loss = 0.0
        for pairs in read_pairs(path):
            loss += descend(pairs, vectors.ravel(), biases.ravel(), *constants)
            progress.advance(len(pairs))
        return loss

    with ThreadPoolExecutor(len(counts)) as pool:
        for epoch in range(1, settings.epochs + 1):
            log.info("Epoch %d: loss %.5f a pair", epoch, sum(pool.map(train, counts)) / total)
    return vectors[:, :, 0, :dim], biases[:, :, 0]
