"""`dm` and `dbow` (Le and Mikolov, 2014), trained by gensim with hierarchical softmax."""

from dataclasses import replace
from pathlib import Path

import numpy as np

from polysum.embeddings.interface import Combine, Model, Training
from polysum.embeddings.models.doc2vec.settings import ParagraphSettings
from polysum.embeddings.store import Arrays

_GOLDEN_RATIO = (1 + 5**0.5) / 2


def train(training: Training, settings: ParagraphSettings) -> Arrays:
    from gensim.models import Doc2Vec

    from polysum.embeddings.chunks import training_steps

    is_dm, dim = settings.model == "dm", settings.width
    model = Doc2Vec(dm=is_dm, hs=1, negative=0, **settings.options(training.seed, training.threads))
    for step, chunk in enumerate(training_steps(model, training, settings.epochs)):
        # Paragraph vectors are kept on disk, since a large corpus has gigabytes of them.
        if not (saved := chunk.path.with_suffix(".npy")).exists():
            random = np.random.default_rng([training.seed, step])
            np.save(saved, (2 * random.random((chunk.sentences, dim), np.float32) - 1) / dim)
        model.dv.index_to_key, model.dv.vectors = [*range(chunk.sentences)], np.load(saved, "r+")
        # The window varies by chunk, so that near words count for more. gensim would vary it by
        # word, but not when dm reads from a file.
        model.window = 1 + int((step + 1) * _GOLDEN_RATIO % 1 * settings.window)
    keep, turns, nodes = (
        [model.wv.get_vecattr(word, name) for word in training.corpus.vocabulary]
        for name in ("sample_int", "code", "point")
    )
    return {
        **({"vectors": model.wv.vectors} if is_dm else {}),
        "nodes": model.syn1,
        "keep": np.array(keep),
        "path_starts": np.cumsum([0, *map(len, turns)]),
        "path_turns": np.concatenate(turns),
        "path_nodes": np.concatenate(nodes),
    }


def infer(folder: Path, settings: ParagraphSettings, seed: int) -> Combine:
    from polysum.embeddings.models.doc2vec.inference import Inference

    return Inference(folder, settings, seed)


_DM = Model("dm", ParagraphSettings, train, version=2, libraries=("gensim",), infer=infer)
MODELS = _DM, replace(_DM, name="dbow", has_word_vectors=False)
