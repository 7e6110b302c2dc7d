"""Stories to topics: what a reader files together, such as an attack and the reactions to it."""

import json
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass
from typing import NamedTuple

import numpy as np
from scipy import sparse
from scipy.sparse.csgraph import connected_components

from polysum.analysis.signals import Integers
from polysum.core.records import Article
from polysum.models.encoder import SentenceEncoder
from polysum.paths import RESOURCES
from polysum.stories.grouping import Weights, chances
from polysum.stories.hierarchy import Floats
from polysum.stories.subjects import Subjects

WEIGHTS = RESOURCES / "stories/topics.json"
# In each round, a group joins its likeliest neighbour if they have this chance of one topic.
# The surest join first, since a larger group's subject is clearer.
ROUNDS = 0.9, 0.8, 0.65, 0.5, 0.5, 0.4, 0.4
# A pair with a lower chance is not judged again, unless it is among a new group's neighbours.
HOPELESS = 0.05


@dataclass(frozen=True)
class Topics:
    # For each story, a number that the stories of its topic share.
    labels: list[int]
    subjects: Subjects
    # Each story's row among the subjects.
    rows: Integers
    fitted: Mapping[str, float]

    def chances(self, lead: int, others: Sequence[int]) -> Floats:
        """That each of these stories is of the lead's topic, judged by the two alone."""
        pairs = self.rows[np.array([(lead, own) for own in others], int).reshape(-1, 2)]
        return chances(self.subjects.shared(pairs), self.fitted)

    def typicality(self, stories: Sequence[int]) -> Floats:
        """From 0 to 1, how like each of these stories is to all of them together."""
        return self.subjects.typicality(self.rows[list(stories)])


class Round(NamedTuple):
    # Each story's group before the round, and the pairs of groups that were judged.
    before: Integers
    pairs: Integers
    features: dict[str, Floats]
    after: Integers


def topics_of(
    stories: Sequence[Sequence[Article]],
    encoder: SentenceEncoder | None,
    weights: Weights | None = None,
) -> Topics:
    fitted = (weights or json.loads(WEIGHTS.read_bytes()))["encoder" if encoder else "words"]
    subjects, rows = subjects_of(stories, encoder)
    labels = np.arange(len(stories))
    for own in rounds(subjects, fitted):
        labels = own.after
    return Topics(labels[rows].tolist(), subjects, rows, fitted)


def subjects_of(
    stories: Sequence[Sequence[Article]], encoder: SentenceEncoder | None
) -> tuple[Subjects, Integers]:
    """And each story's row, in an order that the files' names and order do not change."""
    ordered = [sorted(story, key=lambda own: own.digest) for story in stories]
    order = sorted(range(len(stories)), key=lambda at: ordered[at][0].digest)
    return Subjects.of([ordered[at] for at in order], encoder), np.argsort(order)


def rounds(subjects: Subjects, fitted: Mapping[str, float]) -> Iterator[Round]:
    labels = new = np.arange(len(subjects.sizes))
    pairs = np.empty((0, 2), int)
    for likely in ROUNDS:
        pairs = np.concatenate([pairs, subjects.neighbours(new)])
        pairs = np.unique(np.sort(pairs[pairs[:, 0] != pairs[:, 1]]), axis=0)
        if not len(pairs):
            return
        chance = chances(features := subjects.shared(pairs), fitted)
        joined = best_links_joined(
            pairs[chance >= likely], chance[chance >= likely], subjects.sizes
        )
        yield Round(labels, pairs, features, joined[labels])
        labels, pairs = joined[labels], joined[pairs[chance > HOPELESS]]
        if len(new := np.flatnonzero(np.bincount(joined) > 1)):
            subjects = subjects.merged(joined)
        elif likely == ROUNDS[-1]:
            return


def best_links_joined(pairs: Integers, chance: Floats, sizes: Floats) -> Integers:
    """Each group follows one link, to a group no smaller, or a round-up would bridge two topics."""
    links = np.concatenate([pairs, pairs[:, ::-1]])[np.argsort(-np.tile(chance, 2), kind="stable")]
    links = links[sizes[links[:, 0]] <= sizes[links[:, 1]]]
    best = links[np.unique(links[:, 0], return_index=True)[1]]
    graph = sparse.csr_array((np.ones(len(best)), tuple(best.T)), (len(sizes), len(sizes)))
    return connected_components(graph, directed=False)[1]
