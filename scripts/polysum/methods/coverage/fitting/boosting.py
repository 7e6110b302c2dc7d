"""Fitting the trees to what the coefficients leave unexplained."""

import math
from collections.abc import Mapping
from typing import Any

import numpy as np

from polysum.methods.coverage.fitting.linear import DECIMALS, log_odds
from polysum.methods.coverage.fitting.samples import Rows
from polysum.methods.coverage.model.spread import SPREAD_FEATURES
from polysum.methods.coverage.model.trees import FEATURE_DECIMALS, Tree, concept_features

# Trees learn single sentences by heart from most features of sentences, so they get few of those.
TREE_FEATURES = (
    "pair_prominence",
    "pair_in_title",
    "pair_cohesion",
    "rarer_word_frequency",
    "commoner_word_frequency",
    "weaker_word_prominence",
    "across_punctuation",
    "in_parentheses",
    "right_is_content",
    "words_before",
    "earliest_article",
    "latest_article",
    "centrality",
    "title_overlap",
    *SPREAD_FEATURES,
)
TREES = 60
_PARAMETERS = {
    "objective": "cross_entropy",
    "learning_rate": 0.08,
    "max_depth": 3,
    "num_leaves": 8,
    "min_data_in_leaf": 100,
    "lambda_l2": 20,
    "feature_fraction": 0.5,
    "max_bin": 31,
    "use_missing": False,
    "deterministic": True,
    "force_col_wise": True,
    "num_threads": 1,
    "verbose": -1,
}


def fit_trees(rows: Rows, coefficients: Mapping[str, float], seed: int) -> tuple[Tree, ...]:
    import lightgbm  # Slow to load, and small fits have no trees.

    features = concept_features(rows.features, rows.concept)
    table = np.column_stack([features[name] for name in TREE_FEATURES])
    start = log_odds(rows, coefficients)
    data = lightgbm.Dataset(table, rows.shares, weight=rows.weights, init_score=start)
    booster = lightgbm.train(_PARAMETERS | {"seed": seed % 2**31}, data, TREES)
    return tuple(_plain(tree["tree_structure"]) for tree in booster.dump_model()["tree_info"])


def _plain(node: Mapping[str, Any]) -> Tree:
    if "leaf_value" in node:
        return round(float(node["leaf_value"]), DECIMALS)
    # LightGBM sends a value that equals the threshold left, and puts ±1e-35 around zero.
    scale, threshold = 10**FEATURE_DECIMALS, node["threshold"]
    steps = -1 if -1e-9 < threshold < 0 else math.floor(round(threshold * scale, 6))
    below, above = _plain(node["left_child"]), _plain(node["right_child"])
    return TREE_FEATURES[node["split_feature"]], (steps + 0.5) / scale, below, above
