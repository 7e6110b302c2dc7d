"""An event's words, faults and features, found once."""

from dataclasses import dataclass
from functools import lru_cache

import numpy as np

from polysum.analysis.quotability.form import Faults, find_faults
from polysum.analysis.terms import Floats, Terms
from polysum.core.records import Event
from polysum.methods.coverage.model.features import BASIC_FEATURES, mention_features
from polysum.methods.coverage.model.spread import SPREAD_FEATURES, spread_features

FEATURES = BASIC_FEATURES + SPREAD_FEATURES


@dataclass(frozen=True)
class Analysis:
    text: Terms
    faults: list[Faults]
    # A row for each mention of a concept, and a column for each of FEATURES.
    features: Floats


# Each language of an event is also a view of the others, so the last few are kept.
@lru_cache(maxsize=16)
def analyse(event: Event) -> Analysis:
    text = Terms(event)
    faults = find_faults(text)
    if not text.bigrams:
        return Analysis(text, faults, np.empty((0, len(FEATURES))))
    found = mention_features(text, faults) | spread_features(text, faults)
    return Analysis(text, faults, np.column_stack([found[name] for name in FEATURES]))
