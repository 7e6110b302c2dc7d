"""Outliers: articles on a side issue of their story, or that grouping put in the wrong one."""

from collections.abc import Mapping
from functools import lru_cache

import numpy as np

from polysum.analysis.signals import signals_of
from polysum.core.records import Event

# Outliers need at least three articles to be told apart.
SEVERAL = 3
# Below this typicality, an article is an outlier.
TYPICAL = 0.75
# This keeps the ratio near 1 where no two articles have anything in common.
_SLACK = 0.01


@lru_cache(maxsize=1)
def typicality(event: Event) -> Mapping[str, float]:
    """Each article's similarity to the others, over their similarity to one another."""
    names = [article.name for article in event.articles]
    if len(names) < SEVERAL:
        return dict.fromkeys(names, 1.0)
    terms = signals_of(event.articles, None).terms
    similarity = ((terms["words"] + terms["head"]) @ terms["words"].T).toarray().astype(float)
    np.fill_diagonal(similarity, 0)
    own = similarity.sum(axis=0) + similarity.sum(axis=1)
    others = (own.sum() - 2 * own) / (len(names) - 2)
    return dict(zip(names, ((own + _SLACK) / (others + _SLACK)).round(3).tolist(), strict=True))


def outliers(event: Event) -> set[str]:
    """The only article of a later day is no outlier, since it tells how the story went on."""
    odd = {name for name, ratio in typicality(event).items() if ratio < TYPICAL}
    days = {own.date for own in event.articles if own.date and own.name not in odd}
    later = (own for own in event.articles if days and own.date and own.date > min(days))
    return odd - {own.name for own in later if own.date not in days}
