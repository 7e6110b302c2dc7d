"""Prints docs/config.md from the config schema."""

import json
from collections.abc import Iterator

from polysum.config.schema import Schema, load_schema, resolve

_OPENING = """\
# Config keys

`make docs` writes this page from `workflow/schemas/config.schema.yaml`. An unknown key is an error.
[config/README.md](../config/README.md) shows how to give a config, with examples.
"""


def render() -> str:
    schema = load_schema()
    parts = {"top level": schema} | {k: v for k, v in schema["$defs"].items() if "properties" in v}
    return "\n".join([_OPENING, *(line for item in parts.items() for line in _section(*item))])


def _section(name: str, schema: Schema) -> Iterator[str]:
    yield f"## {name.capitalize()}\n\n{schema['description']}\n"
    yield "| Key | Default | Meaning |\n|---|---|---|"
    for key, about in schema["properties"].items():
        choices = ", ".join(f"`{choice}`" for choice in resolve(about).get("enum", []))
        meaning = about["description"] + (f" One of {choices}." if choices else "")
        yield f"| `{key}` | {'; '.join(_defaults(key, schema))} | {meaning} |"
    yield ""


def _defaults(key: str, schema: Schema) -> Iterator[str]:
    cases = [("", schema)]
    for case in schema.get("allOf", []):
        (condition,) = case["if"]["properties"].values()
        cases.append((f" for {', '.join(condition['enum'])}", case["then"]))
    for when, part in cases:
        if (default := part["properties"].get(key, {}).get("default")) not in (None, {}, []):
            yield f"`{json.dumps(default).replace(chr(34), '')}`{when}"


if __name__ == "__main__":
    print(render(), end="")
