"""Articles to stories: the cut through their tree that the fitted odds of each merge favour."""

import json
from collections import defaultdict
from collections.abc import Collection, Mapping, Sequence
from dataclasses import replace

import numpy as np
from scipy.special import expit

from polysum.analysis.signals import signals_of
from polysum.core.records import Article
from polysum.models.encoder import SentenceEncoder
from polysum.paths import RESOURCES
from polysum.stories.blocks import BLOCK, blocks_of
from polysum.stories.copies import find_originals
from polysum.stories.hierarchy import Floats, Hierarchy

WEIGHTS = RESOURCES / "stories/weights.json"
# Merging pays above this probability. The threshold that maximizes F1 is half of the best F1.
WORTHWHILE = 0.42
ID_DIGITS = 6

# By `words` or `encoder`, a logistic regression's coefficient for each feature of a merge.
Weights = Mapping[str, Mapping[str, float]]


def group(
    articles: Sequence[Article],
    encoder: SentenceEncoder | None = None,
    weights: Weights | None = None,
    block: int = BLOCK,
) -> list[Article]:
    """Each article with its `story`. One that has a story keeps it, and no two of those merge."""
    originals = find_originals(articles)
    known = {at: c.story for c, at in zip(articles, originals, strict=True) if c.story}
    # In an order that the files' names and order do not change.
    distinct = sorted(set(originals), key=lambda at: articles[at].digest)
    stories = [known.get(at, "") for at in distinct]
    signals = signals_of([articles[at] for at in distinct], encoder)
    fitted = (weights or json.loads(WEIGHTS.read_bytes()))["encoder" if encoder else "words"]
    labels: dict[int, tuple[int, int]] = {}
    for number, rows in enumerate(blocks_of(signals, stories, block)):
        own, found = [stories[row] for row in rows], [0]
        if len(rows) > 1:
            tree = Hierarchy(signals, rows, own)
            found = best_cut(tree, chances(tree.features(), fitted), own)
        labels |= {distinct[row]: (number, label) for row, label in zip(rows, found, strict=True)}
    return _with_ids(articles, [labels[at] for at in originals])


def chances(features: Mapping[str, Floats], fitted: Mapping[str, float]) -> Floats:
    return expit(sum(weight * features[name] for name, weight in fitted.items()))


def best_cut(tree: Hierarchy, chance: Floats, stories: Sequence[str]) -> list[int]:
    """For each leaf, the node that is its story."""
    gains = tree.pairs * (np.where(tree.is_ruled_out, 0, chance) - WORTHWHILE)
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


def _with_ids(articles: Sequence[Article], labels: Sequence[object]) -> list[Article]:
    members = defaultdict(list)
    for article, label in zip(articles, labels, strict=True):
        members[label].append(article)
    ids, taken = {}, {article.story for article in articles}
    for label, own in members.items():
        ids[label] = max(article.story for article in own) or _new_id(own, taken)
        taken.add(ids[label])
    pairs = zip(articles, labels, strict=True)
    return [replace(article, story=article.story or ids[label]) for article, label in pairs]


def _new_id(members: Sequence[Article], taken: Collection[str]) -> str:
    """From the story's first article, so that later ones leave it as it is."""
    key = min((not c.date, c.moment, c.digest) for c in members)[2]
    return next(key[:size] for size in range(ID_DIGITS, len(key) + 1) if key[:size] not in taken)
