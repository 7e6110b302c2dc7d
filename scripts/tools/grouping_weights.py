"""Fits the odds that a merge joins one story, on piles of all sizes drawn from labelled corpora."""

import argparse
import json
import math
import random
from collections import defaultdict
from collections.abc import Iterator, Mapping, Sequence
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
    PAIRS,
    TRANSLATED,
    WEEKS,
    Labelled,
    as_in_a_feed,
    half_of,
    in_one_language_each,
    languages_of,
    read_corpus,
    read_week,
)

FITTED = *CORPORA, "ecbplus", *PAIRS, *WEEKS
# The encoder's terms are fitted on these.
MULTILINGUAL = "multiling", *WEEKS
# Every other corpus weighs 1. This is the only one of look-alike events.
EMPHASIS = {"ecbplus": 3}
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
    # Of ECB+, the half of its topics that the pile is from.
    half: int
    kind: str
    features: dict[str, Floats]
    # The share of each merge's pairs that are of one story, and what the merge counts for.
    shares: Floats
    weights: Floats


def draw_merges(name: str, data: Path, encoder: SentenceEncoder | None) -> Iterator[Merges]:
    for number, (pile, is_cut, is_undated, strength) in enumerate(_piles(name, data)):
        if len(pile) < 3:
            continue
        articles = [as_in_a_feed(one.article) if is_cut else one.article for one in pile]
        signals = signals_of(articles, None)
        if is_undated:
            signals = replace(signals, days=signals.days * math.nan)
        kinds = {"words": signals} if name in WEEKS or not signals.languages.any() else {}
        if encoder and name in MULTILINGUAL and not is_cut:
            vectors = encoder.encode([own.opening for own in articles])
            kinds["encoder"] = replace(signals, encoder=encoder, vectors=vectors)
        stories, topics = np.array([(one.story, one.topic) for one in pile]).T
        are_labelled = np.outer(stories != "", stories != "")
        for kind, own in kinds.items():
            tree = Hierarchy(own, np.arange(len(pile)), [""] * len(pile), strength)
            # Comment belongs to no one story, so its pairs within its topic are left out.
            known = tree.mean(are_labelled | (topics[:, None] != topics))
            shares = tree.mean(are_labelled & (stories[:, None] == stories)) / known.clip(1e-9)
            # By its pairs alone, one merge of two big stories would outweigh a hundred small ones.
            pairs = tree.pairs * known
            counts = np.sqrt(pairs / max(float(shares @ pairs), 5))
            weights = np.where(tree.heights >= FLOOR, counts, 0)
            yield Merges(name, number % 2, kind, tree.features(), shares, weights)


def _piles(name: str, data: Path) -> Iterator[tuple[list[Labelled], bool, bool, float]]:
    """Each pile, whether to cut its articles short and drop their dates, and its strength."""
    draw = random.Random(name)
    if name in WEEKS:
        days = read_week(name, data)
        for number in range(PILES_A_CORPUS):
            yield _draw_day(days, number % len(days), draw), False, False, 1
        return
    corpus = read_corpus(name, data)
    for number in range(PILES_A_CORPUS * (2 if name in TRANSLATED else 1)):
        if name in PAIRS:
            language = draw.choice(corpus).article.language
            pile = _draw_topics([o for o in corpus if o.article.language == language], 1, draw)
        elif name == "ecbplus":
            pile = _draw_look_alikes(half_of(corpus, number % 2), draw)
        else:
            pile = _draw_pile(_without_overlaps(name, corpus, number, draw), name, draw)
        yield pile, draw.random() < IN_FEEDS, draw.random() < 1 / 3, draw.choice([1, 1, WEAKER])


def _draw_day(days: Sequence[list[Labelled]], at: int, draw: random.Random) -> list[Labelled]:
    """A day or two, in one language or all, and at times with fewer feeds' worth of articles."""
    pile = days[at] + (days[at - 1] if at and draw.random() < 0.3 else [])
    languages = draw.choice([["en"], ["en"], None, [draw.choice(languages_of(pile))]])
    share = draw.choice([1, 1, 0.5, 0.25])
    pile = [one for one in pile if not languages or one.article.language in languages]
    return [one for one in pile if draw.random() < share]


def _draw_topics(corpus: Sequence[Labelled], scale: int, draw: random.Random) -> list[Labelled]:
    topics = sorted({one.topic for one in corpus}, key=int)
    draw.shuffle(topics)
    size, pile = scale * math.exp(draw.uniform(math.log(SIZES[0]), math.log(400))), list[Labelled]()
    for topic in topics:
        pile += [one for one in corpus if one.topic == topic] if len(pile) < size else []
    return pile


def _draw_look_alikes(corpus: Sequence[Labelled], draw: random.Random) -> list[Labelled]:
    """Both stories of each drawn topic, whole or in part."""
    stories = defaultdict(list)
    for one in _draw_topics(corpus, 2, draw):
        stories[one.story].append(one)
    alone, pile = draw.choice([0, 0, 0, 0.5]), list[Labelled]()
    for own in stories.values():
        some = len(own) if draw.random() < 0.6 else draw.randint(2, len(own))
        pile += draw.sample(own, 1 if draw.random() < alone else some)
    return pile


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
    """Few corpora have several languages, so the encoder only adds terms to the words' odds."""
    words, found = _regression([m for m in merges if m.kind == "words"], {}), {}
    if encoded := [m for m in merges if m.kind == "encoder"]:
        found["encoder"] = _regression(encoded, {n: w for n, w in words.items() if n != "bias"})
    return {"words": words, **found}


def _regression(merges: Sequence[Merges], given: Mapping[str, float]) -> dict[str, float]:
    """Logistic. The features that are `given` keep those coefficients."""
    totals = defaultdict[str, float](float)
    for each in merges:
        totals[each.corpus] += each.weights.sum()
    weights = np.concatenate(
        [m.weights / totals[m.corpus] * EMPHASIS.get(m.corpus, 1) for m in merges]
    )
    features = {n: np.concatenate([m.features[n] for m in merges]) for n in merges[0].features}
    return logistic(features, np.concatenate([m.shares for m in merges]), weights, PENALTY, given)


def logistic(
    features: Mapping[str, Floats],
    shares: Floats,
    weights: Floats,
    strength: float,
    given: Mapping[str, float],
) -> dict[str, float]:
    names, counts = [name for name in features if name not in given], weights > 0
    table = np.column_stack([features[name][counts] for name in names]).astype(float)
    start = sum(weight * features[name][counts] for name, weight in given.items())
    shares, weights = shares[counts], weights[counts] / weights.sum()
    penalty = strength * (np.array(names) != "bias")

    def loss(fitted: Floats) -> tuple[float, Floats]:
        odds = start + table @ fitted
        value = weights @ (np.logaddexp(0, odds) - shares * odds) + penalty @ fitted**2 / 2
        return value, table.T @ (weights * (expit(odds) - shares)) + penalty * fitted

    found = minimize(loss, np.zeros(len(names)), jac=True, options={"gtol": 1e-8}).x
    return {**given, **dict(zip(names, found.round(3).tolist(), strict=True))}


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("data", type=Path, help="the folder of the corpora")
    parser.add_argument("weights", type=Path, help="the file to write")
    options, encoder = parser.parse_args(), SentenceEncoder(DEFAULT_ENCODER)
    merges = [own for name in FITTED for own in draw_merges(name, options.data, encoder)]
    write_text(options.weights, json.dumps(fit(merges), indent=2) + "\n")


if __name__ == "__main__":
    main()
