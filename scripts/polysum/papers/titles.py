"""Whether an embedding has learnt: does it put a title near its own event's sentences?"""

from collections.abc import Callable, Sequence
from dataclasses import replace
from pathlib import Path

import numpy as np

from polysum.documents import Event
from polysum.embeddings.embedder import load_embedder
from polysum.embeddings.store import read_description
from polysum.fusion.matrix import Vectors
from polysum.selection.similarity import unit
from polysum.tables import Row

# Sentences drawn from each event, and as many from all the others.
_SAMPLE = 100


def describe_embedding(folder: Path, events: Sequence[Event], seed: int) -> Row:
    about, embedder = read_description(folder), load_embedder(folder)
    own = [event for event in events if event.language == about["language"] and event.sentences]

    def mean_of_random_vectors(rows: list[int]) -> Vectors:
        drawn = [np.random.default_rng([seed, row]).normal(size=embedder.dim) for row in rows]
        return np.mean(drawn, axis=0, dtype=np.float32)

    untrained = replace(embedder, combine=mean_of_random_vectors)
    return {
        **{key: about[key] for key in ("model", "dim", "language", "sentences", "words", "capped")},
        "max_sentences": about["settings"]["max_sentences"] or "",
        "title_closer_to_own_event": title_accuracy(embedder.embed, own, seed),
        "with_untrained_vectors": title_accuracy(untrained.embed, own, seed),
    }


def title_accuracy(
    embed: Callable[[Sequence[str]], Vectors], events: Sequence[Event], seed: int
) -> float:
    """How often a title is closer to a sentence of its event than to one of another event.

    Chance is 0.5.
    """
    random = np.random.default_rng(seed)
    samples = [random.permutation([s.text for s in e.sentences])[:_SAMPLE] for e in events]
    vectors = np.concatenate([unit(embed(sample.tolist())) for sample in samples])
    owners = np.repeat(np.arange(len(events)), [len(sample) for sample in samples])
    shares = []
    for number, event in enumerate(events if len(events) > 1 else []):
        titles = unit(embed([article.title for article in event.articles if article.title]))
        others = random.permutation(np.flatnonzero(owners != number))[:_SAMPLE]
        near, far = titles @ vectors[owners == number].T, titles @ vectors[others].T
        signs = np.sign(near[:, :, None] - far[:, None, :])
        shares += ((signs.mean(axis=(1, 2)) + 1) / 2).tolist()
    return float(np.mean(shares)) if shares else float("nan")
