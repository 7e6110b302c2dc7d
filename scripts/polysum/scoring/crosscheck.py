"""Hold a run's ROUGE-L to rouge-score's, which defines it but is too slow for every summary."""

from collections.abc import Mapping, Sequence
from math import isclose
from types import SimpleNamespace

from polysum.metrics.names import ROUGE_FAMILIES
from polysum.metrics.tokens import TOKENIZERS


def cross_check(
    summary: str, references: Sequence[str], tokens: str, values: Mapping[str, float]
) -> None:
    """Raise if a ROUGE-L among `values` is not what rouge-score gives for the same tokens."""
    if values.keys().isdisjoint(ROUGE_FAMILIES["rougeL"]):
        return
    from rouge_score.rouge_scorer import RougeScorer  # Imports nltk, which takes seconds.

    peer = RougeScorer(["rougeL"], tokenizer=SimpleNamespace(tokenize=TOKENIZERS[tokens]))
    scores = (peer.score(reference, summary)["rougeL"] for reference in references)
    precision, recall, f = max(scores, key=lambda score: (score.fmeasure, score.recall))
    for name, expected in zip(ROUGE_FAMILIES["rougeL"], (recall, precision, f), strict=True):
        if name in values and not isclose(values[name], expected):
            raise RuntimeError(f"{name} is {values[name]}, but rouge-score gives {expected}")
