"""Concepts: the pairs of neighbouring words that a summary is rewarded for covering."""

from collections import Counter, defaultdict
from collections.abc import Iterable, Sequence
from itertools import pairwise

Bigram = tuple[str, str]


def references_holding(references: Iterable[Sequence[str]]) -> dict[Bigram, list[int]]:
    """For each concept, how many of the tokenized references hold it once, twice and so on."""
    counts = defaultdict(list)
    for tokens in references:
        for bigram, count in Counter(pairwise(tokens)).items():
            counts[bigram].append(count)
    return {
        bigram: [sum(count > mention for count in found) for mention in range(max(found))]
        for bigram, found in counts.items()
    }
