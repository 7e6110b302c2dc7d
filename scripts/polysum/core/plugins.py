"""Loading a user's method or metric, and telling of its faults."""

import importlib.util
import logging
import re
import sys
import traceback
from collections.abc import Iterator
from contextlib import contextmanager
from importlib import import_module
from pathlib import Path
from types import ModuleType
from typing import Any, NamedTuple

from polysum.core.errors import PolysumError

logger = logging.getLogger(__name__)


class Plugin(NamedTuple):
    # The function, or the declaration that a decorator made of it.
    found: Any
    # The files whose content decides its results.
    code: tuple[Path, ...]


def installed(group: str) -> dict[str, str]:
    """The entry points of this group, each with the place that it names."""
    from importlib.metadata import entry_points  # A built-in name need not wait for it.

    return {point.name: point.value for point in entry_points(group=group)}


def load_plugin(name: str, group: str, function: str) -> Plugin | None:
    """`name` is an entry point, `package.module:function` or `file.py[:function]`, or else None."""
    places = installed(group)
    if name not in places and not re.search(r"[.:]", name):
        return None
    place, _, named = places.get(name, name).partition(":")
    try:
        module = _run_file(Path(place).expanduser()) if place.endswith(".py") else _import(place)
    except Exception as error:
        raise PolysumError(f"{name} cannot be loaded: {type(error).__name__}: {error}") from None
    if not callable(found := getattr(module, named or function, None)):
        raise PolysumError(f"{name}: {module.__file__} has no function `{named or function}`.")
    return Plugin(found, _code_of(module))


@contextmanager
def explaining_faults(where: str) -> Iterator[None]:
    """A plug-in's exception becomes a message with its line. The log keeps the traceback."""
    try:
        yield
    except Exception as error:
        logger.info("The plug-in's traceback:", exc_info=error)
        line = traceback.extract_tb(error.__traceback__)[-1]
        raise PolysumError(
            f"{where}: {error!r}, at line {line.lineno} of {line.filename}."
        ) from error


def _run_file(path: Path) -> ModuleType:
    spec = importlib.util.spec_from_file_location(re.sub(r"\W", "_", str(path)), path)
    assert spec and spec.loader
    sys.modules[spec.name] = module = importlib.util.module_from_spec(spec)
    # Not from cached bytecode, which misses an edit of the same size within a second.
    exec(compile(path.read_bytes(), path, "exec"), vars(module))
    return module


def _import(name: str) -> ModuleType:
    sys.path.append(str(Path.cwd()))
    return import_module(name)


def _code_of(module: ModuleType) -> tuple[Path, ...]:
    """A plug-in's whole package, as it may import any of it."""
    top = sys.modules[module.__name__.partition(".")[0]]
    folders = map(Path, getattr(top, "__path__", []))
    found = tuple(path for folder in folders for path in sorted(folder.rglob("*.py")))
    return found or (Path(str(module.__file__)),)
