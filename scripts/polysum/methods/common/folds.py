"""Cross-validation: weights fitted within a run, stored with the events that each fit saw."""

import json
from collections.abc import Sequence
from pathlib import Path

from polysum.core.errors import TooFewEventsError
from polysum.core.files import replacing
from polysum.core.task import Task
from polysum.methods.common.duplicates import duplicate_groups, warn_of_duplicates
from polysum.methods.common.interface import Trainer

# Up to this many events are each a fold; more are dealt into FOLDS folds.
MOST_SINGLE_FOLDS = 20
FOLDS = 10
_ADVICE = "Add references, or leave out `train` to use the default weights."


def fit_all(tasks: Sequence[Task], trainer: Trainer, seed: int, path: Path) -> None:
    if not (referenced := [task for task in tasks if task.references]):
        raise TooFewEventsError(
            f"Fitting weights needs an event with references, and there is none. {_ADVICE}"
        )
    trainer.prepare(referenced, seed)({task.event.name for task in referenced}, path)


def fit_folds(
    tasks: Sequence[Task], trainer: Trainer, choice: str | Sequence[str], seed: int, folder: Path
) -> None:
    """`choice` is `leave-one-event-out`, or the events to fit on."""
    with replacing(folder) as scratch:
        scratch.mkdir()
        if isinstance(choice, str):
            seen = training_sets(tasks)
            fit = trainer.prepare([task for task in tasks if task.references], seed)
            for number, events in enumerate(seen):
                fit(events, _weights(scratch, number))
        else:
            seen, named = [set(choice)], [task for task in tasks if task.event.name in choice]
            fit_all(named, trainer, seed, _weights(scratch, 0))
        (scratch / "seen.json").write_text(json.dumps([sorted(events) for events in seen]))


def training_sets(tasks: Sequence[Task]) -> list[set[str]]:
    """For each fold, the events outside it. Events without references share a last fold."""
    referenced = {task.event.name for task in tasks if task.references}
    duplicates = duplicate_groups(task.event for task in tasks)
    groups = sorted({duplicates[name] & referenced for name in referenced}, key=min)
    warn_of_duplicates(groups)
    if len(groups) < 2:
        raise TooFewEventsError(
            "`train: leave-one-event-out` needs at least 2 events with references, and there "
            f"{'is 1' if groups else 'are none'}. {_ADVICE}"
        )
    count = len(groups) if len(groups) <= MOST_SINGLE_FOLDS else FOLDS
    seen = [referenced.difference(*groups[start::count]) for start in range(count)]
    has_others = len({task.event.name for task in tasks}) > len(referenced)
    return [*seen, referenced] if has_others else seen


def load_folds(folder: Path) -> list[tuple[Path, set[str]]]:
    """Each fold's weights file, and the events whose references it was fitted on."""
    seen = json.loads((folder / "seen.json").read_bytes())
    return [(_weights(folder, number), set(events)) for number, events in enumerate(seen)]


def _weights(folder: Path, fold: int) -> Path:
    return folder / f"weights-{fold}.json"
