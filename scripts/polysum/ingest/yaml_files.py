"""Reads a user's YAML or JSON settings, with errors that name the file and the line."""

import json
from contextlib import suppress
from pathlib import Path
from typing import Any

from polysum.core.errors import PolysumError
from polysum.readers.common.checks import read_short_text

MAX_DEPTH = 50
# A YAML alias counts as all the values that it stands for.
MAX_VALUES = 1_000_000


def read_mapping(path: Path, manual: str) -> dict[str, Any]:
    import yaml

    text = read_short_text(path)
    try:
        with suppress(ValueError):
            json.loads(text)
            text = text.replace("\t", " ")  # JSON may be indented with tabs, and YAML may not.
        _check_size(path, text)
        found = yaml.safe_load(text)
    except RecursionError:
        raise PolysumError(f"{path}: is nested more than {MAX_DEPTH} levels deep.") from None
    except (yaml.YAMLError, ValueError) as error:
        mark = getattr(error, "problem_mark", None)
        where = f"{path}, line {mark.line + 1}" if mark else path
        raise PolysumError(f"{where}: is not YAML: {getattr(error, 'problem', error)}.") from None
    if not isinstance(found, dict | None):
        raise PolysumError(f"{path}: must hold `key: value` pairs. See {manual}.")
    return found or {}


def _check_size(path: Path, text: str) -> None:
    import yaml

    total, starts, sizes = 0, [], {}
    for event in yaml.parse(text, yaml.SafeLoader):
        if isinstance(event, yaml.CollectionStartEvent):
            starts.append((event.anchor, total))
        elif isinstance(event, yaml.CollectionEndEvent):
            anchor, before = starts.pop()
            sizes[anchor] = total - before
        total += sizes.get(event.anchor, 1) if isinstance(event, yaml.AliasEvent) else 1
        if len(starts) > MAX_DEPTH or total > MAX_VALUES:
            line = event.start_mark.line + 1 if event.start_mark else 1
            raise PolysumError(
                f"{path}, line {line}: is nested more than {MAX_DEPTH} levels "
                f"deep, or expands to over {MAX_VALUES:,} values."
            )
