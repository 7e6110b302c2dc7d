"""`cbow` and `skipgram` (Mikolov et al., 2013), by gensim, with negative sampling."""

from typing import Any

from pydantic import Field

from polysum.core.settings import Count
from polysum.embeddings.interface import Model, ModelSettings, Rate, Training
from polysum.embeddings.store import Arrays


class GensimSettings(ModelSettings):
    sample: float = Field(
        0.001, ge=0, description="The frequency above which some of a word's uses are skipped."
    )

    def options(self, seed: int, threads: int) -> dict[str, Any]:
        shared = self.model_dump(include={"window", "sample", "min_count"})
        own = {"vector_size": self.dim, "alpha": self.rate, "seed": seed, "workers": threads}
        return shared | own | {"sorted_vocab": 0}


class CbowSettings(GensimSettings):
    negative: Count = Field(5, description="Negative samples for each word.")


class SkipgramSettings(CbowSettings):
    rate: Rate = 0.025


def train(training: Training, settings: CbowSettings) -> Arrays:
    from gensim.models import Word2Vec

    from polysum.embeddings.chunks import training_steps

    options = settings.options(training.seed, training.threads)
    model = Word2Vec(sg=settings.model == "skipgram", negative=settings.negative, **options)
    for _ in training_steps(model, training, settings.epochs):
        pass
    return {"vectors": model.wv.vectors}


MODELS = (
    Model("cbow", CbowSettings, train, version=2, libraries=("gensim",)),
    Model("skipgram", SkipgramSettings, train, version=2, libraries=("gensim",)),
)
