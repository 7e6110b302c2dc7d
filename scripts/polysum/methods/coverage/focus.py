"""What a reader's query adds to the weights, and what their earlier reading takes away."""

import logging
from collections import Counter
from collections.abc import Sequence
from itertools import pairwise

import numpy as np

from polysum.core.records import Article
from polysum.methods.coverage.claims import Claim, claim_of
from polysum.methods.coverage.overlap import Overlap
from polysum.methods.coverage.terms import Floats
from polysum.methods.coverage.updates import differ
from polysum.text.tokens import words

logger = logging.getLogger(__name__)

# A sentence is this relevant when it has nothing of the query, against 1 for the best.
IRRELEVANT = 0.25
# It is as relevant as can be at this share of the best one's match.
ENOUGH = 0.5
# It gets this share of the match of the sentence before it, and of its article's mean.
FROM_BEFORE, FROM_ARTICLE = 0.3, 1.0
# A phrase names the story, and gains this much, when all known articles have it too.
FAMILIAR = 0.6
# A sentence starts to lose weight when a known one holds this share of its stems, and at this
# share it has been read.
ECHOED, READ = 0.4, 0.7


def match(overlap: Overlap, query: str) -> Floats:
    """For each sentence, from 0 to 1. A query's rarer words count for more."""
    size, event = len(overlap.sizes), overlap.text.event
    own = np.zeros(size)
    for stem in sorted(overlap.stems_of(query)):
        holders = overlap.holders[stem]
        own[holders] += np.log(1 + size / max(len(holders), 1))
    if not own.any():
        logger.warning(
            "%s (%s): no sentence has a word of the query %r, so the summary is a general one",
            *(event.name, event.language, query),
        )
        return np.ones(size)
    article = overlap.text.article
    found = own + FROM_BEFORE * np.roll(own, 1) * (overlap.depth > 0)
    found += FROM_ARTICLE * (np.bincount(article, own) / np.bincount(article))[article]
    return (found / found.max()).round(6)


def relevance(overlap: Overlap, matches: Floats) -> Floats:
    """For each concept, the mean over the sentences that hold it."""
    text, relevant = overlap.text, np.interp(matches, [0, ENOUGH], [IRRELEVANT, 1])
    return np.bincount(text.concept, relevant[text.holder]) / np.bincount(text.concept)


def familiarity(overlap: Overlap, known: Sequence[Article]) -> Floats:
    """For each concept. Even an update has to say whom and what it is about."""
    language = overlap.text.event.language
    read = Counter(
        pair
        for article in known
        for pair in {p for s in article.sentences for p in pairwise(words(s.text, language))}
    )
    return 1 + FAMILIAR * np.array([read[pair] for pair in overlap.text.bigrams]) / len(known)


def novelty(overlap: Overlap, known: Sequence[Article]) -> Floats:
    """For each sentence, from 0 for a repeat to 1. A changed figure or a denial is new."""
    event, echoed = overlap.text.event, np.zeros(len(overlap.sizes))
    texts = {sentence.text for article in known for sentence in article.sentences}
    for text in texts:
        shares = overlap.shared(overlap.stems_of(text)) / np.maximum(overlap.sizes, 1)
        for index in np.flatnonzero(shares > np.maximum(echoed, ECHOED)).tolist():
            old, new = (claim_of(s, event.language) for s in (text, event.sentences[index].text))
            if not differ(old, new, shares[index]) and not _adds_a_toll(old, new):
                echoed[index] = shares[index]
    echoed[[sentence.text in texts for sentence in event.sentences]] = 1
    return np.interp(echoed, [ECHOED, READ], [1, 0]).round(6)


def _adds_a_toll(old: Claim, new: Claim) -> bool:
    return any(figure.toll and figure.value not in old.values for figure in new.figures)
