"""Inferring a paragraph vector from the stored arrays of a `dm` or `dbow` model.

gensim's `infer_vector` starts from Python's salted hash of the text, and needs a pickled model.
This runs the same steps from a zero vector, on memory-mapped weights.
"""

from collections.abc import Mapping
from functools import partial
from pathlib import Path
from typing import Any

import numpy as np
from gensim.models.doc2vec import Doc2Vec
from gensim.models.doc2vec_inner import train_document_dbow, train_document_dm
from numpy.typing import NDArray

from polysum.embeddings.store import LONGEST_SENTENCE, map_array


class ParagraphInference:
    def __init__(self, folder: Path, settings: Mapping[str, Any]) -> None:
        is_dm = settings["model"] == "dm"
        # Given no buffers, gensim makes its own and frees them before it writes to them.
        work, hidden = np.zeros((2, settings["dim"]), np.float32)
        self._step = (
            partial(train_document_dm, work=work, neu1=hidden)
            if is_dm
            else partial(train_document_dbow, work=work)
        )
        self._seed = settings["seed"]
        self._model = model = Doc2Vec(
            dm=is_dm,
            vector_size=settings["dim"],
            window=settings["window"],
            sample=settings["sample"],
            hs=1,
            negative=0,
        )
        rate = settings["rate"]
        self._rates = np.linspace(rate, min(rate, model.min_alpha), settings["infer_epochs"])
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
                self._step(
                    model,
                    rows[start : start + LONGEST_SENTENCE],
                    [0],
                    rate,
                    learn_words=False,
                    learn_hidden=False,
                    doctag_vectors=vector,
                )
        return vector[0]
