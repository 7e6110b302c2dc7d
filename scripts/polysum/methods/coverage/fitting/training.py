"""Fitting on a user's events, or on several corpora."""

from collections.abc import Collection, Sequence
from dataclasses import replace
from pathlib import Path

from polysum.core.errors import TooFewEventsError
from polysum.core.task import Task
from polysum.methods.common.interface import Fitter
from polysum.methods.coverage.fitting.boosting import fit_trees
from polysum.methods.coverage.fitting.linear import fit_coefficients
from polysum.methods.coverage.fitting.prices import fit_lead_price
from polysum.methods.coverage.fitting.samples import Sample, bare, draw, join
from polysum.methods.coverage.model.weights import Model

# The ridge penalty is this over the number of concepts that references hold. It is high because
# the concepts of a sentence, and the translations of an event, are far from independent.
PENALTY = 500.0
# The penalty is never below this, since even a large corpus differs from the next one.
LEAST_PENALTY = 0.03
# With fewer events than this, trees would learn their subjects.
FEWEST_FOR_TREES = 100
# About this many concepts are drawn in each language of a user's events,
MOST_CONCEPTS = 60_000
# and this many in each language of a corpus, and again from its bare copy.
CORPUS_CONCEPTS = 25_000


def prepare(tasks: Sequence[Task], seed: int) -> Fitter:
    samples = draw("", tasks, MOST_CONCEPTS, seed)

    def fit(events: Collection[str], path: Path) -> None:
        if not (own := [sample for sample in samples if sample.event in events]):
            raise TooFewEventsError(
                f"The references of {', '.join(sorted(events)[:5])} share no pair of words with "
                "their articles, so there is nothing to fit coverage weights to. Are they in the "
                "articles' language?"
            )
        fit_samples(own, seed).save(path)

    return fit


def draw_corpus(name: str, tasks: Sequence[Task], seed: int) -> list[Sample]:
    """Half come from copies without titles, dates or paragraphs, as many articles lack them."""
    copies = [replace(task, event=bare(task.event)) for task in tasks]
    whole = draw(name, tasks, CORPUS_CONCEPTS, seed)
    return whole + draw(name, copies, CORPUS_CONCEPTS, ~seed, trials=0)


def fit_samples(samples: Sequence[Sample], seed: int) -> Model:
    rows, held = join(samples), sum(sample.rows.held.item() for sample in samples)
    coefficients = fit_coefficients(rows, max(PENALTY / held, LEAST_PENALTY))
    is_large = len({(sample.corpus, sample.event) for sample in samples}) >= FEWEST_FOR_TREES
    trees = fit_trees(rows, coefficients, seed) if is_large else ()
    model = Model(None, coefficients, frozenset().union(*(s.seen for s in samples)), trees)
    trials = [(s.corpus, s.event, s.trial) for s in samples if s.trial]
    return replace(model, lead_price=fit_lead_price(model, trials))
