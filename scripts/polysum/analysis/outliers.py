"""Articles on a side of their story, or on another one that grouping took for it."""

from collections.abc import Mapping
from functools import lru_cache

import numpy as np

from polysum.analysis.signals import signals_of
from polysum.core.records import Event
from polysum.stories.clipping import Clipping

# Of two articles, neither is the odd one.
SEVERAL = 3
# Below this typicality, an article is a stray.
TYPICAL = 0.75
# Keeps the ratio near 1 where no two articles have anything in common.
_SLACK = 0.01


@lru_cache(maxsize=1)
def typicality(event: Event) -> Mapping[str, float]:
    """By article: how like the others it is, where 1 is as like as they are to one another."""
    names = [article.name for article in event.articles]
    if len(names) < SEVERAL:
        return dict.fromkeys(names, 1.0)
    terms = signals_of([Clipping(own, event.language) for own in event.articles], None).terms
    likeness = ((terms["words"] + terms["head"]) @ terms["words"].T).toarray().astype(float)
    np.fill_diagonal(likeness, 0)
    own = likeness.sum(axis=0) + likeness.sum(axis=1)
    others = (own.sum() - 2 * own) / (len(names) - 2)
    return dict(zip(names, ((own + _SLACK) / (others + _SLACK)).round(3).tolist(), strict=True))


def strays(event: Event) -> set[str]:
    """But for those of a later day that no typical one has: they tell how the story went on."""
    odd = {name for name, ratio in typicality(event).items() if ratio < TYPICAL}
    days = {own.date for own in event.articles if own.date and own.name not in odd}
    later = (own for own in event.articles if days and own.date and own.date > min(days))
    return odd - {own.name for own in later if own.date not in days}
