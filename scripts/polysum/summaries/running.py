"""One system on one batch: a row of `tables.SUMMARIES` for each event and language."""

import logging
from collections.abc import Callable, Iterator, Mapping, Sequence
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any

from polysum import tables
from polysum.coverage.model import load_weights
from polysum.documents import Event
from polysum.selection.checks import warn_if_short
from polysum.selection.registry import SELECTORS
from polysum.summaries.folds import load_folds
from polysum.summaries.tasks import load_tasks

logger = logging.getLogger(__name__)
Files = Mapping[str, Sequence[Path]]


@dataclass(frozen=True)
class Learnt:
    """What a system brings to one event from references, and what that means for its score."""

    settings: Mapping[str, Any] = field(default_factory=dict)
    scored: bool = True
    note: str = ""


def summarize_batch(name: str, files: Files, settings: Mapping[str, Any]) -> Iterator[tables.Row]:
    select, tasks = SELECTORS[settings["select"]], load_tasks(files, settings)
    learnt_for = _learning(files, [task.event for task in tasks])
    for task in tasks:
        event = task.event
        if "references" in files and not task.references:
            logger.warning("%s (%s): no references, so no %s", event.name, event.language, name)
            continue
        learnt = learnt_for(event)
        picks = select(task, {**settings, **learnt.settings})
        warn_if_short(task, picks)
        yield {
            "system": name,
            "language": event.language,
            "event": event.name,
            "text": "".join(f"{pick.sentence.text}\n" for pick in picks),
            "sentences": [vars(pick.sentence) | {"score": pick.score} for pick in picks],
            "scored": learnt.scored,
            "note": learnt.note,
        }


def _learning(files: Files, events: Sequence[Event]) -> Callable[[Event], Learnt]:
    if "tuning" in files:
        return _tuned(files["tuning"])
    if "folds" in files:
        return _trained(files["folds"][0])
    if "weights" in files:
        return _weighted(files["weights"][0], events)
    return lambda _: Learnt(note="reads the references" if "references" in files else "")


def _tuned(paths: Sequence[Path]) -> Callable[[Event], Learnt]:
    rows = {(row["event"], row["language"]): row for row in tables.read_rows(paths, tables.TUNING)}

    def learnt(event: Event) -> Learnt:
        row = rows.get((event.name, event.language), rows[None, event.language])
        return Learnt({"alpha": row["alpha"], "theta": row["theta"]}, row["scored"])

    return learnt


def _trained(folder: Path) -> Callable[[Event], Learnt]:
    folds = load_folds(folder)

    def learnt(event: Event) -> Learnt:
        unseen = [model for model, seen in folds if event.name not in seen]
        # The last fold is for events without references, and has seen all the others.
        return Learnt({"model": unseen[-1] if unseen else folds[0][0]}, scored=bool(unseen))

    return learnt


def _weighted(path: Path, events: Sequence[Event]) -> Callable[[Event], Learnt]:
    model = load_weights(path)
    # Seen in one language is seen in all.
    seen = {event.name for event in events if model.has_seen(event)}
    note = "not held out: the weights were fitted on these events"
    return lambda event: Learnt({"model": model}, note=note if event.name in seen else "")
