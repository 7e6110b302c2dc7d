"""From a config's `select` to a method: a module of `methods`, or a researcher's plug-in."""

import importlib.util
import pkgutil
import re
import sys
from dataclasses import replace
from functools import cache
from importlib import import_module
from importlib.metadata import entry_points
from pathlib import Path
from types import ModuleType

from polysum import methods
from polysum.core.errors import PolysumError, unknown
from polysum.methods.common.interface import Method, MethodSettings, Trained

ENTRY_POINTS = "polysum.methods"


def built_in() -> list[str]:
    return [each.name for each in pkgutil.iter_modules(methods.__path__) if each.name != "common"]


@cache
def find_method(name: str) -> Method:
    """`name` is built in, an entry point, `package.module:function` or `file.py[:function]`."""
    if name in built_in():
        return _declared(import_module(f"{methods.__name__}.{name}"), "select", name)
    installed = {point.name: point.value for point in entry_points(group=ENTRY_POINTS)}
    if name not in installed and not re.search(r"[.:]", name):
        raise PolysumError(unknown("method", name, [*built_in(), *installed]))
    place, _, function = installed.get(name, name).partition(":")
    try:
        module = _run_file(Path(place).expanduser()) if place.endswith(".py") else _import(place)
    except Exception as error:
        raise PolysumError(f"{name} cannot be loaded: {type(error).__name__}: {error}") from None
    found = _declared(module, function or "select", name)
    return replace(found, plugin=name, files=(*found.files, *_code_of(module)))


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


def _declared(module: ModuleType, function: str, name: str) -> Method:
    if not callable(found := getattr(module, function, None)):
        raise PolysumError(f"{name}: {module.__file__} has no function `{function}`.")
    found = found if isinstance(found, Method) else Method(found)
    if not (isinstance(found.settings, type) and issubclass(found.settings, MethodSettings)):
        raise PolysumError(f"{name}: its second argument must be a `MethodSettings`.")
    if issubclass(found.settings, Trained) != bool(found.trainer):
        raise PolysumError(f"{name}: settings that are `Trained` and a `trainer` go together.")
    return found


def _code_of(module: ModuleType) -> list[Path]:
    """A plug-in's whole package, as it may import any of it."""
    top = sys.modules[module.__name__.partition(".")[0]]
    folders = map(Path, getattr(top, "__path__", []))
    found = [path for folder in folders for path in sorted(folder.rglob("*.py"))]
    return found or [Path(str(module.__file__))]
