"""Which embeddings, cells and runs the papers' experiments have."""

from collections.abc import Mapping, Sequence
from pathlib import Path
from typing import Any

from polysum.config.schema import apply_schema

PREFIX = "papers-"
LANGUAGES = ["en", "fr", "el"]
MODELS = ["cbow", "glove", "dm", "dbow"]
TABLE_MODELS = ["cbow", "glove", "dm"]
SWEEP_MODELS = ["cbow", "skipgram", "dm", "dbow"]
VIEW_SETS = ["en+fr", "en+el", "fr+el", "en+fr+el"]
AUTOENCODERS = ["ae", "dae"]
THETA = 0.9


def embeddings(papers: Mapping[str, Any]) -> dict[str, dict[str, Any]]:
    chosen: dict[str, dict[str, Any]] = {model: {"model": model} for model in MODELS}
    for model in "dm", "dbow":
        chosen[model]["max_sentences"] = papers["doc2vec_sentences"]
    for name, (model, dim) in sweep_points(papers).items():
        chosen[name] = {"model": model, "dim": dim, "max_sentences": papers["sweep_sentences"]}
    schema = {"$ref": "#/$defs/embedding"}
    return {
        f"{PREFIX}{name}": apply_schema(papers["training"] | own, schema, "papers.training")
        for name, own in chosen.items()
    }


def sweep_points(papers: Mapping[str, Any]) -> dict[str, tuple[str, int]]:
    return {f"{model}{dim}": (model, dim) for model in SWEEP_MODELS for dim in papers["dimensions"]}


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


def runs(tuning_events: Sequence[str]) -> dict[str, dict[str, Any]]:
    shared = {"embedding": f"{PREFIX}dbow", "tune": list(tuning_events)}
    return {
        f"{PREFIX}MMS1a": shared | {"select": "serial", "fusion": "none"},
        f"{PREFIX}MMS1b": shared | {"select": "pool", "fusion": "mean"},
        f"{PREFIX}MMS1c": shared | {"select": "pool", "fusion": "none"},
    }
