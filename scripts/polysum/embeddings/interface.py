"""What an embedding model declares, and what its training gets."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from pathlib import Path
from typing import Annotated, Generic, Literal, TypeVar

import numpy as np
from numpy.typing import NDArray
from pydantic import Field

from polysum.core.settings import (
    BY_NUMBER,
    ONE,
    SEVERAL,
    ByLanguage,
    Cap,
    Count,
    GivenSource,
    Omissible,
    Seed,
    Settings,
)
from polysum.embeddings.store import Arrays
from polysum.models.encoder import DEFAULT_ENCODER

DEFAULT_MODEL = "cbow"

Dim = Annotated[
    Annotated[Count, ONE] | Annotated[ByLanguage[Count], SEVERAL],
    BY_NUMBER,
    Field(description="The width of a vector, or a mapping from language to width."),
]
Window = Annotated[Count, Field(description="How many words on each side are context.")]
Epochs = Annotated[Count, Field(description="Passes over the corpus.")]
Rate = Annotated[float, Field(gt=0, description="The learning rate at the start.")]
# Computes a text's vector from the rows of its known words. There is at least one row.
Combine = Callable[[list[int]], NDArray[np.float32]]


class ModelSettings(Settings):
    """An entry of `embeddings`. The defaults are the papers' settings for the model."""

    model: str = Field(DEFAULT_MODEL, description="The model.")
    dim: Dim = 50
    window: Window = 5
    epochs: Epochs = 5
    min_count: Count = Field(5, description="Rarer words get no vector.")
    rate: Rate = 0.05
    max_sentences: Cap = Field(None, description="Train on at most this many, spread evenly.")
    seed: Omissible[Seed] = Field(None, description="Its own seed. By default the run's.")
    pretrained: ByLanguage[GivenSource] = Field(
        {}, description="Language to a file of word2vec or GloVe vectors, in place of training."
    )

    @property
    def width(self) -> int:
        """`dim`, once the plan has chosen it for one language."""
        assert isinstance(self.dim, int)
        return self.dim


class EncoderSettings(Settings):
    """An entry of `embeddings` that needs no corpus, and serves every language."""

    model: Literal["encoder"] = Field("encoder", description="The model.")
    name: str = Field(
        DEFAULT_ENCODER,
        min_length=1,
        description="A model of sentence-transformers: `name`, `name@revision` or a folder.",
    )


@dataclass(frozen=True)
class Corpus:
    name: str
    shards: Sequence[Path]
    # The number of sentences to train on, and of the words in them.
    sentences: int
    words: int
    # The words that reach the minimum count, most frequent first, and their counts.
    vocabulary: list[str]
    counts: list[int]


@dataclass(frozen=True)
class Training:
    corpus: Corpus
    seed: int
    threads: int
    # A folder for temporary files.
    work: Path


S = TypeVar("S", bound=ModelSettings)


@dataclass(frozen=True)
class Model(Generic[S]):
    name: str
    settings: type[S]
    # Gives the arrays to store: `vectors` has a row for each word of the corpus's vocabulary.
    train: Callable[[Training, S], Arrays]
    # Raise it whenever the trained arrays change.
    version: int = 1
    # Training reruns when one of these libraries or files changes.
    libraries: tuple[str, ...] = ()
    files: tuple[Path, ...] = ()
    # Loads inference from the folder, settings and seed. The default is the mean word vector.
    infer: Callable[[Path, S, int], Combine] | None = None
    has_word_vectors: bool = True
