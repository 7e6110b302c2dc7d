"""All the options of `brief` in one YAML file, under the names of its arguments."""

import inspect
import os
from collections.abc import Callable
from functools import wraps
from pathlib import Path
from typing import Any, ParamSpec, TypeVar

from pydantic import create_model

from polysum.briefing.page_options import PageOptions
from polysum.core.settings import Languages, OneOrMore, checked
from polysum.ingest.fetching import is_address
from polysum.ingest.yaml_files import read_mapping
from polysum.models.hub import is_none

P = ParamSpec("P")
T = TypeVar("T")

# These are paths only if they name a file or a folder.
_NAMES_OR_PATHS = "encoder", "entailment", "generator", "prompt", "translation_prompt", "method"
# A file gives these in fewer forms than a program may.
_TYPES = dict.fromkeys(["state", *_NAMES_OR_PATHS], str) | {
    "sources": OneOrMore[str],
    "output": OneOrMore[str],
    "mail_to": OneOrMore[str],
    "language": Languages,
    "since": Any,
}


def file_of(config: str | Path) -> dict[str, Any]:
    given = read_mapping(Path(config).expanduser(), "docs/briefing.md")
    return {key: own for key, own in given.items() if own is not None}


def read_options(config: str | Path, call: Callable[..., object]) -> dict[str, Any]:
    """The file's arguments for `call`. A relative path counts from the file's folder."""
    path, given = Path(config).expanduser(), file_of(config)
    parameters = inspect.signature(call).parameters
    fields: dict[str, Any] = {
        name: (_TYPES.get(name, own.annotation), None)
        for name, own in parameters.items()
        if name != "config" and name not in PageOptions.model_fields
    }
    options = checked(create_model("Options", __base__=PageOptions, **fields), given, "", str(path))
    found = {key: getattr(options, key) for key in given}
    for key in found.keys() & {"sources", "output"}:
        found[key] = [
            own if is_address(own) or own == "-" else _in(path.parent, own) for own in found[key]
        ]
    if "state" in found:
        found["state"] = _in(path.parent, found["state"])
    for key in found.keys() & _NAMES_OR_PATHS:
        found[key] = located(key, found[key], path.parent)
    for key, own in found.get("generator_options", {}).items():
        if key in _NAMES_OR_PATHS and isinstance(own, str):
            found["generator_options"][key] = located(key, own, path.parent)
    return found


def located(key: str, name: str, folder: Path = Path()) -> str:
    """The full path, if a model or a plug-in is named by one. Otherwise the name."""
    if key == "method":
        is_path = name.partition(":")[0].endswith(".py")
    else:
        is_path = not is_none(name) and os.path.exists(_in(folder, name))  # noqa: PTH110, takes any text
    return _in(folder.absolute(), name) if is_path else name


def _in(folder: Path, name: str) -> str:
    return str(folder / os.path.expanduser(name))  # noqa: PTH111, never raises


def with_options_file(call: Callable[P, T]) -> Callable[P, T]:
    """An argument replaces that of the file in `config`, but `mute` and `watch` add to its."""

    @wraps(call)
    def configured(*arguments: P.args, **named: P.kwargs) -> T:
        bound = inspect.signature(call).bind(*arguments, **named)
        given = {key: own for key, own in bound.arguments.items() if own is not None}
        if "config" in given:
            filed = read_options(given["config"], call)
            added = {key: given[key] for key in ("mute", "watch") if key in given}
            more = checked(PageOptions, added, prefix="")
            mute, watch = filed.get("mute", []) + more.mute, filed.get("watch", {}) | more.watch
            bound.arguments.update(filed | given | {"mute": mute, "watch": watch})
        return call(*bound.args, **bound.kwargs)

    return configured
