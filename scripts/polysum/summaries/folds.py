"""Coverage weights fitted within a run, stored with the events that each fit saw."""

import json
from collections.abc import Sequence
from pathlib import Path

from polysum.coverage.model import Model, load_weights
from polysum.files import replacing

# A model, and the names of the events whose references it was fitted on.
Fold = tuple[Model, frozenset[str]]


def save_folds(folder: Path, folds: Sequence[Fold]) -> None:
    with replacing(folder) as scratch:
        scratch.mkdir()
        for number, (model, _) in enumerate(folds):
            model.save(scratch / f"weights-{number}.json")
        (scratch / "seen.json").write_text(json.dumps([sorted(seen) for _, seen in folds]))


def load_folds(folder: Path) -> list[Fold]:
    return [
        (load_weights(folder / f"weights-{number}.json"), frozenset(seen))
        for number, seen in enumerate(json.loads((folder / "seen.json").read_bytes()))
    ]
