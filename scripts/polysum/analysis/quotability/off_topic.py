"""Sentences and side stories that came with an event's articles, but are about something else."""

from collections import Counter
from statistics import median

import numpy as np
from numpy.typing import NDArray

from polysum.analysis.cues import has_cue
from polysum.analysis.overlap import Overlap
from polysum.analysis.quotability.kinds import kinds_of
from polysum.analysis.relations import Relations
from polysum.analysis.tolls import TOLLS

# The subject is this many of the stems that most articles hold, and the stems of the titles.
KEY_STEMS = 20
# A sentence or an article is off topic when the rest of the event has under this share of its
# stems, measured against the event's median.
OFF_TOPIC_SENTENCE, OFF_TOPIC_ARTICLE = 0.5, 0.5
# Below this median share, an event repeats too few words to show which sentences are off topic.
LEAST_REPETITION = 0.15
# A word is a topic word when this share of the articles' leads contain it.
TOPIC_WORD_SHARE = 0.7
# In a side story, a sentence is on the subject when this share of its stems is.
ON_SUBJECT = 1 / 3


def off_topic(overlap: Overlap, query_stems: frozenset[int] = frozenset()) -> NDArray[np.bool_]:
    """A flag for each sentence. `query_stems` has stems that the reader asked about."""
    text, language = overlap.text, overlap.text.event.language
    lines = [sentence.text for sentence in text.event.sentences]
    # A sentence that several articles carry word for word is counted once.
    first = {line: index for index, line in reversed(list(enumerate(lines)))}
    distinct = sorted(first.values())
    in_sentences = Counter(stem for index in distinct for stem in sorted(overlap.stems[index]))
    held = {(overlap.article[index], stem) for index in distinct for stem in overlap.stems[index]}
    in_articles = Counter(stem for _, stem in held)
    side = _side_stories(overlap, held, in_articles)
    titled = frozenset().union(*(t for at, t in enumerate(overlap.titles) if at not in side))
    ranked = sorted(in_sentences, key=lambda stem: (-in_articles[stem], -in_sentences[stem]))
    is_single = len({overlap.article[index] for index in distinct}) == 1
    recurring = in_sentences if is_single else in_articles
    subject = titled | {stem for stem in ranked[:KEY_STEMS] if recurring[stem] > 1}
    shares = [sum(in_sentences[s] > 1 for s in own) / max(len(own), 1) for own in overlap.stems]
    usual = median(shares or [0])
    least = OFF_TOPIC_SENTENCE * usual if usual >= LEAST_REPETITION else 0
    relations = Relations(text.event)

    follow_ups = _follow_ups(overlap)

    def is_off_topic(index: int) -> bool:
        own = overlap.stems[index]
        if own & query_stems or index in follow_ups:
            return False
        is_apart = own.isdisjoint(subject) and shares[index] < least
        is_aside = overlap.article[index] in side and len(own & subject) < ON_SUBJECT * len(own)
        if is_aside or (is_apart and not has_cue(lines[index], language, *TOLLS)):
            return not relations.is_mentioned_elsewhere(index)
        return False

    return np.array([is_off_topic(index) for index in range(len(lines))], bool)


def _follow_ups(overlap: Overlap) -> set[int]:
    """The leads of later articles whose titles name the subject, and that read like reports.

    A correction may share no word with the first report. If other sentences of its article take up
    the title, the lead is more likely a teaser.
    """
    articles, is_doubtful = overlap.text.articles, kinds_of(overlap.text.event).is_doubtful
    apart, found = _sharing_only_names(overlap), set[int]()
    for lead in np.flatnonzero((overlap.depth == 0) & ~is_doubtful).tolist():
        own = overlap.article[lead]
        holders = {at for stem in overlap.titles[own] for at in overlap.holders[stem]} - {lead}
        owners = {overlap.article[at] for at in holders}
        if owners and own not in owners | apart and articles[own].is_later_than(articles[0]):
            found.add(lead)
    return found


def _side_stories(
    overlap: Overlap, held: set[tuple[int, int]], document_frequency: Counter[int]
) -> set[int]:
    """The articles whose stems the others lack, and stubs whose text does not match their title."""
    sizes, shared = Counter[int](), Counter[int]()
    for article, stem in held:
        sizes[article] += 1
        shared[article] += document_frequency[stem] > 1
    shares = {article: shared[article] / size for article, size in sizes.items()}
    usual = median(shares.values() or [0])
    side = {article for article, share in shares.items() if share < OFF_TOPIC_ARTICLE * usual}
    side |= _sharing_only_names(overlap)
    for article, title in enumerate(overlap.titles):
        # In a stub, the other articles have the words of its title, and its own text has none.
        told = [stem for stem in title if document_frequency[stem]]
        if article in sizes and len(told) > 1 and not any((article, stem) in held for stem in told):
            side.add(article)
    return side if len(side) < len(sizes) else set()


def _sharing_only_names(overlap: Overlap) -> set[int]:
    """Articles that open with none of the plain words that most of the others open with."""
    heads = [
        " ".join([article.title, *(sentence.text for sentence in article.sentences[:2])])
        for article in overlap.text.articles
    ]
    plain = [overlap.stems_of(" ".join(filter(str.islower, head.split()))) for head in heads]
    votes = Counter(stem for stems in plain for stem in stems)
    common = {
        stem for stem, count in votes.items() if count >= max(TOPIC_WORD_SHARE * len(heads), 3)
    }
    apart = (at for at, head in enumerate(heads) if common.isdisjoint(overlap.stems_of(head)))
    return set(apart) if len(common) > 1 else set()
