"""How much a summary repeats itself. It needs neither references nor sources."""

from collections.abc import Iterator, Sequence

from polysum.evaluation.interface import Value, metric
from polysum.evaluation.items import Item

_MEANING = "the share of a summary’s runs of three words that repeat an earlier one"


@metric(Value("redundancy", _MEANING, "lower", "Redundancy", percent=True), signature="trigrams")
def measure(items: Sequence[Item]) -> Iterator[float]:
    for item in items:
        tokens = item.prepared.tokens
        runs = list(zip(tokens, tokens[1:], tokens[2:], strict=False))
        yield 1 - len(set(runs)) / len(runs) if runs else 0.0
