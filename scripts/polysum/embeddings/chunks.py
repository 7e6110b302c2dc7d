"""Training gensim's models from text files, which it reads without holding the GIL."""

from collections.abc import Iterator
from dataclasses import dataclass
from itertools import pairwise
from pathlib import Path

import numpy as np
import pyarrow as pa
import pyarrow.compute as pc
from gensim.models import Word2Vec
from numpy.typing import NDArray

from polysum.core.progress import Progress
from polysum.corpora.shards import read_sentences
from polysum.embeddings.interface import Corpus, Training
from polysum.embeddings.store import LONGEST_SENTENCE

# gensim copies the vocabulary for each chunk, so a chunk must be much larger than the vocabulary.
TOKENS_PER_TYPE, MIN_TOKENS = 40, 100_000


@dataclass
class Chunk:
    path: Path
    sentences: int = 0
    words: int = 0


def training_steps(model: Word2Vec, training: Training, epochs: int) -> Iterator[Chunk]:
    """Train on one chunk at a time, with a learning rate that falls linearly over the whole run.

    Each chunk is yielded just before it is trained on.
    """
    corpus, random = training.corpus, np.random.default_rng(training.seed)
    model.build_vocab_from_freq(dict(zip(corpus.vocabulary, corpus.counts, strict=True)))
    chunks = write_chunks(corpus, training.work)
    order = [chunks[at] for _ in range(epochs) for at in random.permutation(len(chunks))]
    done = np.cumsum([0, *(chunk.words for chunk in order)])
    rates = np.interp(done, [0, done[-1]], [model.alpha, min(model.alpha, model.min_alpha)])
    progress = Progress("Training", int(done[-1]))
    for chunk, (start, end) in zip(order, pairwise(rates.tolist()), strict=True):
        yield chunk
        path, words = str(chunk.path), chunk.words
        model.train(corpus_file=path, total_words=words, epochs=1, start_alpha=start, end_alpha=end)
        progress.advance(words)


def write_chunks(corpus: Corpus, folder: Path) -> list[Chunk]:
    size = max(TOKENS_PER_TYPE * len(corpus.vocabulary), MIN_TOKENS)
    size = -(-corpus.words // max(corpus.words // size, 1))
    chunks: dict[int, Chunk] = {}
    written = 0
    for batch in read_sentences(corpus.shards, corpus.sentences):
        offsets = _short_sentences(batch.offsets.to_numpy())
        lines = pc.binary_join(pa.ListArray.from_arrays(offsets, batch.values), " ")
        numbers = (offsets[:-1].astype(int) - offsets[0] + written) // size
        for start, end in pairwise([*np.unique(numbers, return_index=True)[1], len(lines)]):
            chunk = chunks.setdefault(numbers[start], Chunk(folder / f"{numbers[start]}.txt"))
            text = pc.binary_join(pa.ListArray.from_arrays([start, end], lines), "\n")
            with chunk.path.open("ab") as file:
                file.write(text[0].as_buffer().to_pybytes() + b"\n")
            chunk.sentences += int(end - start)
            chunk.words += int(offsets[end] - offsets[start])
        written += int(offsets[-1] - offsets[0])
    return list(chunks.values())


def _short_sentences(offsets: NDArray[np.int32]) -> NDArray[np.int32]:
    """The offsets of sentences, with more added inside those that are too long."""
    long = np.flatnonzero(np.diff(offsets) > LONGEST_SENTENCE)
    cuts = [np.arange(offsets[at], offsets[at + 1], LONGEST_SENTENCE)[1:] for at in long]
    return np.sort(np.concatenate([offsets, *cuts])).astype(np.int32)
