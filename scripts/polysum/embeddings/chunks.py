"""The corpus as short text files, which gensim reads without holding Python's lock."""

from dataclasses import dataclass
from itertools import pairwise
from pathlib import Path

import numpy as np
import pyarrow as pa
import pyarrow.compute as pc
from numpy.typing import NDArray

from polysum.embeddings.corpus import Corpus
from polysum.embeddings.store import LONGEST_SENTENCE

# Many chunks keep all threads busy to the end of an epoch; more would burden the file system.
_CHUNKS, FEWEST_WORDS = 1000, 10_000


@dataclass(frozen=True)
class Chunk:
    path: Path
    sentences: int
    words: int


def write_chunks(corpus: Corpus, folder: Path) -> list[Chunk]:
    chunks: list[Chunk] = []
    size = max(corpus.words // _CHUNKS, FEWEST_WORDS)
    for batch in corpus.batches():
        offsets = _short_sentences(batch.offsets.to_numpy())
        lines = pc.binary_join(pa.ListArray.from_arrays(offsets, batch.values), " ")
        starts = np.searchsorted(offsets, np.arange(offsets[0], offsets[-1], size))
        for start, end in pairwise(np.union1d(starts, [len(lines)])):
            path = folder / f"{len(chunks)}.txt"
            text = pc.binary_join(pa.ListArray.from_arrays([start, end], lines), "\n")
            path.write_bytes(text[0].as_buffer().to_pybytes() + b"\n")
            chunks.append(Chunk(path, int(end - start), int(offsets[end] - offsets[start])))
    return chunks


def _short_sentences(offsets: NDArray[np.int32]) -> NDArray[np.int32]:
    """The offsets of sentences, with more added inside those that are too long."""
    long = np.flatnonzero(np.diff(offsets) > LONGEST_SENTENCE)
    cuts = [np.arange(offsets[at], offsets[at + 1], LONGEST_SENTENCE)[1:] for at in long]
    return np.sort(np.concatenate([offsets, *cuts])).astype(np.int32)
