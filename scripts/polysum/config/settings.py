"""The settings of a run: the user's config, over the demo's where it names no events."""

from collections.abc import Mapping
from contextlib import suppress
from pathlib import Path
from typing import Any

import yaml

from polysum.config.schema import apply_schema, load_schema
from polysum.config.systems import check_system
from polysum.home import ROOT
from polysum.metrics.names import expand_metrics

Settings = dict[str, Any]


def read_settings(config: Mapping[str, Any]) -> Settings:
    given = dict(config) if "events" in config else _overlay(_demo(), config)
    if type(given["events"]) in (int, float):
        given["events"] = _folder_named(given["events"])
    settings = apply_schema(given, load_schema())
    for folder in "results", "cache":
        settings[folder] = str(Path(settings[folder]).expanduser())
    expand_metrics(settings["scoring"]["metrics"])
    for name, system in settings["systems"].items():
        check_system(name, system, settings["embeddings"])
    return settings


def _demo() -> Settings:
    """The demo's config, with its data found from any working directory."""
    demo = yaml.safe_load((ROOT / "config/config.yaml").read_bytes())
    demo["events"] = str(ROOT / demo["events"])
    for paths in demo["corpora"].values():
        paths[:] = [str(ROOT / path) for path in paths]
    return demo


def _overlay(base: Mapping[str, Any], over: Mapping[str, Any]) -> Settings:
    merged = dict(base)
    for key, value in over.items():
        both = isinstance(value, Mapping) and isinstance(base.get(key), Mapping)
        merged[key] = _overlay(base[key], value) if both else value
    return merged


def _folder_named(number: float) -> str | float:
    """`--config events=2024_01` arrives as 202401: find the one folder that reads as it."""
    matches = []
    for path in Path().iterdir():
        with suppress(ValueError):
            if float(path.name) == number:
                matches.append(path.name)
    return matches[0] if len(matches) == 1 else number
