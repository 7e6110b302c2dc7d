"""The share of a summary's sentences that `polysum check` finds supported by the sources."""

from collections.abc import Iterator, Sequence
from typing import Any

from polysum.evaluation.interface import Value, metric
from polysum.evaluation.items import Item
from polysum.paths import RESOURCES

_MEANING = "the share of a summary’s sentences that the sources bear out, by polysum’s checker"


@metric(
    Value("faithfulness", _MEANING, title="Faithfulness", heading="Faithful", percent=True),
    sources=True,
    model=lambda options: options.entailment,
    signature="check",
    files=(RESOURCES / "analysis",),
)
def measure(items: Sequence[Item]) -> Iterator[float]:
    from polysum.text.prose import sentences_of

    for item in items:
        assert item.sources
        checker, verdicts = item.once(_checker)
        sentences = sentences_of(item.summary, item.sources.language)
        # Systems that quote often choose the same sentences.
        verdicts |= {own: checker.check(own).verdict for own in {*sentences} - verdicts.keys()}
        yield sum(verdicts[own] == "supported" for own in sentences) / (len(sentences) or 1)


def _checker(item: Item) -> tuple[Any, dict[str, str]]:
    """The event's checker, and room for its verdicts."""
    from polysum.analysis.quotability import Quotability
    from polysum.analysis.relations import Checker, Judge
    from polysum.models.entailment import entailment_model

    assert item.sources
    judge = Judge(entailment_model(item.options.entailment))
    return Checker(item.sources, judge, Quotability(item.sources).is_junk), {}
