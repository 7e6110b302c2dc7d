"""Fits the odds that two groups of stories are of one topic, on the pairs that joining meets."""

import argparse
import json
import random
from collections import Counter, defaultdict
from collections.abc import Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass, replace
from itertools import pairwise
from pathlib import Path

import numpy as np
from scipy import sparse

from polysum.core.files import write_text
from polysum.models.encoder import DEFAULT_ENCODER, SentenceEncoder
from polysum.stories.grouping import group
from polysum.stories.hierarchy import Floats
from polysum.stories.subjects import Subjects
from polysum.stories.topics import rounds, subjects_of
from tools.grouping_weights import logistic
from tools.labelled_piles import (
    TRANSLATED,
    WEEKS,
    Labelled,
    in_one_language_each,
    languages_of,
    read_corpus,
    read_week,
    with_topics,
)

# What each set of piles weighs. A week is taken day by day, and whole.
EMPHASIS = {
    "teasers": 3.5,
    "teasers, whole": 2,
    "scraped": 1,
    "scraped, whole": 1,
    "few topics": 2,
    "neus": 2,
    "ntrex": 0.7,
    "multiling": 0.3,
    "ecbplus": 0.3,
}
# NeuS is taken whole, and cut into piles at these numbers of events.
NEUS_CUTS = 0, 15, 45, 130, None
# A small pile has this many topics of a day, each with at most this many stories.
SMALL_PILES, FEW_TOPICS, FEW_STORIES = 10, (3, 4, 6, 9), 3
# Which pairs are met depends on the weights, so fitting starts from these and is repeated.
FIRST_GUESS, REFITS = {"starts": 12.0, "bias": -5.0}, 3
PENALTY = 3e-5

Stories = list[list[Labelled]]


@dataclass(frozen=True)
class Pile:
    stories: Stories
    subjects: Subjects
    # How many articles each row of the subjects has of each topic.
    counts: sparse.csr_array

    @classmethod
    def of(cls, stories: Stories, encoder: SentenceEncoder | None) -> "Pile":
        subjects, rows = subjects_of([[one.article for one in own] for own in stories], encoder)
        _, topics = np.unique([one.topic for own in stories for one in own], return_inverse=True)
        cells = rows.repeat(list(map(len, stories))), topics
        return cls(stories, subjects, sparse.csr_array((np.ones(len(topics)), cells)))


def draw_piles(data: Path, encoder: SentenceEncoder | None) -> dict[str, list[Pile]]:
    found, draw = dict[str, list[Stories]](), random.Random(0)
    for name in WEEKS:
        days = read_week(name, data)
        found[name] = [grouped(day, encoder) for day in days]
        found[f"{name}, whole"] = [grouped([one for day in days for one in day], encoder)]
    found["few topics"] = [_few(day, draw) for day in found["teasers"] for _ in range(SMALL_PILES)]
    # Most of NeuS's events share the name of a president, and little else.
    events = _stories(with_topics(read_corpus("neus", data)))
    draw.shuffle(events)
    parts = [events[start:end] for start, end in pairwise(NEUS_CUTS)]
    found["neus"] = [_broken(own, draw) for own in (*parts, events)]
    # In the other corpora, each story is a topic.
    events = _stories(replace(one, topic=one.story) for one in read_corpus("ecbplus", data))
    found["ecbplus"] = [_broken([own[:4] for own in events], draw)]
    for name in TRANSLATED:
        corpus, found[name] = read_corpus(name, data), []
        for count in 1, 1, 2, 3:
            pile = in_one_language_each(corpus, draw.sample(languages_of(corpus), count), draw)
            pile = pile if name == "ntrex" else draw.sample(pile, 40)
            found[name].append([[replace(one, topic=one.story)] for one in pile])
    return {name: [Pile.of(own, encoder) for own in piles] for name, piles in found.items()}


