"""`cbow`, `skipgram`, `dm` and `dbow`, trained by gensim's `corpus_file` routines.

gensim's own loop splits one file among threads by bytes, which leaves some sentences untrained,
and it holds every paragraph vector in memory. Here a thread trains one whole chunk at a time.
"""

from collections.abc import Callable, Mapping
from concurrent.futures import ThreadPoolExecutor
from copy import copy
from pathlib import Path
from typing import Any

import numpy as np
from gensim.models import Doc2Vec, Word2Vec
from gensim.models.doc2vec_corpusfile import d2v_train_epoch_dbow, d2v_train_epoch_dm
from gensim.models.word2vec_corpusfile import CythonVocab, train_epoch_cbow, train_epoch_sg

from polysum.embeddings.chunks import Chunk, write_chunks
from polysum.embeddings.corpus import Corpus
from polysum.embeddings.store import Arrays
from polysum.progress import Progress

_GOLDEN_RATIO = (1 + 5**0.5) / 2


def train_words(corpus: Corpus, settings: Mapping[str, Any], threads: int, work: Path) -> Arrays:
    is_skipgram = settings["model"] == "skipgram"
    model = Word2Vec(sg=is_skipgram, negative=settings["negative"], **_options(settings))
    vocabulary = _build_vocabulary(model, corpus)
    routine = train_epoch_sg if is_skipgram else train_epoch_cbow

    def train(chunk: Chunk, step: int) -> None:
        buffers = np.zeros((2, model.vector_size), np.float32)
        routine(model, bytes(chunk.path), 0, vocabulary, step, None, chunk.words, *buffers, False)

    _run_epochs(model, train, write_chunks(corpus, work), settings, threads)
    return {"vectors": model.wv.vectors}


def train_paragraphs(
    corpus: Corpus, settings: Mapping[str, Any], threads: int, work: Path
) -> Arrays:
    is_dm, dim = settings["model"] == "dm", settings["dim"]
    model = Doc2Vec(dm=is_dm, hs=1, negative=0, **_options(settings))
    vocabulary = _build_vocabulary(model, corpus)
    routine = d2v_train_epoch_dm if is_dm else d2v_train_epoch_dbow

    def train(chunk: Chunk, step: int) -> None:
        saved = chunk.path.with_suffix(".npy")
        if not saved.exists():
            random = np.random.default_rng([settings["seed"], step])
            np.save(saved, (2 * random.random((chunk.sentences, dim), np.float32) - 1) / dim)
        paragraphs = np.load(saved, mmap_mode="r+")
        buffers = np.zeros((2, dim), np.float32)
        arguments = (vocabulary, step, None, chunk.words, *buffers, chunk.sentences)
        own = _with_window_of_step(model, step)
        routine(own, bytes(chunk.path), 0, 0, *arguments, doctag_vectors=paragraphs)

    _run_epochs(model, train, write_chunks(corpus, work), settings, threads)
    per_word = model.wv.expandos
    return {
        **({"vectors": model.wv.vectors} if is_dm else {}),  # dbow trains no word vectors.
        "nodes": model.syn1,
        "keep": per_word["sample_int"],
        "path_starts": np.cumsum([0, *map(len, per_word["code"])]),
        "path_turns": np.concatenate(per_word["code"]),
        "path_nodes": np.concatenate(per_word["point"]),
    }


def _with_window_of_step(model: Doc2Vec, step: int) -> Doc2Vec:
    """The same weights with a narrower window, so that near words count for more.

    gensim draws such a window for each word, except in this mode of dm. Here the widths take
    turns by step, evenly even over a few steps.
    """
    own = copy(model)
    own.window = 1 + int((step + 1) * _GOLDEN_RATIO % 1 * model.window)
    return own


def _options(settings: Mapping[str, Any]) -> dict[str, Any]:
    shared = {name: settings[name] for name in ("window", "sample", "seed", "min_count")}
    # One worker, so that each call reads its chunk to the end.
    own = {"vector_size": settings["dim"], "alpha": settings["rate"], "workers": 1}
    return {**shared, **own, "sorted_vocab": 0}


def _build_vocabulary(model: Word2Vec, corpus: Corpus) -> CythonVocab:
    model.build_vocab_from_freq(dict(zip(corpus.vocabulary, corpus.counts, strict=True)))
    return CythonVocab(model.wv, hs=model.hs)


def _run_epochs(
    model: Word2Vec,
    train: Callable[[Chunk, int], None],
    chunks: list[Chunk],
    settings: Mapping[str, Any],
    threads: int,
) -> None:
    # To gensim each step is an epoch, so its rate falls in one line over the whole run.
    model.epochs = settings["epochs"] * len(chunks)
    model.min_alpha = min(model.alpha, model.min_alpha)
    random = np.random.default_rng(settings["seed"])
    progress = Progress(f"Training {settings['model']}", model.epochs)
    with ThreadPoolExecutor(threads) as pool:
        for first in range(0, model.epochs, len(chunks)):
            shuffled = [chunks[at] for at in random.permutation(len(chunks))]
            for _ in pool.map(train, shuffled, range(first, first + len(chunks))):
                progress.advance(1)
