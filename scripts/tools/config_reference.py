"""Writes docs/config.md and the config's JSON schema from the typed settings."""

import copy
import inspect
import json
import re
from collections import defaultdict
from collections.abc import Iterator, Mapping
from pathlib import Path

import yaml
from pydantic.json_schema import models_json_schema

from polysum.core.settings import Settings, Source
from polysum.embeddings.interface import DEFAULT_MODEL
from polysum.embeddings.registry import settings_by_model
from polysum.evaluation.settings import Scoring
from polysum.fusion.settings import AutoencoderSettings
from polysum.methods import Trained, WithVectors
from polysum.methods.common.registry import built_in, find_method
from polysum.paths import ROOT
from polysum.pipeline.config import BriefingSettings, Config, Outside, Papers, ReportSettings
from polysum.pipeline.variants import Variants

_OPENING = """\
# Config keys

`make docs` writes this page from the settings in the code. An unknown key is an error, and a key of
another method or model gets a warning. [config/README.md](../config/README.md) has examples.
"""
Kinds = Mapping[str, type[Settings]]


def generated() -> dict[Path, str]:
    models: Kinds = settings_by_model()
    systems: Kinds = {name: find_method(name).settings for name in built_in()}
    return {
        ROOT / "docs/config.md": "\n".join(_page(models, systems)),
        ROOT / "workflow/schemas/config.schema.yaml": _schema(models, systems),
    }


def _page(models: Kinds, systems: Kinds) -> Iterator[str]:
    yield _OPENING
    yield from _keys("Top level", {"": Config})
    yield "## Methods\n\nA system's `select` is one of these, or [a plug-in](methods.md#your-own)."
    yield "\n| `select` | Chooses | Needs |\n|---|---|---|"
    for name, kind in systems.items():
        found = find_method(name)
        needs = {"an `embedding`": issubclass(kind, WithVectors), "references": found.references}
        needs["the default weights, or others"] = issubclass(kind, Trained)
        about = " ".join((inspect.getdoc(found.function) or "").split())
        yield f"| `{name}` | {about} | {', '.join(filter(needs.get, needs))} |"
    yield ""
    yield from _keys("Systems", {**systems, "an outside system": Outside})
    yield from _keys("Embeddings", models)
    parts: Kinds = {
        "Seeds and grids": Variants,
        "Autoencoder": AutoencoderSettings,
        "Source": Source,
        "Briefing": BriefingSettings,
        "Report": ReportSettings,
        "Scoring": Scoring,
        "Papers": Papers,
    }
    for title, part in parts.items():
        yield from _keys(title, {"": part}, f"{part.__doc__}\n\n")


def _keys(title: str, kinds: Kinds, about: str = "") -> Iterator[str]:
    """A row for each key and meaning, with its default in each kind of entry that has it."""
    rows: dict[tuple[str, str], dict[str, list[str]]] = defaultdict(lambda: defaultdict(list))
    for name, kind in kinds.items():
        for key, field in kind.model_json_schema()["properties"].items():
            choices = list(kinds) if key == "model" else field.get("enum", [])
            listed = f" One of `{'`, `'.join(choices)}`." if choices else ""
            default = field.get("default") if "$ref" not in field else None
            default = DEFAULT_MODEL if key == "model" else default
            shown = "" if default in (None, "", {}, []) else re.sub('"', "", json.dumps(default))
            if key != "select":
                rows[key, field["description"] + listed][shown and f"`{shown}`"].append(name)
    yield f"## {title}\n\n{about}| Key | Default | Meaning |\n|---|---|---|"
    for (key, meaning), defaults in rows.items():
        users = [name for names in defaults.values() for name in names]
        cells = [f"{value} for {', '.join(names)}" for value, names in defaults.items()]
        others = [name for name in kinds if name not in users]
        if len(others) > 1:
            limit = f"For {', '.join(users)}. "
        else:
            limit = f"Not for {others[0]}. " if others else ""
        yield f"| `{key}` | {'; '.join(cells if len(cells) > 1 else defaults)} | {limit}{meaning} |"
    yield ""


def _schema(models: Kinds, systems: Kinds) -> str:
    kinds: set[type[Settings]] = {Config, Outside, Variants, *models.values(), *systems.values()}
    ordered = sorted(kinds, key=lambda kind: kind.__name__)
    parts = models_json_schema([(kind, "validation") for kind in ordered])[1]["$defs"]
    whole = parts.pop("Config")
    variants = parts.pop("Variants")["properties"]
    for kind in set(systems.values()):
        parts[kind.__name__]["properties"] |= copy.deepcopy(variants)
    entries: dict[str, Kinds] = {"embeddings": models, "systems": {**systems, "": Outside}}
    for key, own in entries.items():
        choices = [
            {"$ref": f"#/$defs/{name}"} for name in sorted({k.__name__ for k in own.values()})
        ]
        whole["properties"][key]["additionalProperties"] = {"anyOf": choices}
    heading = "# For editors. `make docs` writes it from the settings in the code.\n"
    return heading + yaml.safe_dump(whole | {"$defs": parts}, sort_keys=False, width=100)


if __name__ == "__main__":
    for path, text in generated().items():
        path.write_text(text, encoding="utf-8")
