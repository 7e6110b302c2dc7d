"""Fits the odds that a merge joins one story, on piles of all sizes drawn from labelled corpora."""

import argparse
import json
import math
import random
from collections import Counter, defaultdict
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from pathlib import Path

import numpy as np
from scipy.optimize import minimize
from scipy.special import expit

from polysum.analysis.signals import signals_of
from polysum.core.files import write_text
from polysum.models.encoder import DEFAULT_ENCODER, SentenceEncoder
from polysum.stories.grouping import Weights
from polysum.stories.hierarchy import FLOOR, Floats, Hierarchy
from tools.labelled_piles import (
    CORPORA,
    TRANSLATED,
    Labelled,
    as_in_a_feed,
    in_one_language_each,
    languages_of,
    read_corpus,
)

PILES_A_CORPUS = 48
SIZES = 5, 600
# NeuS has many events on one story, which a small pile seldom draws together.
LARGEST = {"neus": 200}
# A pile with weaker similarities stands for short texts, and for languages without a stemmer.
WEAKER = 0.6
# This share of piles has only the first sentences of each article.
IN_FEEDS = 0.25
PENALTY = 3e-4


@dataclass(frozen=True)
class Merges:
    corpus: str
    kind: str
    features: dict[str, Floats]
    # The share of each merge's pairs that are of one story, and what the merge counts for.
    shares: Floats
    weights: Floats


def draw_merges(
    name: str, corpus: Sequence[Labelled], encoder: SentenceEncoder
) -> Iterator[Merges]:
    draw = random.Random(name)
    for number in range(PILES_A_CORPUS * (2 if name in TRANSLATED else 1)):
        pile = _draw_pile(_without_overlaps(name, corpus, number, draw), name, draw)
        cut = as_in_a_feed if draw.random() < IN_FEEDS else lambda article: article
        signals = signals_of([cut(one.article) for one in pile], encoder)
        if draw.random() < 1 / 3:
            signals = replace(signals, days=signals.days * math.nan)
        stories, strength = np.array([one.story for one in pile]), draw.choice([1, 1, WEAKER])
        kinds = {"encoder": signals}
        if not signals.languages.any():
            kinds["words"] = replace(signals, encoder=None)
        for kind, own in kinds.items():
            tree = Hierarchy(own, np.arange(len(pile)), [""] * len(pile), strength)
            shares = tree.mean(stories[:, None] == stories)
            # By its pairs alone, one merge of two big stories would outweigh a hundred small ones.
            counts = np.sqrt(tree.pairs / max(float(shares @ tree.pairs), 5))
            weights = np.where(tree.heights >= FLOOR, counts, 0)
            yield Merges(name, kind, tree.features(), shares, weights)


def _without_overlaps(
    name: str, corpus: Sequence[Labelled], number: int, draw: random.Random
) -> Sequence[Labelled]:
    """No translations, and of RPM2's two clusters on each topic only one."""
    if name in TRANSLATED:
        languages = draw.sample(languages_of(corpus), draw.choice([1, 1, 1, 2, 4, 7]))
        return in_one_language_each(corpus, languages, draw)
    left_out = ("_C1", "_C2")[number % 2]
    return [one for one in corpus if name != "rpm2" or not one.story.endswith(left_out)]


def _draw_pile(corpus: Sequence[Labelled], name: str, draw: random.Random) -> list[Labelled]:
    """Some stories whole, some in part, and in some piles most as a single article."""
    stories = defaultdict(list)
    for one in corpus:
        stories[one.story].append(one)
    size = math.exp(draw.uniform(math.log(SIZES[0]), math.log(LARGEST.get(name, SIZES[1]))))
    alone, pile = draw.choice([0, 0, 0, 0.5, 0.8, 0.9]), list[Labelled]()
    for own in draw.sample(list(stories.values()), len(stories)):
        if len(pile) < size:
            some = len(own) if draw.random() < 0.7 else draw.randint(min(2, len(own)), len(own))
            pile += draw.sample(own, 1 if draw.random() < alone else some)
    return pile


def fit(merges: Sequence[Merges]) -> Weights:
    return {
        kind: _regression([m for m in merges if m.kind == kind]) for kind in ("words", "encoder")
    }


def _regression(merges: Sequence[Merges]) -> dict[str, float]:
    """Logistic, with each corpus weighing the same."""
    names, totals = list(merges[0].features), Counter[str]()
    for each in merges:
        totals[each.corpus] += each.weights.sum()
    table = np.vstack([np.column_stack([m.features[name] for name in names]) for m in merges])
    shares = np.concatenate([m.shares for m in merges])
    weights = np.concatenate([m.weights / totals[m.corpus] / len(totals) for m in merges])
    penalty = PENALTY * (np.array(names) != "bias")

    def loss(fitted: Floats) -> tuple[float, Floats]:
        odds = table @ fitted
        value = weights @ (np.logaddexp(0, odds) - shares * odds) + penalty @ fitted**2 / 2
        return value, table.T @ (weights * (expit(odds) - shares)) + penalty * fitted

    found = minimize(loss, np.zeros(len(names)), jac=True, options={"gtol": 1e-8}).x
    return dict(zip(names, found.round(3).tolist(), strict=True))


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("data", type=Path, help="the folder of the corpora")
    parser.add_argument("weights", type=Path, help="the file to write")
    options, encoder = parser.parse_args(), SentenceEncoder(DEFAULT_ENCODER)
    merges = [m for c in CORPORA for m in draw_merges(c, read_corpus(c, options.data), encoder)]
    write_text(options.weights, json.dumps(fit(merges), indent=2) + "\n")


if __name__ == "__main__":
    main()
