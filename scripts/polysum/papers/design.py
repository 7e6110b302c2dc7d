"""Which models and cells the papers' experiments have."""

from collections.abc import Sequence
from pathlib import Path

from polysum.core.variants import split_seed

PREFIX = "papers-"
LANGUAGES = ["en", "fr", "el"]
MODELS = ["cbow", "glove", "dm", "dbow"]
TABLE_MODELS = ["cbow", "glove", "dm"]
# The name of the runs on the pretrained encoder.
ENCODER = "encoder"
SWEEP_MODELS = ["cbow", "skipgram", "dm", "dbow"]
VIEW_SETS = ["en+fr", "en+el", "fr+el", "en+fr+el"]
ALL_VIEWS = "el+en+fr"
AUTOENCODERS = ["ae", "dae"]
THETA = 0.9


def sweep_points(dimensions: Sequence[int]) -> dict[str, tuple[str, int]]:
    return {f"{model}{dim}": (model, dim) for model in SWEEP_MODELS for dim in dimensions}


def is_fused(run: str) -> bool:
    return split_seed(run)[0] in (*TABLE_MODELS, ENCODER)


def cells(run: str) -> list[tuple[str, str]]:
    """The fusions and views that an embedding is swept over: Table 3's, or English alone."""
    if not is_fused(run):
        return [("none", "en")]
    fused = [(fusion, views) for fusion in ("concat", *AUTOENCODERS) for views in VIEW_SETS]
    return [("none", language) for language in LANGUAGES] + fused


def stored_as(views: str) -> str:
    """Paths name a set of views in alphabetical order, and tables in the papers'."""
    return "+".join(sorted(views.split("+")))


def training_matrices(views: str, matrices: Sequence[Path]) -> list[Path]:
    """The events' matrices hold all views. A parallel corpus has one for each set of views."""
    return [p for p in matrices if p.stem != "parallel" or p.parent.name == stored_as(views)]
