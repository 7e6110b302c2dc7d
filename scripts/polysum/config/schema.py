"""Applying the config schema: types, defaults, and messages that a user can act on."""

import copy
import datetime
import difflib
from collections.abc import Mapping
from contextlib import suppress
from functools import cache
from typing import Any

import yaml
from jsonschema import Draft202012Validator, ValidationError
from jsonschema.exceptions import best_match

from polysum.errors import PolysumError
from polysum.home import ROOT
from polysum.text.languages import language_code

Schema = dict[str, Any]
_LITERALS = {"true": True, "false": False, "null": None, "none": None}


@cache
def load_schema() -> Schema:
    return yaml.safe_load((ROOT / "workflow/schemas/config.schema.yaml").read_bytes())


def resolve(schema: Schema) -> Schema:
    name = schema.get("$ref", "").rpartition("/")[2]
    return load_schema()["$defs"][name] | schema if name else schema


def apply_schema(value: Any, schema: Schema, where: str = "") -> Any:
    """`value` with its defaults filled in, or an error that names the key at fault."""
    completed = _complete(value, schema, where)
    validator = Draft202012Validator(load_schema()).evolve(schema=schema)
    if error := best_match(validator.iter_errors(completed)):
        key = ".".join(map(str, [where, *error.absolute_path])).strip(".")
        raise PolysumError(f"config{key and f' {key}'}: {_explain(error)}")
    return completed


def _complete(value: Any, schema: Schema, where: str) -> Any:
    schema = resolve(schema)
    types = schema.get("type", [])
    if schema.get("format") == "language":
        return _language(value, where)
    if isinstance(value, datetime.date):  # As YAML reads the name of a folder 2024-03-05.
        value = value.isoformat()
    if isinstance(value, str) and resolve(schema.get("items", {})).get("format") == "language":
        value = [name.strip() for name in value.split(",")]
    if types == "array" and value is not None and not isinstance(value, list):
        value = [value]
    if isinstance(value, list) and "items" in schema:
        return [_complete(item, schema["items"], where) for item in value]
    if isinstance(value, Mapping):
        return _complete_mapping(value, schema, where)
    if isinstance(value, str) and types and "string" not in types:
        value = _literal(value)
    # 1 and 1.0 must give the same cache key.
    if types == "number" and type(value) is int:
        return float(value)
    return int(value) if "integer" in types and type(value) is float and value % 1 == 0 else value


def _complete_mapping(given: Mapping[Any, Any], schema: Schema, where: str) -> dict[str, Any]:
    names = schema.get("propertyNames", {})
    value = {str(_complete(key, names, where)): item for key, item in given.items()}
    if len(value) < len(given):
        raise PolysumError(f"config {where}: two of {list(given)} are the same language")
    _fill_defaults(value, schema)
    for case in schema.get("allOf", []):
        if Draft202012Validator(case["if"]).is_valid(value):
            _fill_defaults(value, case["then"])
    known, others = schema.get("properties", {}), schema.get("additionalProperties") or {}
    return {
        key: _complete(item, known.get(key, others), f"{where}.{key}".lstrip("."))
        for key, item in value.items()
    }


def _fill_defaults(value: dict[str, Any], schema: Schema) -> None:
    for key, about in schema.get("properties", {}).items():
        if "default" in about:
            value.setdefault(key, copy.deepcopy(about["default"]))


def _language(value: Any, where: str) -> str:
    # YAML reads Norwegian's code as false.
    if code := language_code("no" if value is False else str(value)):
        return code
    raise PolysumError(f"config {where}: unknown language {value!r}. Use a code such as 'en'.")


def _literal(text: str) -> Any:
    """Snakemake leaves the values nested in `--config` as strings."""
    with suppress(ValueError):
        if (number := float(text)) - number == 0:
            return number
    return _LITERALS.get(text.lower(), text)


def _explain(error: ValidationError) -> str:
    schema: Any = error.schema
    found: Any = error.instance
    if error.validator == "additionalProperties":
        known = list(schema["properties"])
        key = next(key for key in found if key not in known)
        close = difflib.get_close_matches(key.lower(), known, n=1)
        hint = f"Did you mean {close[0]!r}?" if close else f"The keys are {', '.join(known)}."
        return f"unknown key {key!r}. {hint}"
    if found is None or found == "":
        return "has no value. Give it one, or remove the key."
    if error.validator == "type" and schema["type"] == "object":
        return f"must hold `key: value` pairs, not {found!r}. See config/README.md."
    if error.validator == "pattern":
        return f"{found!r} is not {schema['title']}"
    if error.validator == "type" and "string" in schema["type"] and isinstance(found, int | float):
        return f"{found!r} was read as a number. Quote it, or start a path with './'."
    return error.message
