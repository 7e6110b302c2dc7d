"""Infers a text's paragraph vector by gradient descent, with the trained weights held fixed.

gensim's `infer_vector` needs a pickled model and starts from a salted hash of the text, so its
results differ between processes. This starts from zero. The sigmoid table and the random draws
are those of word2vec as gensim trains it; changing them would change a stored model's vectors.
"""

from pathlib import Path
from typing import Any, NamedTuple

import numpy as np
from numba import njit
from numpy.typing import NDArray

from polysum.embeddings.models.doc2vec.settings import ParagraphSettings
from polysum.embeddings.store import LONGEST_SENTENCE, map_array

Floats = NDArray[np.float32]
Rows = NDArray[np.int64]

_LAST_RATE = 0.0001
# The sigmoid is tabulated from -6 to 6. A node with a score outside that range is skipped.
_LIMIT, _STEPS_PER_UNIT = 6, 83
_POSITIONS = (np.arange(1000, dtype=np.float32) / 1000).astype(float)
_ODDS = np.exp((2 * _POSITIONS - 1) * _LIMIT).astype(np.float32).astype(float)
_SIGMOID = (_ODDS / (_ODDS + 1)).astype(np.float32)


class Tree(NamedTuple):
    """The hierarchical softmax. Word `w` has the path `path_starts[w] : path_starts[w + 1]`."""

    nodes: Floats
    path_starts: NDArray[Any]
    path_nodes: NDArray[Any]
    path_turns: NDArray[Any]


class Inference:
    def __init__(self, folder: Path, settings: ParagraphSettings, seed: int) -> None:
        self._settings, self._seed, self._is_dm = settings, seed, settings.model == "dm"
        self._tree = Tree(*(map_array(folder, name) for name in Tree._fields))
        self._keep = map_array(folder, "keep")
        # dbow stores no word vectors, and reads none: its context is always empty.
        self._words = map_array(folder, "vectors") if self._is_dm else self._tree.nodes[:0]
        last = min(settings.rate, _LAST_RATE)
        self._rates = np.linspace(settings.rate, last, settings.infer_epochs).astype(np.float32)

    def __call__(self, rows: list[int]) -> Floats:
        settings, random = self._settings, np.random.RandomState(self._seed)
        pieces = np.split(np.array(rows), range(LONGEST_SENTENCE, len(rows), LONGEST_SENTENCE))
        vector = np.zeros(settings.width, np.float32)
        for rate in self._rates:
            for piece in pieces:
                kept = piece
                if settings.sample:
                    state = random.randint(1 << 24) << 24 | random.randint(1 << 24)
                    kept = _subsample(piece, self._keep, state)
                if self._is_dm:
                    windows = settings.window - random.randint(0, settings.window, len(kept))
                else:
                    windows = np.zeros(len(kept), np.int64)
                _descend(vector, kept, windows, self._words, self._tree, rate)
        return vector


@njit(nogil=True)
def _subsample(rows: Rows, keep: NDArray[np.uint32], state: int) -> Rows:
    """Drop some uses of frequent words. `keep` is each word's chance to stay, out of 2^32."""
    kept, count = np.empty(len(rows), np.int64), 0
    for row in rows:
        if keep[row] >= state >> 16:
            kept[count] = row
            count += 1
        state = (state * 0x5DEECE66D + 11) & ((1 << 48) - 1)  # The generator of POSIX's drand48.
    return kept[:count]


@njit(nogil=True)
def _descend(
    vector: Floats, rows: Rows, windows: Rows, words: Floats, tree: Tree, rate: np.float32
) -> None:
    """One pass. Each word is predicted from the mean of `vector` and the words in its window."""
    hidden, change, one = np.empty_like(vector), np.empty_like(vector), np.float32(1)
    for at in range(len(rows)):
        start, end = max(at - windows[at], 0), min(at + windows[at] + 1, len(rows))
        hidden[:] = change[:] = 0
        for other in range(start, end):
            if other != at:
                _add(hidden, one, words[rows[other]])
        _add(hidden, one, vector)
        hidden *= np.float32(1 / (end - start))
        for step in range(tree.path_starts[rows[at]], tree.path_starts[rows[at] + 1]):
            node = tree.nodes[tree.path_nodes[step]]
            score = np.dot(hidden, node)
            if abs(score) < _LIMIT:
                predicted = _SIGMOID[int((score + _LIMIT) * _STEPS_PER_UNIT)]
                slope = (np.float32(tree.path_turns[step] == 0) - predicted) * rate
                _add(change, slope, node)
        _add(vector, one, change)


@njit(fastmath={"contract"})
def _add(target: Floats, factor: np.float32, source: Floats) -> None:
    """`target += factor * source`, without a temporary array."""
    for at in range(len(target)):
        target[at] += factor * source[at]
