"""What a metric declares. The options' checks, the tables, the plan and a job's inputs follow."""

from collections.abc import Callable, Iterable, Mapping
from dataclasses import dataclass
from pathlib import Path
from typing import Any, Literal

# For one summary: a number, or one for each of the metric's values, by name.
Measured = float | Mapping[str, float]
# A text, or a function that takes the `Options` and returns one.
ByOptions = str | Callable[[Any], str]


@dataclass(frozen=True)
class Value:
    """One number that a metric gives each summary."""

    name: str
    # It completes "The title is ...".
    meaning: str = ""
    better: Literal["higher", "lower", "neither"] = "higher"
    # The report shows the title, by default the name. A table shows the heading, or the title.
    title: str = ""
    heading: str = ""
    # Tables for papers show it times 100.
    percent: bool = False
    # A name that stands for several values, as `rouge2` does. They are named `family_part`.
    family: str = ""

    def __post_init__(self) -> None:
        object.__setattr__(self, "title", self.title or self.name)
        object.__setattr__(self, "heading", self.heading or self.title)

    @property
    def sign(self) -> int:
        """Multiplied by this, a better value is always the higher one."""
        return -1 if self.better == "lower" else 1


@dataclass(frozen=True)
class Metric:
    """`function` takes a list of `Item`s, and returns what it measured for each."""

    function: Callable[[Any], Iterable[Measured]]
    values: tuple[Value, ...] = ()
    # Only with these do its items have `references`, `sources` and a `model`.
    references: bool = False
    sources: bool = False
    # A pretrained model's name on the hub, its folder, or `none`.
    model: ByOptions = "none"
    # The settings that two of its scores must share, besides the model and the libraries.
    signature: ByOptions = ""
    # Raise it whenever the scores change.
    version: int = 1
    # The distributions whose versions decide them, and the files whose content does.
    libraries: tuple[str, ...] = ()
    files: tuple[Path, ...] = ()
    # The registry sets these: a short name, and for a plug-in the name by which the user chose it.
    name: str = ""
    plugin: str = ""

    def __call__(self, items: Any) -> Iterable[Measured]:
        return self.function(items)


def metric(*values: Value | str, **declared: Any) -> Callable[[Callable[..., Any]], Metric]:
    """A decorator that takes the values, or only their names, and the other fields of `Metric`."""
    own = tuple(Value(value) if isinstance(value, str) else value for value in values)
    return lambda function: Metric(function, own, **declared)


def recall_precision_f(
    family: str, title: str, heading: str, meanings: Iterable[str]
) -> list[Value]:
    """The three values of a family such as `rouge2`, given what recall and precision mean."""
    parts = ("recall", "recall", "R"), ("precision", "precision", "P"), ("f", "F", "F")
    harmonic = "the harmonic mean of its recall and precision"
    return [
        Value(
            f"{family}_{part}",
            meaning,
            "higher",
            f"{title} {word}",
            f"{heading} ({letter})",
            True,
            family,
        )
        for (part, word, letter), meaning in zip(parts, [*meanings, harmonic], strict=True)
    ]
