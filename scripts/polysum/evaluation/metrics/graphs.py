"""MultiLing's n-gram graph metrics. `evaluation.graphs` compares the graphs."""

from collections.abc import Iterator, Sequence
from typing import Any

from polysum.evaluation.interface import Value, metric
from polysum.evaluation.items import Item

_GRAPH = "likeness of a summary’s character n-gram graph to"
_VALUES = (
    Value("autosummeng", f"the mean {_GRAPH} each reference’s", title="AutoSummENG"),
    Value("memog", f"the {_GRAPH} the references’ merged one", title="MeMoG"),
    Value("npower", "a linear blend of AutoSummENG and MeMoG", title="NPowER"),
)
NAMES = tuple(value.name for value in _VALUES)


@metric(*_VALUES, references=True)
def measure(items: Sequence[Item]) -> Iterator[dict[str, float]]:
    for item in items:
        yield dict(zip(NAMES, item.once(_graphs).score(item.summary), strict=True))


def _graphs(item: Item) -> Any:
    from polysum.evaluation.graphs import Graphs

    return Graphs(item.references, item.options.graphs)
