"""`glove` (Pennington, Socher and Manning, 2014), in numba."""

from polysum.core.errors import PolysumError
from polysum.embeddings.interface import Model, Training
from polysum.embeddings.models.glove.settings import GloveSettings
from polysum.embeddings.store import Arrays


def train(training: Training, settings: GloveSettings) -> Arrays:
    from polysum.embeddings.models.glove.cooccurrence import count_pairs
    from polysum.embeddings.models.glove.descent import fit_glove

    corpus, counts = training.corpus, count_pairs(training, settings)
    if not any(path.stat().st_size for path in counts):
        raise PolysumError(f"{corpus.name}: no sentence holds two words that reach `min_count`")
    vectors, _ = fit_glove(counts, len(corpus.vocabulary), settings, training.seed)
    return {"vectors": vectors.sum(axis=1)}


MODELS = (Model("glove", GloveSettings, train, libraries=("numba",)),)
