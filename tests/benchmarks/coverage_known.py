"""New facts and lines of known facts in summaries of TREC's streams, without and with `known`.

Each event's summaries use coefficients that were fitted on the other events.
"""

import logging
from dataclasses import replace
from unittest.mock import patch

import pandas as pd

from polysum.methods.coverage import selection
from polysum.methods.coverage.model.familiarity import KNOWN_FEATURES
from polysum.methods.coverage.model.weights import DEFAULT_WEIGHTS, load_weights
from tests.benchmarks.held_out import DATA, difference
from tools.known_weights import fit, labelled
from tools.streams import read_updates


def tally(update, task, coefficients):
    with patch.object(selection, "known_weights", lambda: coefficients):
        summary = selection.select(task, load_weights(DEFAULT_WEIGHTS))
    lines = [update.facts[line.article, line.position] for line in summary.sentences]
    return {
        "event": task.event.name,
        "new facts": len(frozenset().union(*lines) - update.known_facts),
        "lines of known facts": sum(bool(own) and own <= update.known_facts for own in lines),
        "lines": len(lines),
    }


def main():
    logging.disable(logging.WARNING)
    updates, rows = read_updates(DATA / "streams/trec-ts.jsonl"), []
    labels = [(update.task.event.name, labelled(update)) for update in updates]
    for update in updates:
        task = update.task
        fitted = fit([own for name, own in labels if name != task.event.name])
        runs = {
            "without": (replace(task, known=()), fitted),
            "known sentences left out": (task, dict.fromkeys(KNOWN_FEATURES, 0)),
            "with": (task, fitted),
        }
        rows += [tally(update, *run) | {"run": name} for name, run in runs.items()]
    table = pd.DataFrame(rows).groupby(["run", "event"], sort=False).sum().sort_index()
    print(table.groupby("run").sum().to_string())
    for column in "new facts", "lines of known facts":
        change = difference(table.loc["with", column], table.loc["without", column])
        print(f"{column} an event, with - without: {change}")


if __name__ == "__main__":
    main()
