"""Fitting what a lead sentence gains besides its concepts, by trying prices on whole events.

References that retell a story day by day quote each article's lead, and others pass leads over.
"""

from collections import defaultdict
from collections.abc import Sequence
from dataclasses import dataclass

import numpy as np

from polysum.analysis.quotability import Quotability
from polysum.analysis.terms import Floats, Integers, lead_sentences
from polysum.core.task import Task
from polysum.methods.coverage.model.analysis import Analysis, analyse
from polysum.methods.coverage.model.weights import MENTION_POWERS, Model

PRICES = (-0.3, -0.15, 0.0, 0.15, 0.3, 0.45, 0.6)
# Fewer events than this tell too little, and the price stays 0.
FEWEST_EVENTS = 5
# Length is raised to this power, since the plain ratio favours short sentences more than the
# integer program does.
LENGTH_POWER = 0.9


@dataclass(frozen=True)
class Trial:
    """What it takes to summarize one task roughly, and to score that."""

    analysis: Analysis
    limit: int
    # Each sentence's. One that cannot stand alone costs more than the limit.
    costs: Integers
    portion: float
    leads: list[int]
    # A row for each concept: the recall that its first, second and third mention gain.
    recall: Floats


def trial_of(task: Task, recall: Floats) -> Trial:
    analysis, quotable, limit = analyse(task.event), Quotability(task.event), task.budget.limit
    costs = np.array([max(task.budget.cost(s.text), 1) for s in task.event.sentences])
    leads = lead_sentences(analysis.text, quotable.is_prose)
    is_usable = np.array(quotable.is_prose) & [not f.context_dependent for f in quotable.forms]
    is_usable[leads] = True
    priced = np.where(is_usable, costs, limit + 1)
    return Trial(analysis, limit, priced, limit / costs.sum(), leads, recall)


def fit_lead_price(model: Model, trials: Sequence[tuple[str, str, Trial]]) -> float:
    """The price that does most for the corpus that gains least, so 0 where corpora disagree.

    Each trial comes after the names of its corpus and its event.
    """
    if len({(corpus, event) for corpus, event, _ in trials}) < FEWEST_EVENTS:
        return 0.0
    corpora = defaultdict(list)
    for corpus, _, trial in trials:
        shares = model.shares(trial.analysis, trial.portion)
        corpora[corpus].append([_recall(trial, shares, price) for price in PRICES])
    worst = np.min([_gains(np.mean(rows, axis=0)) for rows in corpora.values()], axis=0)
    return max(zip(worst, PRICES, strict=True), key=lambda pair: (pair[0], -abs(pair[1])))[1]


def _gains(recalls: Floats) -> Floats:
    """What each price gains over 0. A parabola smooths out the luck of single sentences."""
    curve = np.polyfit(PRICES, recalls / (recalls.mean() or 1), 2)
    return np.array(np.polyval(curve, PRICES) - np.polyval(curve, 0), float).round(6)


def _recall(trial: Trial, shares: Floats, price: float) -> float:
    """The ROUGE-2 recall of a greedy summary, which is far quicker than the integer program."""
    text, costs, most = trial.analysis.text, trial.costs, len(MENTION_POWERS)
    gains = np.pad(np.power.outer(shares, MENTION_POWERS), ((0, 0), (0, 1)))
    holder, concept = np.divmod(np.unique(text.holder * len(shares) + text.concept), len(shares))
    bonus = np.zeros(len(costs))
    bonus[trial.leads] = price * np.bincount(holder, shares[concept], len(costs))[trial.leads]
    mentions, fits, room = np.zeros(len(shares), int), np.ones(len(costs), bool), trial.limit
    while (fits := fits & (costs <= room)).any():
        gain = np.bincount(holder, gains[concept, mentions[concept].clip(max=most)], len(costs))
        best = np.where(fits, (gain + bonus) / costs**LENGTH_POWER, -np.inf).round(9).argmax()
        np.add.at(mentions, text.concepts[best], 1)
        fits[best], room = False, room - costs[best]
    return float(trial.recall[mentions[:, None] > np.arange(most)].sum())
