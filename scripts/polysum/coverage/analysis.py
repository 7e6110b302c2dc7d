"""All that is worked out about an event before any weight is applied."""

from dataclasses import dataclass
from functools import lru_cache

import numpy as np

from polysum.coverage.faults import Faults, find_faults
from polysum.coverage.features import FEATURES, mention_features
from polysum.coverage.wording import Floats, Wording
from polysum.documents import Event


@dataclass(frozen=True)
class Analysis:
    text: Wording
    faults: list[Faults]
    # A row for each mention of a concept, and a column for each of FEATURES.
    features: Floats


# Each language of an event is also a view of the others, so the last few are kept.
@lru_cache(maxsize=16)
def analyse(event: Event) -> Analysis:
    text = Wording(event)
    faults = find_faults(text)
    if not text.bigrams:
        return Analysis(text, faults, np.empty((0, len(FEATURES))))
    found = mention_features(text, faults)
    return Analysis(text, faults, np.column_stack([found[name] for name in FEATURES]))
