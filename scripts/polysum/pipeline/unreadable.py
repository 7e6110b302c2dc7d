"""The files that a run could not read: noted by each job, and then named all at once."""

import csv
import json
from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from pathlib import Path

from polysum.core.errors import OnError, PolysumError
from polysum.core.files import write_text
from polysum.core.tsv import tsv_of
from polysum.ingest.skipped import Skipped

_SHOWN = 100


@contextmanager
def noted_in(path: Path) -> Iterator[OnError]:
    errors: list[PolysumError] = []
    yield errors.append
    write_text(path, json.dumps(list(map(str, errors))))


def write_table(path: Path, notes: Iterable[Path], from_listing: Iterable[str]) -> None:
    messages = [*from_listing, *(each for note in notes for each in json.loads(note.read_bytes()))]
    skipped = map(Skipped.of, sorted(messages))
    write_text(path, tsv_of(["file", "reason"], ((own.source, own.reason) for own in skipped)))


def read_table(path: Path) -> list[str]:
    with path.open(encoding="utf-8", newline="") as file:
        return [f"{row['file']}: {row['reason']}" for row in csv.DictReader(file, delimiter="\t")]


def check_table(path: Path) -> None:
    if messages := read_table(path):
        listed = "".join(f"\n  {message}" for message in messages[:_SHOWN])
        raise PolysumError(
            f"Files that cannot be read: {len(messages):,}.{listed}\n{path} lists them. "
            "Mend or remove them; or with --keep-going, all else is done without them."
        )
