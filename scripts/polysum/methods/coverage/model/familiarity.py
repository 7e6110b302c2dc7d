"""How what a reader has read changes the odds that a concept is news."""

import json
from collections import Counter
from collections.abc import Mapping, Sequence
from functools import cache
from itertools import pairwise

import numpy as np

from polysum.analysis.terms import Floats, Terms
from polysum.core.files import read_text
from polysum.core.records import Article
from polysum.paths import RESOURCES
from polysum.text.lexicon import stems
from polysum.text.tokens import words

KNOWN_WEIGHTS = RESOURCES / "coverage/known.json"
# Whether a known article has the concept's two stems side by side, and the logarithm of one plus
# the number of known articles that have the less familiar of the two.
KNOWN_FEATURES = ("pair_is_known", "word_familiarity")


def known_features(text: Terms, known: Sequence[Article]) -> Floats:
    """A row for each concept, and a column for each of KNOWN_FEATURES."""
    language = text.event.language
    holders: Counter[int] = Counter()
    pairs: set[tuple[int, int]] = set()
    for article in known:
        lines = [
            [text.stem_numbers.get(stem, -1) for stem in stems(words(s.text, language), language)]
            for s in article.sentences
        ]
        holders.update({stem for line in lines for stem in line})
        pairs.update(pair for line in lines for pair in pairwise(line))
    first = text.left[np.unique(text.concept, return_index=True)[1]]
    concepts = list(zip(text.stem[first].tolist(), text.stem[first + 1].tolist(), strict=True))
    counts = [min(holders[left], holders[right]) for left, right in concepts]
    return np.column_stack([[pair in pairs for pair in concepts], np.log1p(counts)])


def novelty(text: Terms, known: Sequence[Article], coefficients: Mapping[str, float]) -> Floats:
    """A factor for each concept's odds."""
    return np.exp(known_features(text, known) @ [coefficients[name] for name in KNOWN_FEATURES])


@cache
def known_weights() -> Mapping[str, float]:
    return dict(json.loads(read_text(KNOWN_WEIGHTS))["coefficients"])
