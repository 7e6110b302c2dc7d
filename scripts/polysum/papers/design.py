"""Which models and cells the papers' experiments have."""

from collections.abc import Sequence
from pathlib import Path

PREFIX = "papers-"
LANGUAGES = ["en", "fr", "el"]
MODELS = ["cbow", "glove", "dm", "dbow"]
TABLE_MODELS = ["cbow", "glove", "dm"]
SWEEP_MODELS = ["cbow", "skipgram", "dm", "dbow"]
VIEW_SETS = ["en+fr", "en+el", "fr+el", "en+fr+el"]
AUTOENCODERS = ["ae", "dae"]
THETA = 0.9


def sweep_points(dimensions: Sequence[int]) -> dict[str, tuple[str, int]]:
    return {f"{model}{dim}": (model, dim) for model in SWEEP_MODELS for dim in dimensions}


def cells(embedding: str) -> list[tuple[str, str]]:
    """The fusions and views that an embedding is swept over: Table 3's, or English alone."""
    if embedding not in TABLE_MODELS:
        return [("none", "en")]
    fused = [(fusion, views) for fusion in ("concat", *AUTOENCODERS) for views in VIEW_SETS]
    return [("none", language) for language in LANGUAGES] + fused


def stored_as(views: str) -> str:
    """Paths name a set of views in alphabetical order, and tables in the papers'."""
    return "+".join(sorted(views.split("+")))


def matrices_of(views: str, matrices: Sequence[Path]) -> list[Path]:
    return [path for path in matrices if path.parent.name == stored_as(views)]
