"""ROUGE-2 recall on every corpus, each left out of training, beside the baselines."""

import logging
from dataclasses import replace

import pandas as pd

from polysum.core.task import Budget
from polysum.methods.common.registry import find_method
from polysum.methods.coverage.selection import select
from tests.benchmarks.held_out import (
    SETS,
    difference,
    fair_tasks,
    model_without,
    rouge2,
)

BASELINES = "lead", "lexrank"


def scores(name, words):
    """A row an event, with the mean over its languages."""
    rows = []
    for task in fair_tasks(name):
        blind = replace(task, budget=Budget(words), references=())
        model = model_without(name)
        texts = {
            "lead": str(find_method("lead")(blind)),
            "lexrank": str(find_method("lexrank")(blind)),
            "coverage": str(select(blind, model)),
            "--trim": str(select(blind, model, trim=True)),
        }
        rows.append({"event": task.event.name} | {s: rouge2(task, t) for s, t in texts.items()})
    return pd.DataFrame(rows).groupby("event").mean()


def main():
    logging.disable(logging.WARNING)
    found = {name: scores(name, own.words) for name, own in SETS.items()}
    means = pd.DataFrame({name: table.mean() for name, table in found.items()}).T
    means.loc["mean"] = means.mean()
    # Like DUC and TAC: long articles, in 100 words.
    for name in "multiling", "timeline17":
        found[f"{name}, 100 words"] = short = scores(name, 100)
        means.loc[f"{name}, 100 words"] = short.mean()
    print(means.round(4).to_string())
    gains = {
        name: {f"coverage - {b}": difference(table["coverage"], table[b]) for b in BASELINES}
        for name, table in found.items()
    }
    print(pd.DataFrame(gains).T.to_string())


if __name__ == "__main__":
    main()
