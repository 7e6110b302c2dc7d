"""`dm` and `dbow` (Le and Mikolov, 2014), by gensim, with hierarchical softmax.

Only this module reaches into gensim's models. Its `infer_vector` starts from Python's salted hash
of the text and needs a pickle, so the tree is stored as arrays, and the same steps start from zero.
"""

from dataclasses import replace
from functools import partial
from pathlib import Path

import numpy as np
from numpy.typing import NDArray
from pydantic import Field

from polysum.core.settings import Count
from polysum.embeddings.interface import Dim, Model, Rate, Training, Window
from polysum.embeddings.models.word2vec import GensimSettings
from polysum.embeddings.store import LONGEST_SENTENCE, Arrays, map_array

_GOLDEN_RATIO = (1 + 5**0.5) / 2


class ParagraphSettings(GensimSettings):
    dim: Dim = 128
    window: Window = 8
    rate: Rate = 0.025
    infer_epochs: Count = Field(20, description="Passes over a sentence to infer its vector.")


def train(training: Training, settings: ParagraphSettings) -> Arrays:
    from gensim.models import Doc2Vec, KeyedVectors

    from polysum.embeddings.chunks import training_steps

    is_dm, dim = settings.model == "dm", settings.width
    model = Doc2Vec(dm=is_dm, hs=1, negative=0, **settings.options(training.seed, training.threads))
    for step, chunk in enumerate(training_steps(model, training, settings.epochs)):
        # Paragraph vectors wait on disk, since a large corpus has gigabytes of them.
        if not (saved := chunk.path.with_suffix(".npy")).exists():
            random = np.random.default_rng([training.seed, step])
            np.save(saved, (2 * random.random((chunk.sentences, dim), np.float32) - 1) / dim)
        model.dv = KeyedVectors(dim, chunk.sentences)
        model.dv.vectors, model.dv.vectors_lockf = np.load(saved, "r+"), np.ones(1, np.float32)
        # Near words should count for more, and gensim varies dm's window only for an iterable.
        model.window = 1 + int((step + 1) * _GOLDEN_RATIO % 1 * settings.window)
    keep, turns, nodes = (
        [model.wv.get_vecattr(word, name) for word in training.corpus.vocabulary]
        for name in ("sample_int", "code", "point")
    )
    return {
        **({"vectors": model.wv.vectors} if is_dm else {}),
        "nodes": model.syn1,
        "keep": np.array(keep),
        "path_starts": np.cumsum([0, *map(len, turns)]),
        "path_turns": np.concatenate(turns),
        "path_nodes": np.concatenate(nodes),
    }


class Inference:
    def __init__(self, folder: Path, settings: ParagraphSettings, seed: int) -> None:
        from gensim.models import Doc2Vec
        from gensim.models.doc2vec_inner import train_document_dbow, train_document_dm

        is_dm, self._seed = settings.model == "dm", seed
        # Given no buffers, gensim makes its own and frees them before it writes to them.
        work, hidden = np.zeros((2, settings.width), np.float32)
        step = partial(train_document_dm, neu1=hidden) if is_dm else train_document_dbow
        self._step = partial(step, work=work, learn_words=False, learn_hidden=False)
        self._model = model = Doc2Vec(dm=is_dm, hs=1, negative=0, **settings.options(seed, 1))
        last = min(settings.rate, model.min_alpha)
        self._rates = np.linspace(settings.rate, last, settings.infer_epochs)
        model.syn1 = map_array(folder, "nodes")
        if is_dm:
            model.wv.vectors = map_array(folder, "vectors")
        model.wv.vectors_lockf = np.ones(1, np.float32)
        self._keep, self._starts, self._codes, self._points = (
            map_array(folder, name) for name in ("keep", "path_starts", "path_turns", "path_nodes")
        )

    def __call__(self, rows: list[int]) -> NDArray[np.float32]:
        model = self._model
        # gensim is shown only this text's words, so that loading needs no pass over the others.
        paths = {row: slice(self._starts[row], self._starts[row + 1]) for row in rows}
        model.wv.key_to_index = {row: row for row in paths}
        model.wv.expandos = {
            "sample_int": self._keep,
            "code": {row: self._codes[path] for row, path in paths.items()},
            "point": {row: self._points[path] for row, path in paths.items()},
        }
        model.random.seed(self._seed)
        vector = np.zeros((1, model.vector_size), np.float32)
        for rate in self._rates:
            for start in range(0, len(rows), LONGEST_SENTENCE):
                words = rows[start : start + LONGEST_SENTENCE]
                self._step(model, words, [0], rate, doctag_vectors=vector)
        return vector[0]


_DM = Model("dm", ParagraphSettings, train, version=2, libraries=("gensim",), infer=Inference)
MODELS = _DM, replace(_DM, name="dbow", has_word_vectors=False)
