"""From texts to vectors, with a stored model."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, replace
from pathlib import Path

import numpy as np
from numpy.typing import NDArray

from polysum.embeddings import store
from polysum.embeddings.interface import Combine
from polysum.embeddings.registry import all_models
from polysum.embeddings.stored_encoder import EncoderEmbedder, load_encoder
from polysum.models.encoder import ENCODER
from polysum.text.tokens import words


@dataclass(frozen=True)
class Embedder:
    dim: int
    language: str
    rows: Mapping[str, int]
    combine: Combine

    def embed(self, texts: Sequence[str]) -> NDArray[np.float32]:
        """A row for each text, which depends on that text alone; zeros if no word is known."""
        vectors = np.zeros((len(texts), self.dim), np.float32)
        for vector, text in zip(vectors, texts, strict=True):
            if known := [self.rows[w] for w in words(text, self.language) if w in self.rows]:
                vector[:] = self.combine(known)
        return vectors


def load_views(folders: Sequence[Path], views: Sequence[str]) -> list[Embedder | EncoderEmbedder]:
    """An encoder's one folder serves several views."""
    loaded = {folder: load_embedder(folder) for folder in set(folders)}
    return [replace(loaded[f], language=view) for f, view in zip(folders, views, strict=True)]


def load_embedder(folder: Path) -> Embedder | EncoderEmbedder:
    if store.read_description(folder)["model"] == ENCODER:
        return load_encoder(folder)
    return load_word_embedder(folder)


def load_word_embedder(folder: Path) -> Embedder:
    description = store.read_description(folder)
    rows = {word: row for row, word in enumerate(store.read_words(folder))}
    dim, language = description["dim"], description["language"]
    model = all_models().get(description["model"])
    if model and model.infer:
        stored = description["settings"]
        settings = model.settings(
            **{k: stored[k] for k in model.settings.model_fields if k in stored}
        )
        return Embedder(dim, language, rows, model.infer(folder, settings, stored["seed"]))
    vectors = store.map_array(folder, "vectors")
    return Embedder(dim, language, rows, lambda known: vectors[known].mean(axis=0))
