"""The embedding models that there are: each module of `embeddings.models` lists its own."""

import pkgutil
from collections.abc import Mapping
from functools import cache
from importlib import import_module
from typing import Any

from polysum.core.errors import PolysumError, unknown
from polysum.core.settings import checked, without
from polysum.embeddings import models
from polysum.embeddings.interface import DEFAULT_MODEL, EncoderSettings, Model, ModelSettings
from polysum.models.encoder import ENCODER


@cache
def all_models() -> dict[str, Model[Any]]:
    names = (f"{models.__name__}.{each.name}" for each in pkgutil.iter_modules(models.__path__))
    return {model.name: model for name in names for model in import_module(name).MODELS}


def settings_by_model() -> dict[str, type[ModelSettings | EncoderSettings]]:
    return {
        **{name: each.settings for name, each in all_models().items()},
        ENCODER: EncoderSettings,
    }


def model_settings(given: Mapping[str, Any], where: str, warn: bool = True) -> Any:
    """An entry of `embeddings`, checked as its model declares."""
    kinds, name = settings_by_model(), str(given.get("model", DEFAULT_MODEL))
    if name not in kinds:
        raise PolysumError(f"config {where}.model: {unknown('model', name, kinds)}")
    others = {key for kind in kinds.values() for key in kind.model_fields}
    ignored = others - kinds[name].model_fields.keys()
    return checked(kinds[name], without(given, ignored, where, name if warn else ""), where)
