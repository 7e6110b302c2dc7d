"""`glove` (Pennington, Socher and Manning, 2014), in numba."""

from pydantic import Field

from polysum.core.errors import PolysumError
from polysum.core.settings import Count
from polysum.embeddings.interface import Epochs, Model, ModelSettings, Training, Window
from polysum.embeddings.store import Arrays


class GloveSettings(ModelSettings):
    window: Window = 15
    epochs: Epochs = 25
    x_max: float = Field(100.0, gt=0, description="The count at which a pair has full weight.")
    exponent: float = Field(0.75, ge=0, description="The exponent of that weighting.")
    memory_mb: Count = Field(512, description="The memory past which the count spills to disk.")


def train(training: Training, settings: GloveSettings) -> Arrays:
    from polysum.embeddings.models.glove.cooccurrence import count_pairs
    from polysum.embeddings.models.glove.descent import fit_glove

    corpus, counts = training.corpus, count_pairs(training, settings)
    if not any(path.stat().st_size for path in counts):
        raise PolysumError(f"{corpus.name}: no sentence holds two words that reach `min_count`")
    vectors, _ = fit_glove(counts, len(corpus.vocabulary), settings, training.seed)
    return {"vectors": vectors.sum(axis=1)}


MODELS = (Model("glove", GloveSettings, train, libraries=("numba",)),)
