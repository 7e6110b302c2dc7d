"""An event's words and the features of its concepts, found once."""

from dataclasses import dataclass
from functools import lru_cache

import numpy as np

from polysum.analysis.quotability import Quotability
from polysum.analysis.terms import Floats, Terms, terms_of
from polysum.core.records import Event
from polysum.methods.coverage.model.features import BASIC_FEATURES, mention_features
from polysum.methods.coverage.model.spread import SPREAD_FEATURES, spread_features

FEATURES = BASIC_FEATURES + SPREAD_FEATURES


@dataclass(frozen=True)
class Analysis:
    text: Terms
    # A row for each mention of a concept, and a column for each of FEATURES.
    features: Floats


@lru_cache(maxsize=4)
def analyse(event: Event) -> Analysis:
    text, forms = terms_of(event), Quotability(event).forms
    if not text.bigrams:
        return Analysis(text, np.empty((0, len(FEATURES))))
    found = mention_features(text, forms) | spread_features(text, forms)
    return Analysis(text, np.column_stack([found[name] for name in FEATURES]))
