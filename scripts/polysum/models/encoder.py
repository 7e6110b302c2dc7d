"""A multilingual sentence encoder of sentence-transformers, with its vectors cached by content."""

from collections.abc import Sequence
from functools import cached_property
from pathlib import Path
from typing import Any

import numpy as np
from numpy.typing import NDArray

from polysum.core.user_cache import UserCache
from polysum.models.caching import cached_results
from polysum.models.hub import Pretrained, silence_transformers

# As a `model` of the config.
ENCODER = "encoder"
DEFAULT_ENCODER = (
    "sentence-transformers/paraphrase-multilingual-MiniLM-L12-v2"
    "@e8f8c211226b894fcb81acc59f3b34ba3efd5f42"
)
# Vectors are stored after this many texts, so an interrupted run keeps most of its work.
_CHUNK = 256

# Model-written, and with no subject in common.
_UNRELATED = (
    "The central bank left its interest rate unchanged on Thursday.",
    "A late goal won the cup final for the visiting team.",
    "Astronomers have found water on a distant moon.",
    "The singer will release her fifth album in the spring.",
    "Floods have closed roads and schools in the north.",
    "The court sentenced a former mayor to six years for bribery.",
    "A new vaccine protected most children in a large trial.",
    "The two neighbours signed a ceasefire after months of talks.",
)

Vectors = NDArray[np.float32]


class SentenceEncoder:
    """`name` is any that `hub` knows. The model is loaded only for a text that is not cached."""

    def __init__(self, name: str, cache: Path | None = None) -> None:
        self._pretrained = Pretrained(name, ENCODER)
        self._pretrained.check_installed()
        self.name, self.identity = name, self._pretrained.identity
        self._cache = UserCache("vectors", cache)

    def encode(self, texts: Sequence[str]) -> Vectors:
        """A row of length 1 for each text."""
        keys = {text: f"{self.identity}\n{text}" for text in texts}

        def packed(chunk: Sequence[str]) -> list[bytes]:
            return [row.astype("<f2").tobytes() for row in self.encode_uncached(chunk)]

        found = cached_results(self._cache, keys, packed, _CHUNK, len, "Encoding")
        return np.array([np.frombuffer(found[text], "<f2") for text in texts], np.float32)

    def encode_uncached(self, texts: Sequence[str]) -> Vectors:
        """The same rows in full precision. The cache keeps them in half."""
        options = {"batch_size": 16, "normalize_embeddings": True, "show_progress_bar": False}
        return self.model.encode(list(texts), **options)

    def likeness(self, cosines: Vectors) -> Vectors:
        """Rescales cosines so that unrelated texts get 0. Some models give them 0.7."""
        return (cosines - self._baseline) / (1 - self._baseline)

    @cached_property
    def _baseline(self) -> float:
        vectors = self.encode(_UNRELATED)
        mean = (vectors @ vectors.T)[np.triu_indices(len(vectors), 1)].mean()
        return float(np.clip(mean, 0, 0.999))

    @cached_property
    def model(self) -> Any:
        return self._pretrained.load(_open)


def _open(folder: str) -> Any:
    from sentence_transformers import SentenceTransformer

    silence_transformers()
    return SentenceTransformer(folder, device="cpu", local_files_only=True)
