"""How a reader's query changes the concept weights."""

from collections.abc import Iterable

import numpy as np

from polysum.analysis.overlap import Overlap
from polysum.analysis.terms import Floats, Terms

# A concept gains this much for each word of the query in it.
ASKED = 0.5
# A sentence is this relevant when it has nothing of the query, against 1 for the best.
IRRELEVANT = 1 / 3
# It is fully relevant from this share of the best one's match.
ENOUGH = 0.5
# A summary opens with one of this many best matches, which have this share of the best one's.
ANSWERS, NEARLY_AS_GOOD = 20, 0.6


def relevance(overlap: Overlap, query: str, matches: Floats) -> Floats:
    """A factor for each concept, by its own words and by the sentences that hold it."""
    text, relevant = overlap.text, np.interp(matches, [0, ENOUGH], [IRRELEVANT, 1])
    asked = np.isin(text.stem, list(overlap.stems_of(query))) * ASKED
    mentions = relevant[text.holder] * (1 + asked[text.left] + asked[text.left + 1])
    return concept_means(text, mentions)


def concept_means(text: Terms, mentions: Floats) -> Floats:
    return np.bincount(text.concept, mentions) / np.bincount(text.concept)


def answers(matches: Floats, usable: Iterable[int]) -> list[int]:
    """The sentences that may open the summary, wherever they stand. The best is first."""
    ranked = sorted(usable, key=lambda index: -matches[index])[:ANSWERS]
    return [index for index in ranked if matches[index] >= NEARLY_AS_GOOD * matches[ranked[0]]]
