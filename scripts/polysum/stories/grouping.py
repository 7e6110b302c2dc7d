"""Articles to stories: the cut through their tree that the fitted odds of each merge favour."""

import json
from collections import defaultdict
from collections.abc import Collection, Iterator, Mapping, Sequence
from dataclasses import replace
from itertools import compress

import numpy as np
from scipy.sparse.csgraph import connected_components
from scipy.special import expit

from polysum.analysis.signals import Integers, Signals, signals_of
from polysum.core.records import Article
from polysum.models.encoder import SentenceEncoder
from polysum.paths import RESOURCES
from polysum.stories.blocks import BLOCK, blocks_of
from polysum.stories.copies import find_originals
from polysum.stories.hierarchy import Floats, Hierarchy

WEIGHTS = RESOURCES / "stories/weights.json"
# Merging pays above this probability, or a lower one in a pile whose stories are unclear.
WORTHWHILE = 0.42
# That is judged as if the pile had this many more clear pairs.
PRIOR_PAIRS = 20
# Two articles with a lower cosine of their words have nothing in common.
RELATED = 0.03
ID_DIGITS = 6

# By `words` or `encoder`, a logistic regression's coefficient for each feature of a merge.
Weights = Mapping[str, Mapping[str, float]]


def group(
    articles: Sequence[Article],
    encoder: SentenceEncoder | None = None,
    weights: Weights | None = None,
    block: int = BLOCK,
    settled: Collection[str] | None = None,
) -> list[Article]:
    """Each article with its `story`. No two known stories merge.

    A known story that is not `settled` loses the parts that have nothing in common with its
    largest, so that a wrong merge draws no more articles. With None, all are settled.
    """
    originals = find_originals(articles)
    known = {at: c.story for c, at in zip(articles, originals, strict=True) if c.story}
    # In an order that the files' names and order do not change.
    distinct = sorted(set(originals), key=lambda at: articles[at].digest)
    stories = [known.get(at, "") for at in distinct]
    signals = signals_of([articles[at] for at in distinct], encoder)
    if settled is not None:
        taken = set(before := {*settled, *(own.story for own in articles)})
        for part in _unrelated_parts(signals, [own * (own not in settled) for own in stories]):
            taken.add(story := new_id([articles[distinct[row]] for row in part], taken))
            known |= {distinct[row]: story for row in part}
        articles = [
            replace(own, story=known[at]) if own.story and known[at] not in before else own
            for own, at in zip(articles, originals, strict=True)
        ]
        stories = [known.get(at, "") for at in distinct]
    fitted = (weights or json.loads(WEIGHTS.read_bytes()))["encoder" if encoder else "words"]
    labels: dict[int, tuple[int, int]] = {}
    for number, rows in enumerate(blocks_of(signals, stories, block)):
        own, found = [stories[row] for row in rows], [0]
        if len(rows) > 1:
            tree = Hierarchy(signals, rows, own)
            found = best_cut(tree, chances(tree.features(), fitted), own)
        labels |= {distinct[row]: (number, label) for row, label in zip(rows, found, strict=True)}
    return _with_ids(articles, [labels[at] for at in originals])


def _unrelated_parts(signals: Signals, stories: Sequence[str]) -> Iterator[list[int]]:
    """The rows that leave their story. Those in different languages never count as unrelated."""
    members = defaultdict(list)
    for row, story in enumerate(stories):
        members[story].append(row)
    for rows in (own for story, own in members.items() if story and len(own) > 1):
        terms, languages = signals.terms["words"][rows], signals.languages[rows]
        are_related = ((terms @ terms.T).toarray() >= RELATED) | (languages[:, None] != languages)
        count, labels = connected_components(are_related, directed=False)
        parts = [list(compress(rows, labels == label)) for label in range(count)]
        yield from sorted(parts, key=len, reverse=True)[1:]


def chances(features: Mapping[str, Floats], fitted: Mapping[str, float]) -> Floats:
    return expit(sum(weight * features[name] for name, weight in fitted.items()))


def best_cut(tree: Hierarchy, chance: Floats, stories: Sequence[str]) -> list[int]:
    """For each leaf, the node that is its story."""
    chance = np.where(tree.is_ruled_out, 0, chance)
    gains = tree.pairs * (chance - _worthwhile(chance, tree.pairs))
    whole, best = [0.0] * len(stories), [0.0] * len(stories)
    is_kept, story = [True] * len(stories), list(stories)
    for (left, right), gain in zip(tree.children.tolist(), gains.tolist(), strict=True):
        is_settled = bool(story[left] and story[right])
        if is_settled:
            gain = 0 if story[left] == story[right] else -np.inf
        whole.append(whole[left] + whole[right] + gain)
        is_kept.append(whole[-1] >= best[left] + best[right])
        best.append(max(whole[-1], best[left] + best[right]))
        story.append(story[left] or story[right])
    labels = list(range(len(whole)))
    for node, children in reversed(list(enumerate(tree.children.tolist(), len(stories)))):
        for child in children if is_kept[node] else ():
            is_kept[child], labels[child] = True, labels[node]
    return labels[: len(stories)]


def _worthwhile(chance: Floats, pairs: Integers) -> float:
    """Half of the F1 that the chances expect, which is the threshold that maximizes it."""
    true, found = chance * pairs, WORTHWHILE
    for _ in range(3):
        kept = chance > found
        both = true[kept].sum() + WORTHWHILE * PRIOR_PAIRS
        found = both / (pairs[kept].sum() + true.sum() + PRIOR_PAIRS)
    return min(found, WORTHWHILE)


def _with_ids(articles: Sequence[Article], labels: Sequence[object]) -> list[Article]:
    members = defaultdict(list)
    for article, label in zip(articles, labels, strict=True):
        members[label].append(article)
    ids, taken = {}, {article.story for article in articles}
    for label, own in members.items():
        ids[label] = max(article.story for article in own) or new_id(own, taken)
        taken.add(ids[label])
    pairs = zip(articles, labels, strict=True)
    return [replace(article, story=article.story or ids[label]) for article, label in pairs]


def new_id(members: Sequence[Article], taken: Collection[str]) -> str:
    """From the story's first article, so that later ones leave it as it is."""
    key = min((not c.date, c.moment, c.digest) for c in members)[2]
    return next(key[:size] for size in range(ID_DIGITS, len(key) + 1) if key[:size] not in taken)
