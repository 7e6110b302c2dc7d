"""Fits coverage weights on several sets of events, with each corpus weighing the same."""

import argparse
import sys
from collections import defaultdict
from collections.abc import Mapping, Sequence
from fnmatch import fnmatchcase
from pathlib import Path

import yaml

from polysum.core.errors import PolysumError
from polysum.core.files import read_text
from polysum.core.records import Key
from polysum.core.settings import Count, Settings, checked
from polysum.core.task import Budget, Task
from polysum.datasets.catalog import ListingOptions, list_documents
from polysum.datasets.documents import in_order, read_document
from polysum.datasets.from_catalog import read_events
from polysum.methods.coverage.fitting.samples import Sample
from polysum.methods.coverage.fitting.training import draw_corpus, fit_samples

SEED = 0


class EventSet(Settings):
    path: str
    words: Count
    corpus: str
    # A pattern for the names of the events to take.
    events: str = "*"
    encodings: Mapping[str, str] = {}
    train: bool = True
    # With the articles that repeat their event's reference.
    as_distributed: bool = False

    def tasks(self, data: Path) -> list[Task]:
        listed = list_documents(
            [data / self.path], self.encodings, ListingOptions(keeps_leaks=self.as_distributed)
        )
        documents = [each for each in listed if fnmatchcase(each.event, self.events)]
        references: dict[Key, tuple[str, ...]] = defaultdict(tuple)
        for document in in_order(documents, "reference"):
            references[document.event, document.language] += (read_document(document),)
        return [
            Task(event, Budget.of(event.language, self.words), references=references[key])
            for key, event in sorted(read_events(documents).items())
        ]


def read_sets(path: Path) -> dict[str, EventSet]:
    entries = yaml.safe_load(read_text(path)).items()
    return {name: checked(EventSet, {"corpus": name} | entry, name) for name, entry in entries}


def draw_samples(sets: Mapping[str, EventSet], tasks: Mapping[str, Sequence[Task]]) -> list[Sample]:
    corpora: dict[str, list[Task]] = defaultdict(list)
    for name, each in sets.items():
        corpora[each.corpus] += tasks[name] if each.train else []
    return [sample for name in sorted(corpora) for sample in draw_corpus(name, corpora[name], SEED)]


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("sets", type=Path, help="a file like resources/coverage/sets.yaml")
    parser.add_argument("data", type=Path, help="the folder that its paths start from")
    parser.add_argument("weights", type=Path, help="the file to write")
    options = parser.parse_args()
    try:
        sets = {name: each for name, each in read_sets(options.sets).items() if each.train}
        tasks = {name: each.tasks(options.data) for name, each in sets.items()}
        if not (samples := draw_samples(sets, tasks)):
            raise PolysumError(f"{options.sets}: none of its events has a usable reference.")
        fit_samples(samples, SEED).save(options.weights)
    except PolysumError as error:
        sys.exit(f"polysum: error: {error}")


if __name__ == "__main__":
    main()
