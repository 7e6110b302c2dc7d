"""Topics on the two model-labelled weeks, day by day, each with weights fitted on the other.

python -m tests.benchmarks.topics [words]

Precision and recall are B-cubed, over articles. A repeat is one of a day's ten largest topics
that is mostly on the labelled topic of a larger one.
"""

import logging
import sys
from collections import Counter, defaultdict

import numpy as np

from polysum.models.encoder import DEFAULT_ENCODER, SentenceEncoder
from polysum.stories.topics import topics_of
from tests.places import SHARED
from tools.labelled_piles import WEEKS, read_week
from tools.topic_weights import fit, grouped, topic_of


def merged(day, labels):
    found = defaultdict(list)
    for members, label in zip(day, labels, strict=True):
        found[label] += members
    return list(found.values())


def scores(days):
    """`days` has each day's groups."""
    precisions, recalls, repeats = [], [], 0
    for day in days:
        sizes = Counter(one.topic for group in day for one in group)
        for group in day:
            shared = Counter(one.topic for one in group)
            precisions += [shared[one.topic] / len(group) for one in group]
            recalls += [shared[one.topic] / sizes[one.topic] for one in group]
        largest = sorted(day, key=len, reverse=True)[:10]
        repeats += len(largest) - len(set(map(topic_of, largest)))
    return f"{np.mean(precisions):.2f} | {np.mean(recalls):.2f} | {repeats} of {10 * len(days)}"


def main():
    logging.disable(logging.WARNING)
    weeks = {name: read_week(name, SHARED / "data") for name in WEEKS}
    print("| Week | By | Groups | Precision | Recall | Repeats |")
    for kind in sys.argv[1:] or ("words", "encoder"):
        encoder = SentenceEncoder(DEFAULT_ENCODER) if kind == "encoder" else None
        stories = {name: [grouped(day, encoder) for day in days] for name, days in weeks.items()}
        for name, other in zip(weeks, reversed(weeks), strict=True):
            weights, topics = {kind: fit(stories[other], encoder)}, []
            for day in stories[name]:
                articles = [[one.article for one in story] for story in day]
                topics.append(merged(day, topics_of(articles, encoder, weights).labels))
            print(f"| {name} | {kind} | Stories | {scores(stories[name])} |")
            print(f"| {name} | {kind} | Topics | {scores(topics)} |")


if __name__ == "__main__":
    main()
