"""From the names in `metrics` to values: those of a module of `metrics`, or of a plug-in."""

import pkgutil
import re
from collections.abc import Iterable, Sequence
from dataclasses import replace
from functools import cache
from importlib import import_module
from pathlib import Path

from polysum.core.errors import PolysumError
from polysum.core.plugins import installed, load_plugin
from polysum.evaluation.interface import Metric, Value

ENTRY_POINTS = "polysum.metrics"
DEFAULT_METRICS = ("rouge1", "rouge2", "rougeSU4", "rougeL", "autosummeng", "memog", "npower")
_PACKAGE = "polysum.evaluation.metrics"


@cache
def built_in() -> tuple[Metric, ...]:
    """Each of these modules is imported, so it must leave slow imports to its `measure`."""
    names = sorted(each.name for each in pkgutil.iter_modules(import_module(_PACKAGE).__path__))
    names.sort(key=lambda name: (name != "rouge", name != "graphs"))
    return tuple(replace(import_module(f"{_PACKAGE}.{n}").measure, name=n) for n in names)


@cache
def known_values(names: tuple[str, ...] = ()) -> dict[str, tuple[Value, Metric]]:
    """Every built-in value, the default ones first, and then those of the plug-ins in `names`."""
    if not names:
        pairs = [(value, metric) for metric in built_in() for value in metric.values]
        pairs.sort(key=lambda pair: (pair[0].family or pair[0].name) not in DEFAULT_METRICS)
        return {value.name: (value, metric) for value, metric in pairs}
    found = dict(known_values())
    for metric in (_plugin(name) for name in dict.fromkeys(names) if not _members(name, _values())):
        taken = {name for own, _ in found.values() for name in (own.name, own.family)} - {""}
        for value in metric.values:
            if value.name in found or taken & {value.name, value.family}:
                raise PolysumError(
                    f"{metric.plugin}: there already is a metric `{value.name}`. Rename its value."
                )
            found[value.name] = value, metric
    return found


def expand_metrics(metrics: Sequence[str] | None) -> tuple[str, ...]:
    """The values asked for, in a fixed order. A family or a plug-in stands for all of its own."""
    names = as_names(metrics)
    known = known_values(names)
    return tuple(
        name
        for name, (value, metric) in known.items()
        if {name, value.family or name, metric.plugin or name}.intersection(names)
    )


def as_names(metrics: Sequence[str] | None) -> tuple[str, ...]:
    if isinstance(metrics, str) or (metrics is not None and not metrics):
        raise PolysumError(f"Metrics must be a list of one name or more, not {metrics!r}.")
    return tuple(map(str, metrics or DEFAULT_METRICS))


def families() -> list[str]:
    """The built-in names that between them stand for every value."""
    return list(dict.fromkeys(value.family or value.name for value in _values()))


def _values() -> list[Value]:
    return [value for value, _ in known_values().values()]


def _members(name: str, values: Iterable[Value]) -> list[Value]:
    return [value for value in values if name in (value.name, value.family or value.name)]


@cache
def _plugin(name: str) -> Metric:
    if not (plugin := load_plugin(name, ENTRY_POINTS, "measure")):
        raise PolysumError(
            f"Unknown metric {name!r}. Choose from: "
            f"{', '.join([*families(), *installed(ENTRY_POINTS)])}; or name a plug-in's file."
        )
    place, _, function = name.partition(":")
    short = re.sub(r"\W", "_", function or Path(place).name.removesuffix(".py"))
    found = plugin.found
    found = found if isinstance(found, Metric) else Metric(found, references=True)
    values = found.values or (Value(short),)
    for value in values:
        if not (isinstance(value, Value) and re.fullmatch(r"\w+", value.name)):
            raise PolysumError(f"{name}: {value!r} is no `Value` named in letters, digits and `_`.")
        if value.better not in ("higher", "lower", "neither"):
            raise PolysumError(f"{name}: `better` must be higher, lower or neither.")
    files = *map(Path, found.files), *plugin.code
    return replace(found, values=values, files=files, name=short, plugin=name)
