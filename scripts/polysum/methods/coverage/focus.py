"""What a reader's query adds to the weights, and what their earlier reading takes away."""

import logging
from collections import Counter
from collections.abc import Iterable, Sequence
from dataclasses import replace

import numpy as np

from polysum.analysis.claims import claim_of
from polysum.analysis.overlap import Overlap
from polysum.analysis.relations.in_event import Updates, differ
from polysum.analysis.terms import Floats, Terms
from polysum.core.records import Article, Event
from polysum.text.lexicon import stems
from polysum.text.tokens import words

logger = logging.getLogger(__name__)

# A concept gains this much for each word of the query in it.
ASKED = 0.5
# A sentence is this relevant when it has nothing of the query, against 1 for the best.
IRRELEVANT = 1 / 3
# It is as relevant as can be at this share of the best one's match.
ENOUGH = 0.5
# It gets this share of the match of the sentence before it, and its article's mean match.
FROM_BEFORE = 0.3
# A summary opens with one of this many best matches, which have this share of the best one's.
ANSWERS, NEARLY_AS_GOOD = 20, 0.6
# A concept gains this much when no known article has one of its words. The gain falls by this
# power of the share of known articles that lack the word, as a few are enough to make it familiar.
FRESH, FADING = 2, 4
# A sentence has been read when a known one holds this share of its stems.
READ = 0.7


def match(overlap: Overlap, query: str) -> Floats | None:
    """For each sentence, from 0 to 1, if any matches. A query's rarer words count for more."""
    if not query:
        return None
    size, event = len(overlap.sizes), overlap.text.event
    own = np.zeros(size)
    for stem in sorted(overlap.stems_of(query)):
        holders = overlap.holders[stem]
        own[holders] += np.log(1 + size / max(len(holders), 1)) ** 2
    if not own.any():
        logger.warning(
            "%s (%s): no sentence has a word of the query %r, so the summary is a general one",
            *(event.name, event.language, query),
        )
        return None
    article = overlap.text.article
    found = own + FROM_BEFORE * np.roll(own, 1) * (overlap.depth > 0)
    found += (np.bincount(article, own) / np.bincount(article))[article]
    return (found / found.max()).round(6)


def relevance(overlap: Overlap, query: str, matches: Floats) -> Floats:
    """For each concept, by its own words and by the sentences that hold it."""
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


def freshness(overlap: Overlap, known: Sequence[Article]) -> Floats:
    """For each concept. Familiar ones keep their weight: even an update must name its subject."""
    text, language = overlap.text, overlap.text.event.language
    read = Counter(
        stem
        for article in known
        for stem in {
            s for line in article.sentences for s in stems(words(line.text, language), language)
        }
    )
    lacking = 1 - np.array([read[stem] for stem in text.stem_numbers]) / len(known)
    found = np.zeros(len(text.bigrams))
    found[text.concept] = np.maximum(
        lacking[text.stem[text.left]], lacking[text.stem[text.left + 1]]
    )
    return 1 + FRESH * found**FADING


def already_read(overlap: Overlap, known: Sequence[Article]) -> list[bool]:
    """For each sentence, whether a known one says the same, or has overtaken it."""
    sentences, language = overlap.text.event.sentences, overlap.text.event.language
    texts = {sentence.text for article in known for sentence in article.sentences}
    stale = _overtaken(overlap.text.event, known)
    found = [sentence.text in texts or sentence.text in stale for sentence in sentences]
    for text in texts - stale:
        shares = overlap.shared(overlap.stems_of(text)) / np.maximum(overlap.sizes, 1)
        for index in np.flatnonzero(shares >= READ).tolist():
            old, new = (claim_of(each, language) for each in (text, sentences[index].text))
            found[index] |= not (differ(old, new, shares[index]) or new.adds_to(old))
    return found


def _overtaken(event: Event, known: Sequence[Article]) -> set[str]:
    """The sentences, known or not, that a later one overturns. What overturns them is new."""
    if not any(article.date for article in known):
        return set()
    articles = sorted([*known, *event.articles], key=lambda article: article.moment)
    both = replace(event, articles=tuple(articles))
    updates = Updates.of(both)
    return {s.text for at, s in enumerate(both.sentences) if updates.successor(at) is not None}
