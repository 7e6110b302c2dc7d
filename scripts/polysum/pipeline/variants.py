"""Expands a system's `grid` and `seeds` into one plain system for each run."""

from collections.abc import Iterator, Mapping
from contextlib import suppress
from itertools import product
from math import prod
from typing import Annotated, Any, Self

from pydantic import Field, model_validator

from polysum.core.errors import PolysumError
from polysum.core.settings import (
    BY_NUMBER,
    ONE,
    SEVERAL,
    Count,
    Omissible,
    OneOrMore,
    Seed,
    Settings,
    checked,
    matching,
)
from polysum.core.variants import variant_name
from polysum.methods.common.registry import find_method
from polysum.models.encoder import ENCODER

MOST_RUNS = 1000
Entry = dict[str, Any]
Axis = Annotated[str, matching(r"\w+(\.\w+)*", "a key such as `alpha` or `autoencoder.width`")]
Seeds = Annotated[
    Annotated[Count, Field(le=MOST_RUNS), ONE] | Annotated[OneOrMore[Seed], SEVERAL], BY_NUMBER
]
_EMBEDDING = "embedding."


class Variants(Settings):
    """The keys with which a system [runs several times](experiments.md)."""

    seeds: Omissible[Seeds] = Field(
        None, description="A list of seeds, or how many, counted from the system's `seed`."
    )
    reseed_embedding: bool = Field(
        False, description="Train the system's embedding anew with each of `seeds`."
    )
    grid: dict[Axis, OneOrMore[Any]] = Field(
        {},
        description="For a key such as `alpha`, `autoencoder.width` or `embedding.dim`, the values "
        "to run. Several keys give every combination.",
    )

    @model_validator(mode="after")
    def _check(self) -> Self:
        if "seed" in self.grid:
            raise ValueError("`seed` is no axis of a `grid`: use `seeds`")
        if self.reseed_embedding and not self.seeds:
            raise ValueError("`reseed_embedding` needs `seeds`")
        if (runs := prod(map(len, self.grid.values())) * len(self.seeds_from(0))) > MOST_RUNS:
            raise ValueError(f"`grid` and `seeds` make {runs:,} runs, over {MOST_RUNS:,}")
        return self

    def seeds_from(self, first: int) -> list[int] | list[None]:
        return listed_seeds(self.seeds, first) if self.seeds else [None]


def listed_seeds(seeds: int | list[int], first: int) -> list[int]:
    return [(first + at) % 2**32 for at in range(seeds)] if isinstance(seeds, int) else seeds


class _Seeded(Settings):
    seed: Seed = 0


def _seed_of(entry: Entry, default: int, where: str) -> int:
    return checked(_Seeded, {"seed": entry.get("seed", default)}, where).seed


def expanded(config: Entry) -> Entry:
    """The config with a system for each run, and an embedding for each that they vary."""
    systems, embeddings = config.get("systems"), config.get("embeddings", {})
    if not (isinstance(systems, dict) and isinstance(embeddings, dict)):
        return config
    runs, embeddings, seed = dict[str, Any](), dict(embeddings), _seed_of(config, 0, "")
    for system, entry in systems.items():
        for name, run in _runs(system, entry, embeddings, seed):
            if runs.setdefault(name, run) is not run:
                raise PolysumError(f"config systems.{system}: two runs have the name {name!r}")
    return config | {"systems": runs} | ({"embeddings": embeddings} if embeddings else {})


def _runs(system: str, entry: Any, embeddings: Entry, seed: int) -> Iterator[tuple[str, Any]]:
    """Adds to `embeddings` those that the runs need."""
    if not (keys := _variant_keys(entry)):
        yield system, entry
        return
    where = f"systems.{system}"
    variants = checked(Variants, {key: entry[key] for key in keys}, where)
    base = {key: value for key, value in entry.items() if key not in keys}
    tuned = getattr(_settings_of(entry), "GRID", {}) if "tune" in base else {}
    for axis in variants.grid.keys() & tuned:
        raise PolysumError(f"config {where}: `tune` chooses `{axis}`, so a `grid` cannot")
    seeds = variants.seeds_from(_seed_of(base, seed, where))
    for *values, own_seed in product(*variants.grid.values(), seeds):
        point = dict(zip(variants.grid, values, strict=True))
        point |= {} if own_seed is None else {"seed": own_seed}
        run = _changed(base, {k: v for k, v in point.items() if not k.startswith(_EMBEDDING)})
        changes = {k[len(_EMBEDDING) :]: v for k, v in point.items() if k.startswith(_EMBEDDING)}
        changes |= {"seed": own_seed} if variants.reseed_embedding else {}
        if changes:
            run["embedding"] = _varied(run.get("embedding"), changes, embeddings, seed, where)
        yield variant_name(system, _labelled(point)), run


def _variant_keys(entry: Any) -> list[str]:
    """A plug-in whose own settings have such a name keeps them."""
    keys = [key for key in Variants.model_fields if isinstance(entry, dict) and key in entry]
    return [key for key in keys if key not in _settings_of(entry).model_fields]


def _settings_of(entry: Entry) -> type[Settings]:
    with suppress(PolysumError, KeyError):  # The check of each run reports an unknown method.
        return find_method(str(entry["select"])).settings
    return Settings


def _changed(entry: Mapping[str, Any], changes: Mapping[str, Any]) -> Entry:
    changed = dict(entry)
    for path, value in changes.items():
        key, _, inner = path.partition(".")
        held = changed[key] if isinstance(changed.get(key), dict) else {}
        changed[key] = _changed(held, {inner: value}) if inner else value
    return changed


def _varied(name: object, changes: Entry, embeddings: Entry, seed: int, where: str) -> str:
    """The name of the embedding with these changes. An unchanged one keeps its name and files."""
    if not (isinstance(name, str) and isinstance(base := embeddings.get(name), dict)):
        raise PolysumError(f"config {where}: varies its embedding, so needs one of `embeddings`")
    if "seed" in changes and base.get("model") == ENCODER:
        raise PolysumError(f"config {where}: the encoder {name!r} is pretrained, and has no seed")
    usual = {"seed": seed} | base
    changes = {key: value for key, value in changes.items() if usual.get(key, ...) != value}
    varied, settings = variant_name(name, changes), _changed(base, changes)
    if embeddings.setdefault(varied, settings) != settings:
        raise PolysumError(f"config {where}: two embeddings have the name {varied!r}")
    return varied


def _labelled(point: Entry) -> Entry:
    """An axis goes by its last word, unless another axis or the run's seed has that too."""
    words = ["seed", *(axis.rpartition(".")[2] for axis in point)]
    return {
        word if words.count(word) == 1 else axis: value
        for word, (axis, value) in zip(words[1:], point.items(), strict=True)
    }
