"""chrF (Popović, 2015), as sacreBLEU computes it for one segment with its default settings."""

from collections.abc import Sequence

from polysum.evaluation.interface import Value, metric
from polysum.evaluation.items import Item

_MEANING = "an F-score of character n-grams against the nearest reference, which favours recall"


@metric(
    Value("chrf", _MEANING, title="chrF", percent=True),
    references=True,
    signature="nc6,nw0,beta2",
    libraries=("sacrebleu",),
)
def measure(items: Sequence[Item]) -> list[float]:
    from sacrebleu import CHRF

    chrf = CHRF(char_order=6, word_order=0, beta=2)
    return [chrf.sentence_score(item.summary, item.references).score / 100 for item in items]
