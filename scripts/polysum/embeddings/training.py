"""From shards to a model folder."""

import logging
import shutil
from collections.abc import Callable, Mapping, Sequence
from pathlib import Path
from typing import Any

import numpy as np

from polysum.corpora.reading import count_sentences
from polysum.embeddings import store
from polysum.embeddings.corpus import Corpus, scan_corpus
from polysum.errors import PolysumError
from polysum.files import replacing

log = logging.getLogger(__name__)

# Weights that converge stay far below this.
_LARGEST = 1e6
# Takes the corpus, the settings, a number of threads and a folder for temporary files.
Trainer = Callable[[Corpus, Mapping[str, Any], int, Path], store.Arrays]


def train_embedding(
    shards: Sequence[Path],
    folder: Path,
    language: str,
    settings: Mapping[str, Any],
    threads: int,
    corpus_name: str,
) -> None:
    if settings["rate"] > _LARGEST:  # One step would do it, and NaN crashes gensim's C code.
        raise _diverged(corpus_name, settings)
    corpus = scan_corpus(shards, settings, corpus_name)
    threads = 1 if settings["deterministic"] else threads
    description = {
        "model": settings["model"],
        "language": language,
        "dim": settings["dim"],
        "settings": dict(settings),
        "sentences": corpus.sentences,
        "words": corpus.words,
        "capped": corpus.sentences < count_sentences(shards),
    }
    log.info("Training on %s with %d threads: %s", corpus_name, threads, description)
    with replacing(folder) as scratch:
        work = scratch / "work"
        work.mkdir(parents=True)
        arrays = _trainer(settings["model"])(corpus, settings, threads, work)
        shutil.rmtree(work)
        for name, array in arrays.items():
            if array.dtype.kind == "f" and not -_LARGEST < array.min() <= array.max() < _LARGEST:
                raise _diverged(corpus_name, settings)
            np.save(store.array_path(scratch, name), array)
        store.write_description(scratch, description, corpus.vocabulary)


def _diverged(corpus_name: str, settings: Mapping[str, Any]) -> PolysumError:
    return PolysumError(
        f"{corpus_name}: training {settings['model']} diverges. "
        f"Lower `rate`, which is {settings['rate']}."
    )


def _trainer(model: str) -> Trainer:
    """Imported on demand, since gensim and numba each take a second."""
    if model == "glove":
        from polysum.embeddings.glove import train_glove

        return train_glove
    from polysum.embeddings.word2vec import train_paragraphs, train_words

    return train_paragraphs if model in store.PARAGRAPH_MODELS else train_words
