"""The one way to score a summary, behind the workflow, the command and the Python API."""

from collections.abc import Sequence
from typing import Unpack

from polysum.core.errors import PolysumError
from polysum.evaluation import names
from polysum.evaluation.options import Keywords, Options, signature
from polysum.evaluation.preparation import Prepared
from polysum.evaluation.rouge import FAMILIES, combined


class Scorer:
    """Scores any number of summaries against one event's references, which it prepares once.

    `tokens` is ROUGE's token rule, `unicode` by default, and `graphs` the variant of the graph
    metrics, to which the order of the references matters. `metrics` names metrics or ROUGE
    families. A `preset` sets these and the other options as published work did.
    """

    def __init__(
        self,
        references: Sequence[str],
        tokens: str | None = None,
        graphs: str | None = None,
        metrics: Sequence[str] | None = None,
        **options: Unpack[Keywords],
    ) -> None:
        usual = {"tokens": tokens, "graphs": graphs, "metrics": metrics}
        self.options = Options.of({k: v for k, v in usual.items() if v is not None} | options)
        self.metrics = self.options.metrics
        _check_references(references)
        self._count, prepared = len(references), [Prepared(r, self.options) for r in references]
        families = dict.fromkeys(map(names.family_of, self.metrics))
        self._rouges = {name: FAMILIES[name](prepared) for name in families if name in FAMILIES}
        self._graphs = None
        if families.keys() & names.GRAPH_METRICS:
            from polysum.evaluation.graphs import Graphs  # ROUGE alone need not wait for NumPy.

            self._graphs = Graphs([reference.text for reference in prepared], self.options.graphs)

    @property
    def signature(self) -> str:
        language = self.options.language
        return signature(self.options, [self._count], [language] if language else [])

    def score(self, summary: str) -> dict[str, float]:
        """The value of each metric, by name."""
        _check_text(summary, "The summary")
        prepared, values = Prepared(summary, self.options), dict[str, float]()
        for family, references in self._rouges.items():
            rouge = combined(family, references.hits(prepared), self.options.multi_reference)
            values.update(zip(names.ROUGE_FAMILIES[family], rouge, strict=True))
        if self._graphs:
            values.update(zip(names.GRAPH_METRICS, self._graphs.score(prepared.text), strict=True))
        return {name: values[name] for name in self.metrics}


def score(
    summary: str,
    references: Sequence[str],
    tokens: str | None = None,
    graphs: str | None = None,
    metrics: Sequence[str] | None = None,
    **options: Unpack[Keywords],
) -> dict[str, float]:
    """Score one summary. For several against the same references, a `Scorer` is faster."""
    return Scorer(references, tokens, graphs, metrics, **options).score(summary)


def _check_references(references: Sequence[str]) -> None:
    if isinstance(references, str) or not len(references):
        raise PolysumError("References must be a list of one text or more.")
    for number, text in enumerate(references, start=1):
        _check_text(text, f"Reference {number}")
        if not text.strip():
            raise PolysumError(f"Reference {number} of {len(references)} is empty.")


def _check_text(text: object, label: str) -> None:
    if not isinstance(text, str):
        raise PolysumError(
            f"{label} must be a str, not a {type(text).__name__}. "
            "Give str(summary), or a file's text."
        )
