"""The scorer's speed beside its peers, on the 2011 submissions. References count in every time."""

import subprocess
import sys
from functools import partial
from math import inf
from pathlib import Path
from time import perf_counter, process_time
from types import SimpleNamespace

from rouge_score.rouge_scorer import RougeScorer

from polysum.evaluation.metrics.graphs import NAMES as GRAPH_METRICS
from polysum.evaluation.scorer import Scorer
from polysum.text.tokens import tokenize
from tests.evaluation import multiling2011
from tests.evaluation.plain_graphs import PlainGraphs

ROUNDS = 3
# With its own, rouge-score has next to nothing to count in four of the seven languages.
OUR_TOKENIZER = SimpleNamespace(tokenize=tokenize)


def ours(*metrics):
    return lambda references: Scorer(references, metrics=metrics or None).score


def rouge_score(*families, tokenizer=OUR_TOKENIZER):
    peer = RougeScorer(families, tokenizer=tokenizer)
    return lambda references: partial(peer.score_multi, references)


def plain_graphs(references):
    return PlainGraphs(references).score


def milliseconds(events, *contenders):
    """CPU time a summary. The contenders take turns on each event, and their best round counts."""
    totals = [0.0] * len(contenders)
    for _, _, references, summaries in events:
        best = [inf] * len(contenders)
        for index, prepare in list(enumerate(contenders)) * ROUNDS:
            start = process_time()
            list(map(prepare(references), summaries.values()))
            best[index] = min(best[index], process_time() - start)
        totals = [total + time for total, time in zip(totals, best, strict=True)]
    return [1000 * total / sum(len(event[-1]) for event in events) for total in totals]


def command_seconds(*options):
    files = sorted(multiling2011.DATA.glob("Model Summaries/English/M000.*"))
    command = [Path(sys.executable).with_name("polysum"), "score", files[0], *files, *options]
    start = perf_counter()
    subprocess.run(command, check=True, capture_output=True)
    return perf_counter() - start


def main():
    events = list(multiling2011.events())
    print(f"{sum(len(event[-1]) for event in events)} summaries of {len(events)} events")
    english = [event for event in events if event[0] == "English"]
    races = {
        "ROUGE-1, -2 | rouge-score": (
            events,
            ours("rouge1", "rouge2"),
            rouge_score("rouge1", "rouge2"),
        ),
        "ROUGE-1, -2 (English only) | rouge-score with its own tokenizer": (
            english,
            ours("rouge1", "rouge2"),
            rouge_score("rouge1", "rouge2", tokenizer=None),
        ),
        "ROUGE-L (M000 only) | rouge-score": (events[::10], ours("rougeL"), rouge_score("rougeL")),
        "graphs | dictionaries": (events, ours(*GRAPH_METRICS), plain_graphs),
    }
    for name, race in races.items():
        own, peer = milliseconds(*race)
        print(f"{name}: {own:.2f} | {peer:.2f} ms a summary, {peer / own:.1f} times the speed")
    print(f"all metrics: {milliseconds(events, ours())[0]:.2f} ms a summary")
    long = " ".join(" ".join(text for event in english for text in event[2]).split()[:3000])
    (time,) = milliseconds([("", "", [long], {"itself": long})], ours())
    print(f"all metrics, 3,000 words against 3,000: {time:.0f} ms")
    for options in (["--metrics", "rouge1,rouge2,rougeSU4"], []):
        seconds = min(command_seconds(*options) for _ in range(ROUNDS))
        print(f"{' '.join(['polysum score', *options])}: {seconds:.2f} s from start to end")


if __name__ == "__main__":
    main()
