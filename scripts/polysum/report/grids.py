"""The plots that a leaderboard's grids allow: one for each system and axis."""

from collections import defaultdict
from collections.abc import Iterable, Iterator
from contextlib import suppress
from dataclasses import dataclass

from polysum.core.variants import split_point


@dataclass(frozen=True)
class Axis:
    system: str
    name: str
    # Numbers are in rising order, and are joined by lines.
    values: list[str]
    is_numeric: bool
    # For each setting of the other axes, the variant at each value, or None.
    lines: dict[str, list[str | None]]


def axes_of(variants: Iterable[str]) -> Iterator[Axis]:
    found: dict[tuple[str, str], dict[str, dict[str, str]]] = defaultdict(lambda: defaultdict(dict))
    for variant in sorted(set(variants)):
        system, point = split_point(variant)
        for axis, value in point.items():
            others = ", ".join(f"{key}={own}" for key, own in point.items() if key != axis)
            found[system, axis][others][value] = variant
    for (system, axis), lines in found.items():
        values, is_numeric = sorted({value for own in lines.values() for value in own}), False
        with suppress(ValueError):
            values, is_numeric = sorted(values, key=float), True
        held = {label: [own.get(value) for value in values] for label, own in lines.items()}
        yield Axis(system, axis, values, is_numeric, held)
