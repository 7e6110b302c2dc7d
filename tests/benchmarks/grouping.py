"""Pairwise F1 of the grouping, with each corpus left out of fitting, beside plain tf-idf.

python -m tests.benchmarks.grouping
"""

import logging
import random
from collections import Counter
from functools import cache

import numpy as np
from scipy.cluster.hierarchy import fcluster, linkage
from sklearn.feature_extraction.text import TfidfVectorizer

from polysum.models.encoder import DEFAULT_ENCODER, SentenceEncoder
from polysum.stories.grouping import group
from polysum.text.tokens import words
from tests.places import SHARED
from tests.stories.measures import pairwise_f1
from tools.grouping_weights import draw_merges, fit
from tools.labelled_piles import CORPORA, events_in, in_one_language_each, languages_of, read_corpus

DATA = SHARED / "data"
THRESHOLDS = np.arange(0.02, 0.6, 0.01)
DRAWS = 5


@cache
def corpus(name):
    return read_corpus(name, DATA)


def piles():
    """A name, the corpus to leave out, and one pile or several draws."""
    yield "RPM2, first clusters", "rpm2", [[a for a in corpus("rpm2") if a.story.endswith("_C1")]]
    for name in "cstnews", "vietnamesemds", "abmusu", "pages":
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


def tfidf_curve(pile):
    """F1 of average linkage at each threshold."""
    tokens = [words(f"{a.article.title} {a.article.body}", a.article.language) for a in pile]
    rows = TfidfVectorizer(analyzer=list, sublinear_tf=True).fit_transform(tokens)
    distances = 1 - (rows @ rows.T).toarray()[np.triu_indices(len(pile), 1)]
    tree = linkage(distances.clip(0), "average")
    return [pairwise_f1(fcluster(tree, 1 - at, "distance"), truth(pile)) for at in THRESHOLDS]


def truth(pile):
    return [one.story for one in pile]


def ours(pile, encoder, weights, **options):
    grouped = group([one.article for one in pile], encoder, weights, **options)
    return pairwise_f1([one.story for one in grouped], truth(pile))


def main():
    logging.disable(logging.WARNING)
    encoder, cases = SentenceEncoder(DEFAULT_ENCODER), list(piles())
    merges = [m for name in CORPORA for m in draw_merges(name, corpus(name), encoder)]
    curves = {name: np.mean([tfidf_curve(p) for p in draws], axis=0) for name, _, draws in cases}
    shared = np.mean(list(curves.values()), axis=0).argmax()
    print(
        "| Pile | Articles | Stories | Words | Encoder | tf-idf, one threshold | tf-idf, its best |"
    )
    for name, left_out, draws in cases:
        weights = fit([m for m in merges if m.corpus != left_out])
        cells = [name, len(draws[0]), len(Counter(truth(draws[0])))]
        for model in None, encoder:
            scores = [ours(pile, model, weights) for pile in draws]
            spread = f" ({min(scores):.2f}–{max(scores):.2f})" * (len(scores) > 1)
            cells.append(f"{np.mean(scores):.3f}{spread}")
        cells += f"{curves[name][shared]:.2f}", f"{curves[name].max():.2f}"
        print("|", " | ".join(map(str, cells)), "|")
    pile, weights = corpus("vietnamesemds"), fit([m for m in merges if m.corpus != "vietnamesemds"])
    print(f"vietnamesemds in blocks of 150: {ours(pile, None, weights, block=150):.3f}")


if __name__ == "__main__":
    main()
