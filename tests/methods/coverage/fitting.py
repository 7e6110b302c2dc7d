"""Weights fitted as the workflow fits them, and read back."""

from pathlib import Path
from tempfile import TemporaryDirectory

from polysum.methods.common.folds import fit_all, fit_folds, load_folds
from polysum.methods.coverage import TRAINER
from polysum.methods.coverage.model.weights import load_weights


def fit(tasks, seed):
    with TemporaryDirectory() as folder:
        fit_all(tasks, TRAINER, seed, Path(folder, "weights.json"))
        return load_weights(Path(folder, "weights.json"))


def fit_held_out(tasks, seed):
    """Each fold's events, and the model that saw none of them."""
    events = frozenset(task.event.name for task in tasks if task.references)
    others = frozenset(task.event.name for task in tasks) - events
    with TemporaryDirectory() as folder:
        fit_folds(tasks, TRAINER, "leave-one-event-out", seed, folds := Path(folder, "folds"))
        return [(events - seen or others, load_weights(path)) for path, seen in load_folds(folds)]
