"""A sentence encoder as an embedding for every language, with a copy for jobs that are offline."""

from collections.abc import Sequence
from dataclasses import dataclass
from pathlib import Path

import numpy as np
from numpy.typing import NDArray

from polysum.core.files import replacing
from polysum.embeddings import store
from polysum.models.encoder import ENCODER, SentenceEncoder


@dataclass(frozen=True)
class EncoderEmbedder:
    dim: int
    language: str
    encoder: SentenceEncoder

    def embed(self, texts: Sequence[str]) -> NDArray[np.float32]:
        """A row for each text; zeros for an empty one."""
        vectors = np.zeros((len(texts), self.dim), np.float32)
        if rows := [row for row, text in enumerate(texts) if text.strip()]:
            vectors[rows] = self.encoder.encode_uncached([texts[row] for row in rows])
        return vectors


def store_encoder(name: str, folder: Path) -> None:
    encoder = SentenceEncoder(name)
    dim = encoder.encode_uncached(["Any text."]).shape[1]
    with replacing(folder) as scratch:
        encoder.model.save(str(scratch / ENCODER), create_model_card=False)
        about = store.Description(model=ENCODER, language="", dim=dim, source=encoder.identity)
        store.write_description(scratch, about, [])


def load_encoder(folder: Path) -> EncoderEmbedder:
    dim = store.read_description(folder)["dim"]
    return EncoderEmbedder(dim, "", SentenceEncoder(str(folder.absolute() / ENCODER)))
