"""ROUGE, in eight kinds. `evaluation.rouge` does the counting."""

from collections.abc import Iterator, Sequence
from typing import Any

from polysum.evaluation.interface import metric, recall_precision_f
from polysum.evaluation.items import Item

_UNITS = {
    "1": "words",
    "2": "word pairs",
    "SU4": "words and word pairs with gaps of up to four",
    "L": "words in longest common subsequences",
    "3": "runs of three words",
    "4": "runs of four words",
    "Lsum": "words in sentences’ longest common subsequences, as in rouge-score,",
    "Lperl": "words in sentences’ longest common subsequences, as in ROUGE-1.5.5,",
}
_MEANINGS = (
    "the share of the references’ %s that a summary has",
    "the share of a summary’s %s that the references have",
)
_VALUES = [
    value
    for kind, units in _UNITS.items()
    for value in recall_precision_f(
        f"rouge{kind}", f"ROUGE-{kind}", f"R-{kind}", [own % units for own in _MEANINGS]
    )
]


@metric(*_VALUES, references=True)
def measure(items: Sequence[Item]) -> Iterator[dict[str, float]]:
    from polysum.evaluation.rouge import combined

    for item in items:
        found: dict[str, float] = {}
        for family, references in item.once(_families).items():
            rouge = combined(family, references.hits(item.prepared), item.options.multi_reference)
            found |= {f"{family}_{part}": value for part, value in rouge._asdict().items()}
        yield found


def _families(item: Item) -> dict[str, Any]:
    """The references, counted for each kind of ROUGE that is asked for."""
    from polysum.evaluation.rouge import FAMILIES

    asked = dict.fromkeys(own.family for own in _VALUES if own.name in item.options.metrics)
    return {name: FAMILIES[name](item.prepared_references) for name in asked}
