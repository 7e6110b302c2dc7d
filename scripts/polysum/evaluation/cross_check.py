"""Holds ROUGE-L to rouge-score's, which defines it but is too slow for every summary."""

from collections.abc import Mapping, Sequence
from math import isclose
from types import SimpleNamespace

from polysum.evaluation.options import Options
from polysum.evaluation.preparation import Prepared

_ROUGE_L = "rougeL_recall", "rougeL_precision", "rougeL_f"


def cross_check(
    summary: str, references: Sequence[str], options: Options, values: Mapping[str, float]
) -> None:
    if values.keys().isdisjoint(_ROUGE_L):
        return
    from rouge_score.rouge_scorer import RougeScorer  # Imports nltk, which takes seconds.

    tokenizer = SimpleNamespace(tokenize=lambda text: Prepared(text, options).tokens)
    peer = RougeScorer(["rougeL"], tokenizer=tokenizer)
    scores = (peer.score(reference, summary)["rougeL"] for reference in references)
    breaks_ties = options.multi_reference != "best-f"
    precision, recall, f = max(scores, key=lambda own: (own.fmeasure, own.recall * breaks_ties))
    for name, expected in zip(_ROUGE_L, (recall, precision, f), strict=True):
        if name in values and not isclose(values[name], expected):
            raise RuntimeError(f"{name} is {values[name]}, but rouge-score gives {expected}")
