"""Pairwise F1 of the grouping, with each corpus left out of fitting, beside plain tf-idf.

python -m tests.benchmarks.grouping
"""

import logging
import random
from functools import cache

import numpy as np
from scipy.cluster.hierarchy import fcluster, linkage
from sklearn.feature_extraction.text import TfidfVectorizer

from polysum.models.encoder import DEFAULT_ENCODER, SentenceEncoder
from polysum.stories.grouping import group
from polysum.text.tokens import words
from tests.places import SHARED
from tests.stories.measures import pairwise_f1
from tools.grouping_weights import FITTED, draw_merges, fit
from tools.labelled_piles import (
    WEEKS,
    events_in,
    half_of,
    in_one_language_each,
    languages_of,
    read_corpus,
    read_week,
)

DATA = SHARED / "data"
THRESHOLDS = np.arange(0.02, 0.6, 0.01)
DRAWS = 3


@cache
def corpus(name):
    return read_corpus(name, DATA)


def piles():
    """A name, the corpus to leave out, and one pile or several: draws, or days."""
    yield "RPM2, first clusters", "rpm2", [[a for a in corpus("rpm2") if a.story.endswith("_C1")]]
    for name in "cstnews", "vietnamesemds", "abmusu", "pages", "ecbplus":
        yield name, name, [corpus(name)]
    yield "multinews", None, [events_in(DATA / "summaries/multinews.jsonl")]
    for name in "multiling", "ntrex":
        yield f"{name}, English", name, [[a for a in corpus(name) if a.article.language == "en"]]
        draws = (random.Random(100 + seed) for seed in range(DRAWS))
        languages = languages_of(corpus(name))
        yield (
            f"{name}, mixed",
            name,
            [in_one_language_each(corpus(name), languages, d) for d in draws],
        )
    for name in WEEKS:
        yield name, name, read_week(name, DATA)


def tfidf_curve(pile):
    """F1 of average linkage at each threshold."""
    tokens = [words(f"{a.article.title} {a.article.body}", a.article.language) for a in pile]
    rows = TfidfVectorizer(analyzer=list, sublinear_tf=True).fit_transform(tokens)
    distances = 1 - (rows @ rows.T).toarray()[np.triu_indices(len(pile), 1)]
    tree = linkage(distances.clip(0), "average")
    return [f1(zip(fcluster(tree, 1 - at, "distance"), pile, strict=True)) for at in THRESHOLDS]


def f1(found):
    """`found` has a label for each article. Comment that belongs to no one story is not scored."""
    return pairwise_f1(*zip(*((own, one.story) for own, one in found if one.story), strict=True))


def ours(pile, encoder, weights):
    grouped = group([one.article for one in pile], encoder, weights)
    return [(own.story, one) for own, one in zip(grouped, pile, strict=True)]


def by_halves(pile, merges):
    """ECB+ is grouped whole twice, and each half of its topics is scored by the other's weights."""
    found = []
    for half in 0, 1:
        weights = fit([m for m in merges if (m.corpus, m.half) != ("ecbplus", half)])
        topics = {one.topic for one in half_of(pile, half)}
        found += [((half, s), one) for s, one in ours(pile, None, weights) if one.topic in topics]
    return f1(found)


def main():
    logging.disable(logging.WARNING)
    encoder, cases = SentenceEncoder(DEFAULT_ENCODER), list(piles())
    merges = [m for name in FITTED for m in draw_merges(name, DATA, encoder)]
    curves = {name: np.mean([tfidf_curve(p) for p in draws], axis=0) for name, _, draws in cases}
    shared = np.mean(list(curves.values()), axis=0).argmax()
    print("| Pile | Articles | Words | Encoder | tf-idf, one threshold | tf-idf, its best |")
    for name, left_out, draws in cases:
        weights = fit([m for m in merges if m.corpus != left_out])
        cells = [name, sum(map(len, draws)) // len(draws)]
        for model in None, encoder:
            if model and len(languages_of(draws[0])) == 1:
                cells.append("")
            elif name == "ecbplus":
                cells.append(f"{by_halves(draws[0], merges):.3f}")
            else:
                cells.append(f"{np.mean([f1(ours(pile, model, weights)) for pile in draws]):.3f}")
        cells += f"{curves[name][shared]:.2f}", f"{curves[name].max():.2f}"
        print("|", " | ".join(map(str, cells)), "|", flush=True)


if __name__ == "__main__":
    main()
