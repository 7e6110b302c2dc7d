"""Fits the odds that two stories are of one topic, on the model-labelled weeks."""

import argparse
import json
from collections import Counter, defaultdict
from collections.abc import Iterable, Sequence
from pathlib import Path

import numpy as np

from polysum.core.files import write_text
from polysum.models.encoder import DEFAULT_ENCODER, SentenceEncoder
from polysum.stories.grouping import group
from polysum.stories.topics import Subjects
from tools.grouping_weights import logistic
from tools.labelled_piles import WEEKS, Labelled, read_week

PENALTY = 2e-6

# A day's stories, as the grouping finds them.
Day = list[list[Labelled]]


def grouped(pile: Sequence[Labelled], encoder: SentenceEncoder | None) -> Day:
    stories = defaultdict(list)
    for one, found in zip(pile, group([one.article for one in pile], encoder), strict=True):
        stories[found.story].append(one)
    return list(stories.values())


def topic_of(members: Iterable[Labelled]) -> str:
    return Counter(one.topic for one in members).most_common(1)[0][0]


def fit(days: Sequence[Day], encoder: SentenceEncoder | None) -> dict[str, float]:
    columns, shares, weights = defaultdict(list), [], []
    for day in days:
        every, pairs = np.arange(len(day)), np.triu_indices(len(day), 1)
        own = Subjects.of([[one.article for one in story] for story in day], encoder)
        for name, values in own.shared(every, every).items():
            columns[name].append(values[pairs])
        topics = np.array(list(map(topic_of, day)))
        are_one = topics[:, None] == topics
        shares.append(are_one[pairs])
        # By its pairs alone, one big topic would outweigh all the others.
        sizes = are_one.sum(axis=1)
        weights.append(np.outer(sizes, sizes)[pairs] ** -0.25 / len(day))
    features = {name: np.concatenate(own) for name, own in columns.items()}
    return logistic(features, np.concatenate(shares), np.concatenate(weights), PENALTY, {})


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("data", type=Path, help="the folder of the corpora")
    parser.add_argument("weights", type=Path, help="the file to write")
    options = parser.parse_args()
    piles = [day for name in WEEKS for day in read_week(name, options.data)]
    encoders = {"words": None, "encoder": SentenceEncoder(DEFAULT_ENCODER)}
    fitted = {k: fit([grouped(own, e) for own in piles], e) for k, e in encoders.items()}
    write_text(options.weights, json.dumps(fitted, indent=2) + "\n")


if __name__ == "__main__":
    main()
