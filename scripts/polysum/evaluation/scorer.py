"""The one way to score a summary, behind the workflow, the command and the Python API."""

from collections.abc import Sequence

from polysum.core.errors import PolysumError
from polysum.evaluation import names
from polysum.evaluation.rouge import TOKENIZERS, CountedUnits, Subsequences


class Scorer:
    """Scores any number of summaries against one event's references, which it prepares once.

    `tokens` is ROUGE's token rule, and `graphs` the variant of the graph metrics, to which the
    order of the references matters. `metrics` names metrics or ROUGE families; None means all.
    """

    def __init__(
        self,
        references: Sequence[str],
        tokens: str = "unicode",
        graphs: str = "standard",
        metrics: Sequence[str] | None = None,
    ) -> None:
        names.check_choice("token rule", tokens, names.TOKEN_RULES)
        names.check_choice("graph variant", graphs, names.GRAPH_VARIANTS)
        _check_references(references)
        self.metrics = names.expand_metrics(metrics)
        self.signature = names.signature(tokens, graphs, [len(references)])

        asked = set(self.metrics)
        families = [f for f, members in names.ROUGE_FAMILIES.items() if asked.intersection(members)]
        self._tokenize = TOKENIZERS[tokens]
        tokenized = [self._tokenize(text) for text in references] if families else []
        self._rouges: dict[str, Subsequences | CountedUnits] = {
            family: Subsequences(tokenized)
            if family == "rougeL"
            else CountedUnits(family, tokenized)
            for family in families
        }
        self._graphs = None
        if asked.intersection(names.GRAPH_METRICS):
            from polysum.evaluation.graphs import Graphs  # ROUGE alone need not wait for NumPy.

            self._graphs = Graphs(references, graphs)

    def score(self, summary: str) -> dict[str, float]:
        """The value of each metric, by name."""
        _check_text(summary, "The summary")
        values: dict[str, float] = {}
        tokens = self._tokenize(summary) if self._rouges else []
        for family, rouge in self._rouges.items():
            values.update(zip(names.ROUGE_FAMILIES[family], rouge.score(tokens), strict=True))
        if self._graphs:
            values.update(zip(names.GRAPH_METRICS, self._graphs.score(summary), strict=True))
        return {name: values[name] for name in self.metrics}


def score(
    summary: str,
    references: Sequence[str],
    tokens: str = "unicode",
    graphs: str = "standard",
    metrics: Sequence[str] | None = None,
) -> dict[str, float]:
    """Score one summary. For several against the same references, a `Scorer` is faster."""
    return Scorer(references, tokens, graphs, metrics).score(summary)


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
