"""GloVe's co-occurrence counts: 1/distance for each two words of a sentence within a window."""

from collections.abc import Iterator
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

import numpy as np
import pyarrow as pa
import pyarrow.compute as pc
from numba import njit
from numpy.typing import NDArray

from polysum.core.progress import Progress
from polysum.corpora.shards import read_sentences
from polysum.embeddings.interface import Corpus, Training
from polysum.embeddings.models.glove.pairs import BATCH, PAIR, Pairs, sum_pairs
from polysum.embeddings.models.glove.settings import GloveSettings

_END = -1  # Follows each sentence.


def count_pairs(training: Training, settings: GloveSettings) -> list[Path]:
    """Files of shuffled pairs. The counts are symmetric, so a pair stands once, lower row first.

    Each thread reads the whole corpus, and counts its own share of the pairs.
    """
    corpus, threads, work = training.corpus, training.threads, training.work
    rows, window = work / "rows", settings.window
    length = _write_rows(corpus, rows)
    most_pairs = min(length * window, len(corpus.vocabulary) ** 2)
    slots = min((settings.memory_mb << 20) // PAIR.itemsize, 2 * most_pairs) // threads
    progress = Progress("Counting co-occurrences", length * threads)

    def batches(share: int) -> Iterator[Pairs]:
        step = max(BATCH // window, 1)
        with rows.open("rb") as file:
            for start in range(0, length, step):
                file.seek(start * 4)
                words = np.fromfile(file, np.int32, step + window)
                yield _pairs(words, step, window, share, threads)
                progress.advance(min(step, length - start))

    def count(share: int) -> Path:
        table, path = np.zeros(max(slots, 2), PAIR), work / f"counts-{share}"
        with path.open("wb") as file:
            for pairs in sum_pairs(batches(share), table, work / f"spill-{share}", training.seed):
                file.write(pairs.data)
        return path

    with ThreadPoolExecutor(threads) as pool:
        return list(pool.map(count, range(threads)))


def _write_rows(corpus: Corpus, path: Path) -> int:
    """Write the corpus as rows of the vocabulary, without rare words. Returns its length."""
    vocabulary = pa.array(corpus.vocabulary)
    with path.open("wb") as file:
        for batch in read_sentences(corpus.shards, corpus.sentences):
            unknown = len(vocabulary)
            rows = pc.index_in(batch.flatten(), vocabulary).fill_null(unknown).to_numpy()
            rows = np.insert(rows, np.cumsum(batch.value_lengths()), _END)
            file.write(rows[rows != unknown].data)
        return file.tell() // 4


@njit(nogil=True)
def _pairs(words: NDArray[np.int32], starts: int, window: int, share: int, shares: int) -> Pairs:
    """The pairs of one share that begin at the first `starts` words."""
    pairs, filled = np.empty(starts * window, PAIR), 0
    for left in range(min(starts, len(words))):
        for right in range(left + 1, min(left + 1 + window, len(words))):
            one, other = words[left], words[right]
            if one == _END or other == _END:
                break
            pair = pairs[filled]
            pair["word"], pair["context"] = min(one, other), max(one, other)
            # A word beside itself counts once in each direction, in the same cell.
            pair["count"] = (2 if one == other else 1) / (right - left)
            filled += np.uint32(one + other) % np.uint32(shares) == share
    return pairs[:filled]