def grouped(pile: Sequence[Labelled], encoder: SentenceEncoder | None) -> Stories:
    """The stories that the grouping finds."""
    stories = defaultdict(list)
    for one, found in zip(pile, group([one.article for one in pile], encoder), strict=True):
        stories[found.story].append(one)
    return list(stories.values())


def _stories(corpus: Iterable[Labelled]) -> Stories:
    stories = defaultdict(list)
    for one in corpus:
        stories[one.story].append(one)
    return list(stories.values())


def _few(day: Stories, draw: random.Random) -> Stories:
    """As a reader brings who follows a few topics, the larger more likely."""
    topics = defaultdict(list)
    for own in day:
        topics[topic_of(own)].append(own)
    sizes = [sum(map(len, own)) ** 0.5 for own in topics.values()]
    drawn = dict.fromkeys(draw.choices(list(topics), sizes, k=draw.choice(FEW_TOPICS)))
    return [s for k in drawn for s in draw.sample(topics[k], min(len(topics[k]), FEW_STORIES))]


def _broken(events: Stories, draw: random.Random) -> Stories:
    """Each event whole, as one article, or in two parts."""
    shuffled = (draw.sample(own, len(own)) for own in events)
    ways = ([[own], [own[:1]], [own[:1], own[1:]]] for own in shuffled)
    return [part for own in ways for part in draw.choices(own, [6, 9, 5])[0] if part]


def topic_of(members: Iterable[Labelled]) -> str:
    return Counter(one.topic for one in members).most_common(1)[0][0]


def fit(piles: Mapping[str, Sequence[Pile]]) -> dict[str, float]:
    fitted = FIRST_GUESS
    for _ in range(REFITS):
        tables, shares, weights = list[dict[str, Floats]](), list[Floats](), list[Floats]()
        for name, own in piles.items():
            rows, are_one, counts = zip(*(m for p in own for m in _met(p, fitted)), strict=True)
            tables += rows
            shares += are_one
            weights.append(np.concatenate(counts) / sum(map(np.sum, counts)) * EMPHASIS[name])
        features = {name: np.concatenate([own[name] for own in tables]) for name in tables[0]}
        fitted = logistic(features, np.concatenate(shares), np.concatenate(weights), PENALTY, {})
    return fitted


def _met(
    pile: Pile, fitted: Mapping[str, float]
) -> Iterator[tuple[dict[str, Floats], Floats, Floats]]:
    """For each round's new pairs: features, the share that is of one topic, and a weight."""
    seen = set[tuple[float, ...]]()
    for own in rounds(pile.subjects, fitted):
        stories = np.arange(len(own.before))
        counts = sparse.csr_array((np.ones(len(stories)), (own.before, stories))) @ pile.counts
        sizes, firsts = counts.sum(axis=1), np.unique(own.before, return_index=True)[1]
        keys = list(map(tuple, np.hstack([firsts[own.pairs], sizes[own.pairs]]).tolist()))
        is_new = np.array([key not in seen for key in keys])
        seen.update(keys)
        pairs, topics = own.pairs[is_new], sparse.csr_array(counts / sizes[:, None])
        shares = (topics[pairs[:, 0]] * topics[pairs[:, 1]]).sum(axis=1)
        # By its many small parts, one big topic would outweigh all the others.
        parts = (topics @ counts.sum(axis=0) / sizes)[pairs].min(axis=1)
        weights = sizes[pairs].min(axis=1) ** 0.5 * parts**-0.25
        yield {name: values[is_new] for name, values in own.features.items()}, shares, weights


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("data", type=Path, help="the folder of the corpora")
    parser.add_argument("weights", type=Path, help="the file to write")
    options = parser.parse_args()
    encoders = {"words": None, "encoder": SentenceEncoder(DEFAULT_ENCODER)}
    fitted = {kind: fit(draw_piles(options.data, own)) for kind, own in encoders.items()}
    write_text(options.weights, json.dumps(fitted, indent=2) + "\n")


if __name__ == "__main__":
    main()
