"""Sheets for a reading of running stories and of trimmed sentences, and the labels' tally.

Run with a folder, to write the sheets there. Once it has a `labels.tsv`, run again for the tally.
A second argument, 1 or 2, draws other stories, and MultiLing's in another language.
The labels have a column `summary`, and a count for each of FAULTS.
"""

import logging
import random
import sys
from dataclasses import replace
from pathlib import Path

import pandas as pd
import regex

from polysum.core.task import Budget
from polysum.methods.common.registry import find_method
from polysum.methods.coverage.trimming import trim
from tests.benchmarks.held_out import SETS, tasks

# The sets that have dates, and the language to read in each draw.
DATED = {"multiling": ["en", "fr", "cs"], "cstnews": ["pt"] * 3, "vietnamesemds": ["vi"] * 3}
STORIES, BUDGETS, TRIMMED = 10, (50, 100, 250), 100
FAULTS = ["superseded", "fragments", "dangling", "junk"]


def running_stories(name, draw):
    """Those whose articles open with the most numbers that the first of them lacks."""

    def change(task):
        dated = [article for article in task.event.articles if article.date]
        openings = (f"{article.title} {article.sentences[0].text}" for article in dated)
        first, *later = [set(regex.findall(r"\d+", text)) for text in openings] or [set()]
        return len(set().union(*later) - first)

    own = [task for task in tasks(name) if task.event.language == DATED[name][draw]]
    return sorted(own, key=change, reverse=True)[draw * STORIES % len(own) :][:STORIES]


def write_stories(folder, draw):
    key = []
    for name in DATED:
        for task in running_stories(name, draw):
            event = task.event
            sheet = [
                f"## Article of {a.date} {a.time or ''}: {a.title}\n"
                + " ".join(sentence.text for sentence in a.sentences)
                for a in event.articles
            ]
            for words in BUDGETS:
                blind = replace(task, budget=Budget(words), references=(), translations={})
                key.append((f"{event.name}-{words}", words))
                sheet.append(f"## Summary {key[-1][0]}\n{find_method('coverage')(blind)}")
            (folder / f"{name}-{event.name}.md").write_text("\n\n".join(sheet), encoding="utf-8")
    pd.DataFrame(key, columns=["summary", "words"]).to_csv(folder / ".key", index=False)


def write_trimmed(folder, chance):
    """From each language in turn, so that the largest sets do not fill the sheet."""
    cuts = {}
    for event in (task.event for name in SETS for task in tasks(name)):
        for whole in (sentence.text for sentence in event.sentences):
            if (short := trim(whole, event.language)) != whole:
                cuts.setdefault(event.language, set()).add(f"{whole}\n{short}")
    drawn = [chance.sample(sorted(own), min(len(own), TRIMMED)) for own in cuts.values()]
    pairs = [own[at] for at in range(TRIMMED) for own in drawn if at < len(own)][:TRIMMED]
    sheet = "\n\n".join(f"{number}.\n{pair}" for number, pair in enumerate(pairs, 1))
    (folder / "trimmed.md").write_text(sheet, encoding="utf-8")


def main(folder, draw="0"):
    logging.disable(logging.WARNING)
    folder = Path(folder)
    if (folder / "labels.tsv").exists():
        labels = pd.read_table(folder / "labels.tsv").merge(pd.read_csv(folder / ".key"))
        print(labels.pivot_table(index="words", aggfunc="sum", values=FAULTS))
        return
    folder.mkdir(parents=True, exist_ok=True)
    write_stories(folder, int(draw))
    write_trimmed(folder, random.Random(int(draw)))


if __name__ == "__main__":
    main(*sys.argv[1:])
