"""Decision trees as plain data, and what they add to a concept's log odds."""

import math
from collections.abc import Iterable, Mapping
from typing import Any, TypeAlias

import numpy as np

from polysum.analysis.terms import Floats, Integers
from polysum.methods.coverage.model.analysis import FEATURES

# A leaf's value, or a feature, a threshold, and the trees for values below and above it.
Tree: TypeAlias = "float | tuple[str, float, Tree, Tree]"

# Features are rounded to this many decimals, and thresholds lie halfway between two such values,
# so that the last bits of a float choose no branch.
FEATURE_DECIMALS = 3
# A concept has its best mention's value: the lowest of these features, and the highest of others.
_LOWEST = ("words_before", "across_punctuation", "in_parentheses", "quoting", "fragment")


def concept_features(features: Floats, concept: Integers) -> dict[str, Floats]:
    """Each feature by concept, from its column by mention."""
    found = {}
    for name, column in zip(FEATURES, features.T, strict=True):
        best = np.empty(concept.max() + 1)
        best[concept] = column
        (np.minimum if name in _LOWEST else np.maximum).at(best, concept, column)
        found[name] = best.round(FEATURE_DECIMALS)
    return found


def predict(trees: Iterable[Tree], features: Mapping[str, Floats]) -> Floats:
    def values(tree: Tree) -> Floats | float:
        if not isinstance(tree, tuple):
            return tree
        name, threshold, below, above = tree
        return np.where(features[name] < threshold, values(below), values(above))

    total = np.zeros_like(features[FEATURES[0]])
    for tree in trees:
        total += values(tree)
    return total


def read_tree(content: Any) -> Tree:
    """A tree from its JSON. Anything else raises ValueError or TypeError."""
    if not isinstance(content, list):
        return _finite(content)
    name, threshold, below, above = content
    if name not in FEATURES:
        raise ValueError(f"a tree asks for the unknown feature {name}")
    return name, _finite(threshold), read_tree(below), read_tree(above)


def _finite(number: float) -> float:
    if not math.isfinite(number):
        raise ValueError(f"a tree holds {number}")
    return float(number)
