"""BERTScore beside the bert-score package, on one model. Both have it loaded, and nothing cached.

The argument is the number of articles of SummEval to score, each with 16 summaries and 11
references.
"""

import os
import sys
from tempfile import TemporaryDirectory
from time import process_time

import numpy as np
from bert_score import BERTScorer

from polysum.datasets.grades import read_grades
from polysum.evaluation.options import BERTSCORE_MODEL
from polysum.evaluation.scorer import Scorer, score_together
from polysum.models.hub import Pretrained
from tests.places import SHARED

ROUNDS = 2


def ours(pairs):
    with TemporaryDirectory() as os.environ["POLYSUM_CACHE"]:
        scorers = {own: Scorer(own, metrics=["bertscore"]) for own in {own for _, own in pairs}}
        found = score_together([(scorers[own], summary) for summary, own in pairs])
    return np.array(
        [[own[f"bertscore_{n}"] for n in ("precision", "recall", "f")] for own in found]
    )


def main(count=2):
    grades = read_grades([SHARED / "data/judgments/summeval.jsonl"])
    events = dict(sorted(grades.references.items())[: int(count)])
    pairs = [
        (text, tuple(events[event, language]))
        for (_, language, event), text in grades.summaries.items()
        if (event, language) in events
    ]
    peer = BERTScorer(Pretrained(BERTSCORE_MODEL, "model").load(str), num_layers=9)

    def theirs(pairs):
        texts = [summary for summary, _ in pairs], [list(own) for _, own in pairs]
        return np.column_stack(peer.score(*texts))

    contenders = {"polysum": ours, "bert-score": theirs}
    seconds, values = {name: [] for name in contenders}, {}
    for score in contenders.values():
        score([("Loaded.", ("Loaded.",))])
    for name, score in [*contenders.items()] * ROUNDS:
        start = process_time()
        values[name] = score(pairs)
        seconds[name].append(process_time() - start)
    for name, own in seconds.items():
        print(f"{name}: {min(own):.1f} CPU seconds for {len(pairs)} summaries")
    print(f"largest difference: {np.abs(values['polysum'] - values['bert-score']).max():.1e}")


if __name__ == "__main__":
    main(*sys.argv[1:])
