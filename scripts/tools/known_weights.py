"""Fits how known articles change a concept's weight, on TREC's sentences and their facts."""

import argparse
import json
from collections.abc import Sequence
from pathlib import Path

import numpy as np
from scipy.optimize import minimize
from scipy.special import expit

from polysum.analysis.terms import Floats
from polysum.core.files import write_text
from polysum.methods.coverage.model.analysis import analyse
from polysum.methods.coverage.model.familiarity import KNOWN_FEATURES, known_features
from polysum.methods.coverage.model.weights import DEFAULT_WEIGHTS, load_weights
from tools.streams import Update, read_updates

# The ridge penalties on the coefficients, and on how far a task's level is from the mean.
PENALTY, LEVEL_PENALTY = 1, 0.1


def labelled(update: Update) -> tuple[Floats, Floats]:
    """For each sentence that states a fact: its concepts' mean features, and whether one is new."""
    task, analysis = update.task, analyse(update.task.event)
    text, size = analysis.text, len(task.event.sentences)
    portion = task.budget.limit / len(text.stem)
    shares = load_weights(DEFAULT_WEIGHTS).shares(analysis, portion)[text.concept]
    shares /= np.bincount(text.holder, shares)[text.holder]
    columns = known_features(text, task.known)[text.concept].T
    means = np.column_stack([np.bincount(text.holder, shares * own, size) for own in columns])
    facts = [update.facts[sentence.place] for sentence in task.event.sentences]
    is_new = [bool(own - update.known_facts) for own in facts if own]
    return means[[bool(own) for own in facts]].astype(float), np.array(is_new, float)


def fit(tasks: Sequence[tuple[Floats, Floats]]) -> dict[str, float]:
    """A logistic regression. Each task has its own level, as news grows scarcer with time."""
    features, is_new = (np.concatenate(column) for column in zip(*tasks, strict=True))
    task = np.repeat(np.arange(len(tasks)), [len(labels) for _, labels in tasks])

    def loss(parameters: Floats) -> tuple[float, Floats]:
        slopes, levels = np.split(parameters, [len(KNOWN_FEATURES)])
        scores, apart = features @ slopes + levels[task], levels - levels.mean()
        errors = expit(scores) - is_new
        ridge = (PENALTY * slopes @ slopes + LEVEL_PENALTY * apart @ apart) / 2
        by_level = np.bincount(task, errors, len(tasks)) + LEVEL_PENALTY * apart
        gradient = np.concatenate([errors @ features + PENALTY * slopes, by_level])
        return (np.logaddexp(0, scores) - is_new * scores).sum() + ridge, gradient

    best = minimize(loss, np.zeros(len(KNOWN_FEATURES) + len(tasks)), jac=True).x
    return dict(zip(KNOWN_FEATURES, best.round(3).tolist(), strict=False))


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("stream", type=Path, help="a file like trec-ts.jsonl")
    parser.add_argument("weights", type=Path, help="the file to write")
    options = parser.parse_args()
    coefficients = fit([labelled(update) for update in read_updates(options.stream)])
    write_text(options.weights, json.dumps({"coefficients": coefficients}, indent=2) + "\n")


if __name__ == "__main__":
    main()
