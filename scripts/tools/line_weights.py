"""Fits the odds that a briefing's line is worth its place, on model-labelled entries.

Each row of line_labels.tsv is a line of an entry, in order, by the hashes of its texts. It is
labelled `keep`, `repeat` or `unfit`, given the headline and the kept lines above it.
"""

import argparse
import csv
import json
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from itertools import groupby
from pathlib import Path

import numpy as np

from polysum.analysis.lines import Line, Weights, features_of
from polysum.core.files import write_text
from polysum.core.records import Article, Event
from polysum.stories.boilerplate import without_boilerplate
from tools.grouping_weights import logistic
from tools.labelled_sentences import PILES, read_articles
from tools.timed_sentences import text_hash

LABELS = Path(__file__).with_name("line_labels.tsv")
# Each regression tells `keep` from this label.
FAULTS = {"adds": "repeat", "belongs": "unfit"}
PENALTY = 3e-4


@dataclass(frozen=True)
class Labelled:
    source: str
    entry: str
    label: str
    line: Line
    headed: Article
    above: Sequence[Line]


def read_lines(data: Path) -> Iterator[Labelled]:
    articles = [a for name in PILES for a in without_boilerplate(read_articles(name, data), [])]
    headed = {text_hash(own.headline): own for own in articles}
    places = {
        (text_hash(own.title), text_hash(sentence.text)): (own, at)
        for own in articles
        for at, sentence in enumerate(own.sentences)
    }
    with LABELS.open(encoding="utf-8") as file:
        rows = list(csv.DictReader(file, delimiter="\t"))
    for entry, lines in groupby(rows, lambda row: row["entry"]):
        above: list[Line] = []
        for row in lines:
            if row["headline"] in headed and (found := places.get((row["title"], row["line"]))):
                article, at = found
                line = Line.of(Event(entry, article.language, (article,)), at)
                # Of several versions with one title, the line's own stands for all.
                is_own = text_hash(article.headline) == row["headline"]
                head = article if is_own else headed[row["headline"]]
                yield Labelled(row["source"], entry, row["label"], line, head, tuple(above))
                above += [line] * (row["label"] == "keep")


def fit(lines: Sequence[Labelled]) -> Weights:
    fitted = {}
    for part, fault in FAULTS.items():
        used = [own for own in lines if own.label in ("keep", fault)]
        rows = [features_of(own.line, own.headed, own.above)[part] for own in used]
        columns = {name: np.array([row[name] for row in rows], float) for name in rows[0]}
        is_kept = np.array([own.label == "keep" for own in used], float)
        fitted[part] = logistic(columns, is_kept, np.ones(len(used)), PENALTY, {})
    return fitted


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("data", type=Path, help="the folder of the corpora")
    parser.add_argument("weights", type=Path, help="the file to write")
    options = parser.parse_args()
    write_text(options.weights, json.dumps(fit(list(read_lines(options.data))), indent=2) + "\n")


if __name__ == "__main__":
    main()
