"""From texts to vectors, with a stored model."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass
from pathlib import Path

import numpy as np
from numpy.typing import NDArray

from polysum.embeddings import store
from polysum.text.tokens import words


@dataclass(frozen=True)
class Embedder:
    dim: int
    language: str
    rows: Mapping[str, int]
    # From the rows of a text's known words, of which there is at least one, to its vector.
    combine: Callable[[list[int]], NDArray[np.float32]]

    def embed(self, texts: Sequence[str]) -> NDArray[np.float32]:
        """A row for each text, which depends on that text alone; zeros if no word is known."""
        vectors = np.zeros((len(texts), self.dim), np.float32)
        for vector, text in zip(vectors, texts, strict=True):
            if known := [self.rows[w] for w in words(text, self.language) if w in self.rows]:
                vector[:] = self.combine(known)
        return vectors


def load_embedder(folder: Path) -> Embedder:
    description = store.read_description(folder)
    rows = {word: row for row, word in enumerate(store.read_words(folder))}
    dim, language = description["dim"], description["language"]
    if description["model"] in store.PARAGRAPH_MODELS:
        from polysum.embeddings.inference import ParagraphInference  # Imports gensim.

        return Embedder(dim, language, rows, ParagraphInference(folder, description["settings"]))
    vectors = store.map_array(folder, "vectors")
    return Embedder(dim, language, rows, lambda known: vectors[known].mean(axis=0))
