"""`coverage` beside a generator, raw and checked, on MultiLing's English events and on NeuS.

Usage: python -m tests.benchmarks.generation [GENERATOR [ENDPOINT]]. Times count only with an empty
$POLYSUM_CACHE. The kept sentences and their evidence go to standard error, for reading. With
$POLYSUM_ENTAILMENT set to `none`, the check goes only by words.
"""

import logging
import random
import sys
import time

import pandas as pd

from polysum.analysis.relations import Judge
from polysum.evaluation.scorer import Scorer
from polysum.methods.generate.settings import Writing
from polysum.methods.generate.writer import Writer
from polysum.models.entailment import entailment_model
from polysum.models.generator import Generator
from tests.benchmarks.held_out import fair_tasks, summarizer_apart_from

BART = "facebook/bart-large-cnn"
METRICS = ["rouge1_f", "rouge2_f", "rouge2_recall"]
SAMPLE = 16
# BART's own four beams take many times as long on a processor.
GREEDY = {"decoding": {"num_beams": 1}}


def samples():
    """By name, the tasks and a `coverage` whose weights saw neither corpus."""
    english = [task for task in fair_tasks("multiling") if task.event.language == "en"]
    neus = random.Random(0).sample(fair_tasks("neus-test"), SAMPLE)
    quote = summarizer_apart_from("multiling", "neus")
    return {"MultiLing": (english, quote), "NeuS": (neus, quote)}


def judges():
    model = entailment_model(None)
    return {"by words": Judge()} | ({"with the model": Judge(model)} if model else {})


def runs(tasks, quote, settings):
    """Each system's summaries and CPU seconds. A checked system's include those of writing."""

    def timed(work):
        start = time.process_time()
        return work(), time.process_time() - start

    def written(judge):
        return timed(lambda: Writer(settings, Generator(settings), quote, judge).write(tasks))

    yield "coverage", *timed(lambda: [quote(task) for task in tasks])
    raw, seconds = written(None)
    yield "raw", raw, seconds
    _, again = written(None)
    for name, judge in judges().items():
        summaries, more = written(judge)
        yield f"checked {name}", summaries, seconds - again + more


def rows(name, tasks, quote, settings):
    for system, summaries, seconds in runs(tasks, quote, settings):
        for task, summary in zip(tasks, summaries, strict=True):
            if isinstance(summary, Exception):
                raise summary
            kept = [own for own in summary.sentences if own.written]
            for own in kept if system == "checked by words" else ():
                quotes = "".join(f"\n    {cited.quote}" for cited in own.citations)
                print(f"{task.event.name}: {own.text}{quotes}", file=sys.stderr)
            yield {
                "set": name,
                "system": system,
                **Scorer(task.references, metrics=METRICS).score(str(summary)),
                "words": len(str(summary).split()),
                "written": len(kept) + summary.dropped,
                "dropped": summary.dropped,
                "seconds": seconds / len(tasks),
            }


def main(generator=BART, endpoint=None):
    logging.disable(logging.WARNING)
    settings = Writing.given(
        {} if endpoint else GREEDY, False, generator=generator, endpoint=endpoint
    )
    for name, (tasks, quote) in samples().items():
        table = pd.DataFrame(rows(name, tasks, quote, settings))
        means = table.groupby(["set", "system"], sort=False).mean()
        means["dropped"] /= means["written"]
        print(f"{len(tasks)} events\n{means.round(3).to_string()}", flush=True)


if __name__ == "__main__":
    main(*sys.argv[1:])
