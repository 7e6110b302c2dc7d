"""ROUGE-2 recall in 100 words with each of `coverage`'s rules switched off, by held-out weights."""

import logging
from contextlib import ExitStack
from dataclasses import replace
from unittest.mock import patch

import pandas as pd

from polysum.analysis.quotability import Quotability
from polysum.analysis.relations.updates import Updates
from polysum.core.task import Budget
from polysum.methods.coverage import selection
from polysum.methods.coverage.candidates import Chooser
from tests.benchmarks.held_out import difference, fair_tasks, model_without, rouge2

CORPORA = "rpm2", "timeline17", "multiling"


def blind_to(flaw):
    """Quotability that finds no sentence with the flaw, though it knows prose as before."""

    class Blind:
        def __init__(self, *arguments):
            real = Quotability(*arguments)
            self.is_prose = real.is_prose
            self.is_junk = [is_junk and flaw != "junk" for is_junk in real.is_junk]
            self.forms = [f if flaw == "junk" else replace(f, **{flaw: False}) for f in real.forms]

    return patch.object(selection, "Quotability", Blind)


SWITCHES = {
    "all rules": [],
    "junk allowed": [blind_to("junk")],
    "fragments allowed": [blind_to("fragment")],
    "context ignored": [blind_to("context_dependent")],
    "no opener": [patch.object(selection.Selection, "_openers", lambda *_: [])],
    "no follow-ups": [patch.object(Updates, "follow_up", lambda *_: None)],
    "outdated allowed": [patch.object(Updates, "_find_later", lambda *_: [])],
    "repeats allowed": [patch.object(Chooser, "repeats", lambda *_: False)],
}


def scores(name):
    """A row an event, with the mean over its languages."""
    rows = []
    for task in fair_tasks(name):
        blind = replace(task, budget=Budget(100), references=())
        model, row = model_without(name), {"event": task.event.name}
        for label, patches in SWITCHES.items():
            with ExitStack() as stack:
                for each in patches:
                    stack.enter_context(each)
                row[label] = rouge2(task, str(selection.select(blind, model)))
        favoured = selection.select(blind, replace(model, lead_price=0.3))
        rows.append(row | {"lead price 0.3": rouge2(task, str(favoured))})
    return pd.DataFrame(rows).groupby("event").mean()


def main():
    logging.disable(logging.WARNING)
    for name in CORPORA:
        table = scores(name)
        print(f"\n{name}")
        for label, column in table.items():
            print(f"{label:18} {column.mean():.4f} {difference(column, table['all rules'])}")


if __name__ == "__main__":
    main()
