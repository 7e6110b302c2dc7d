"""The rows that weights are fitted on: concepts, and the share of references that hold each."""

import random
from collections import Counter
from collections.abc import Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass, replace

import numpy as np

from polysum.analysis.terms import Floats, Integers
from polysum.core.records import Event
from polysum.core.task import Task
from polysum.methods.common.program import Bigram, references_holding
from polysum.methods.coverage.fitting.prices import Trial, trial_of
from polysum.methods.coverage.model.analysis import analyse
from polysum.methods.coverage.model.weights import MENTION_POWERS, fingerprints
from polysum.text.tokens import words

# Concepts that a reference holds are rare, so they are oversampled by this factor.
HELD_PREFERENCE = 5
# An event weighs the same however many concepts its references hold, unless they are this few.
FEW_HELD = 5
# At most this many tasks of a draw are kept whole, to try prices on.
MOST_TRIALS = 100


@dataclass(frozen=True)
class Rows:
    # One entry a mention.
    features: Floats
    concept: Integers
    # One entry a concept.
    sample: Integers
    shares: Floats
    weights: Floats

    @property
    def held(self) -> Floats:
        """Each sample's weighted sum of shares."""
        return np.bincount(self.sample, self.weights * self.shares).astype(float)


@dataclass(frozen=True)
class Sample:
    """Concepts drawn from one task."""

    corpus: str
    event: str
    language: str
    rows: Rows
    seen: set[int]
    trial: Trial | None


def draw(
    corpus: str, tasks: Sequence[Task], most: int, seed: int, trials: int = MOST_TRIALS
) -> list[Sample]:
    """About `most` concepts in each language, from the tasks whose references tell any apart."""
    referenced = [task for task in tasks if task.references]
    referenced.sort(key=lambda task: (task.event.name, task.event.language))
    sizes = Counter(task.event.language for task in referenced)
    tried = set(random.Random(seed).sample(range(len(referenced)), min(len(referenced), trials)))
    return [
        sample
        for at, task in enumerate(referenced)
        for sample in _draw(corpus, task, most / sizes[task.event.language], seed, at in tried)
    ]


def join(samples: Sequence[Sample]) -> Rows:
    """All their rows, weighted so that each corpus counts the same in each of its languages."""
    sizes = Counter((sample.corpus, sample.language) for sample in samples)
    parts = [sample.rows for sample in samples]
    lengths = [len(part.shares) for part in parts]
    starts = np.cumsum(lengths) - lengths
    weights = np.concatenate(
        [s.rows.weights / (s.rows.held + FEW_HELD) / sizes[s.corpus, s.language] for s in samples]
    )
    return Rows(
        np.concatenate([part.features for part in parts]),
        np.concatenate([part.concept + at for part, at in zip(parts, starts, strict=True)]),
        np.repeat(np.arange(len(parts)), lengths),
        np.concatenate([part.shares for part in parts]),
        weights / weights.mean(),
    )


def bare(event: Event) -> Event:
    """The event without titles, dates or paragraphs."""
    articles = (
        replace(
            a, title="", date=None, sentences=tuple(replace(s, paragraph=0) for s in a.sentences)
        )
        for a in event.articles
    )
    return replace(event, articles=tuple(articles))


def _draw(corpus: str, task: Task, most: float, seed: int, is_tried: bool) -> Iterator[Sample]:
    event, analysis = task.event, analyse(task.event)
    text = analysis.text
    held = references_holding(words(reference, event.language) for reference in task.references)
    shares = np.array([held.get(b, [0])[0] / len(task.references) for b in text.bigrams])
    if not shares.any():
        return
    chances = np.bincount(text.concept) * np.where(shares > 0, HELD_PREFERENCE, 1)
    chances = (chances * most / chances.sum()).clip(1 if most >= len(shares) else 0, 1)
    generator = random.Random(f"{seed}/{event.name}/{event.language}")
    kept = np.flatnonzero([generator.random() < chance for chance in chances.tolist()])
    if len(set(shares[kept].tolist())) > 1:
        mentions = np.isin(text.concept, kept)
        concept, sample = kept.searchsorted(text.concept[mentions]), np.zeros_like(kept)
        rows = Rows(analysis.features[mentions], concept, sample, shares[kept], 1 / chances[kept])
        versions = [event, *(translation.event for translation in task.translations.values())]
        seen = set().union(*map(fingerprints, versions))
        trial = trial_of(task, _recall(text.bigrams, held)) if is_tried else None
        yield Sample(corpus, event.name, event.language, rows, seen, trial)


def _recall(bigrams: Iterable[Bigram], held: Mapping[Bigram, list[int]]) -> Floats:
    """For each concept, the ROUGE-2 recall that each further mention of it gains."""
    none = [0] * len(MENTION_POWERS)
    counts = np.array([[*held.get(bigram, ()), *none][: len(none)] for bigram in bigrams])
    return counts / sum(map(sum, held.values()))
