"""`coverage` on MultiLing 2011, held out by event, beside the baselines and the 2011 systems."""

import logging
from dataclasses import replace

import pandas as pd

from polysum.evaluation.scorer import Scorer
from polysum.evaluation.statistics import paired
from polysum.methods.common.registry import find_method
from polysum.methods.coverage import selection
from polysum.text.languages import language_code
from tests.evaluation.multiling2011 import events as submissions
from tests.methods.coverage.fitting import fit_held_out
from tests.methods.coverage.multiling import LANGUAGES, tasks

METRICS = ["rouge2_recall", "rougeSU4_recall"]
# ID9 is the organisers' baseline, and ID10 their topline, which read the references.
PARTICIPANTS = [f"ID{number}" for number in range(1, 9)]


def held_out(training):
    return {name: model for fold, model in fit_held_out(training, 0) for name in fold}


def summaries():
    """Each system, task and summary."""
    everything = held_out(tasks())
    others = {
        language: held_out([task for task in tasks() if task.event.language != language])
        for language in LANGUAGES
    }
    for task in tasks():
        name, blind = task.event.name, replace(task, references=())
        runs = {
            system: (system, blind, None) for system in ("random", "centroid", "lexrank", "lead")
        }
        runs["coverage-mono"] = "coverage", replace(blind, translations={}), everything[name]
        runs["coverage"] = "coverage", blind, everything[name]
        runs["coverage, language unseen"] = "coverage", blind, others[task.event.language][name]
        runs["oracle"] = "oracle", task, None
        for system, (selector, given, model) in runs.items():
            summary = selection.select(given, model) if model else find_method(selector)(given)
            yield system, task, str(summary)
    by_key = {(task.event.name, task.event.language): task for task in tasks()}
    for language, name, _, submitted in submissions():
        for system, text in submitted.items():
            yield system, by_key[name, language_code(language)], text


def main():
    logging.disable(logging.WARNING)
    scores = pd.DataFrame(
        {"system": system, "event": task.event.name, "language": task.event.language}
        | {"words": len(text.split())}
        | Scorer(task.references, metrics=METRICS).score(text)
        for system, task, text in summaries()
    )
    for metric in METRICS:
        table = scores.pivot_table(metric, "system", "language", sort=False)[list(LANGUAGES)]
        table.loc["best 2011 participant"] = table.loc[PARTICIPANTS].max()
        table = table.drop(PARTICIPANTS).assign(mean=lambda table: table.mean(axis=1))
        print(f"\n{metric}\n{table.round(4).to_string()}")
        by_event = scores.pivot_table(metric, "event", "system")
        for other in "lead", "coverage-mono":
            found = paired(by_event["coverage"] - by_event[other], seed=0)
            print(f"coverage - {other}: " + "{:+.4f} [{:+.4f}, {:+.4f}], p = {:.3f}".format(*found))
    lengths = scores[scores.system.str.startswith("coverage")].words
    print(f"\ncoverage's summaries have {lengths.min()} to {lengths.max()} words")


if __name__ == "__main__":
    main()
