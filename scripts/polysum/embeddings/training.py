"""Trains an embedding on shards, and stores it in a model folder."""

import logging
import shutil
from collections.abc import Sequence
from pathlib import Path
from typing import Any

import numpy as np
from pydantic import field_validator

from polysum.core.errors import PolysumError
from polysum.core.files import replacing
from polysum.core.settings import Settings
from polysum.corpora.shards import count_sentences
from polysum.embeddings import store
from polysum.embeddings.corpus import scan_corpus
from polysum.embeddings.interface import ModelSettings, Training
from polysum.embeddings.registry import all_models

log = logging.getLogger(__name__)

# Weights that converge stay far below this.
_LARGEST = 1e6


class Recipe(Settings):
    """The settings that, together with the shards, determine a trained embedding."""

    language: str
    settings: ModelSettings
    seed: int = 0
    deterministic: bool = False

    @field_validator("settings", mode="before")
    @classmethod
    def _of_its_model(cls, given: Any) -> Any:
        return all_models()[given["model"]].settings(**given) if isinstance(given, dict) else given

    @property
    def stored(self) -> dict[str, Any]:
        own = self.settings.model_dump(exclude={"pretrained", "seed"})
        return own | {"seed": self.seed, "deterministic": self.deterministic}


def train_embedding(
    shards: Sequence[Path], folder: Path, recipe: Recipe, threads: int, corpus_name: str
) -> None:
    settings, threads = recipe.settings, 1 if recipe.deterministic else threads
    diverged = PolysumError(
        f"{corpus_name}: training {settings.model} diverges. "
        f"Lower `rate`, which is {settings.rate}."
    )
    if settings.rate > _LARGEST:  # It would diverge at once, and NaN crashes gensim.
        raise diverged
    corpus = scan_corpus(shards, settings, corpus_name)
    description = store.Description(
        model=settings.model,
        language=recipe.language,
        dim=settings.width,
        settings=recipe.stored,
        sentences=corpus.sentences,
        words=corpus.words,
        capped=corpus.sentences < count_sentences(shards),
    )
    log.info("Training on %s with %d threads: %s", corpus_name, threads, description)
    with replacing(folder) as scratch:
        training = Training(corpus, recipe.seed, threads, scratch / "work")
        training.work.mkdir(parents=True)
        arrays = all_models()[settings.model].train(training, settings)
        shutil.rmtree(training.work)
        for name, array in arrays.items():
            if array.dtype.kind == "f" and not -_LARGEST < array.min() <= array.max() < _LARGEST:
                raise diverged
            np.save(store.array_path(scratch, name), array)
        store.write_description(scratch, description, corpus.vocabulary)
