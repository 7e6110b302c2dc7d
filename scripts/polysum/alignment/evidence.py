"""The log odds that sentences are translations: from lengths, anchors and paragraph ends."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass
from itertools import pairwise
from math import fsum, log

import numpy as np

from polysum.alignment.anchors import KEPT, anchors
from polysum.alignment.lengths import Floats, length, length_evidence
from polysum.core.records import Article, Event


@dataclass(frozen=True)
class Span:
    """One sentence, or two in a row."""

    length: int
    anchors: frozenset[str]
    ends_paragraph: bool
    crosses_paragraphs: bool = False

    def __add__(self, other: "Span") -> "Span":
        joined = self.anchors | other.anchors
        return Span(self.length + other.length, joined, other.ends_paragraph, self.ends_paragraph)


class Side:
    def __init__(self, event: Event) -> None:
        self.articles = {a.name: _spans(a) for a in event.articles if a.sentences}
        spans = [span for article in self.articles.values() for span in article]
        self.sentences = len(spans)
        self.counts = Counter(anchor for span in spans for anchor in span.anchors)


def _spans(article: Article) -> list[Span]:
    following = [sentence.paragraph for sentence in article.sentences[1:]] + [-1]
    return [
        Span(length(sentence.text), anchors(sentence.text), sentence.paragraph != paragraph)
        for sentence, paragraph in zip(article.sentences, following, strict=True)
    ]


Spans = Sequence[Span]
# For each shape of link, the log odds of the link that starts at each pair of sentences.
Evidence = dict[tuple[int, int], Floats]

# No language takes more than this many times the characters of another.
_MOST_STRETCH = 1.7
# A small event says little about how rare an anchor is: count this many more sentences without it.
_UNSEEN = 30
_FEW = 2
_PARAGRAPH_FAULT = 1.5


class Comparison:
    """Weighs links between two sides that share articles, by what is usual in their event."""

    def __init__(self, source: Side, target: Side) -> None:
        ratios = [
            _lengths(target.articles[name]).sum() / _lengths(spans).sum()
            for name, spans in source.articles.items()
            if name in target.articles
        ]
        stretch = np.clip(np.median(ratios), 1 / _MOST_STRETCH, _MOST_STRETCH)
        # A ratio taken from a sentence or two would make any two texts fit, so it is drawn to 1.
        sentences = min(source.sentences, target.sentences)
        self._stretch = stretch ** (sentences / (sentences + _FEW))
        self._forward, self._backward = _AnchorOdds(source, target), _AnchorOdds(target, source)

    def evidence(self, source: Spans, target: Spans) -> Evidence:
        sources = {1: source, 2: [one + other for one, other in pairwise(source)]}
        targets = {1: target, 2: [one + other for one, other in pairwise(target)]}
        # Paragraph ends say nothing where one side has lost them.
        fewer, more = sorted(_ends(side).sum() for side in (source, target))
        fault = _PARAGRAPH_FAULT * (fewer / max(more, 1)) ** 2
        return {
            (m, n): length_evidence(_lengths(sources[m]) * self._stretch, _lengths(targets[n]))
            + self._forward.evidence(sources[m], targets[n], n) / 2
            + self._backward.evidence(targets[n], sources[m], m).T / 2
            - fault * _paragraph_faults(sources[m], targets[n])
            for m, n in ((1, 1), (2, 1), (1, 2))
        }


class _AnchorOdds:
    """What it means that an anchor of one side is found, or missed, on the other."""

    def __init__(self, own: Side, other: Side) -> None:
        self._missed: dict[str, float] = {}
        self._found: dict[str, float] = {}
        for anchor, count in own.counts.items():
            there = other.counts[anchor]
            # A word that the other side never has is just a word; a number is missed even so.
            kept = KEPT[anchor[0]] * min(1, (there + 0.5 * anchor.startswith("#")) / count)
            self._missed[anchor] = log(1 - kept)
            if there:
                by_chance = there / (other.sentences + _UNSEEN)
                self._found[anchor] = kept / (1 - kept) / by_chance

    def evidence(self, own: Spans, other: Spans, sentences_a_span: int) -> Floats:
        shared = sorted(_anchors(own) & _anchors(other))
        columns = {anchor: column for column, anchor in enumerate(shared)}
        found = np.log1p(np.array([self._found[anchor] for anchor in shared]) / sentences_a_span)
        # fsum is exact, so the order of the set, which varies between runs, cannot show.
        missed = np.array([fsum(map(self._missed.__getitem__, span.anchors)) for span in own])
        return (_holds(own, columns) * found) @ _holds(other, columns).T + missed[:, None]


def _anchors(spans: Spans) -> set[str]:
    return set().union(*(span.anchors for span in spans))


def _holds(spans: Spans, columns: dict[str, int]) -> Floats:
    holds = np.zeros((len(spans), len(columns)))
    for row, span in zip(holds, spans, strict=True):
        row[[columns[anchor] for anchor in span.anchors if anchor in columns]] = 1
    return holds


def _lengths(spans: Spans) -> Floats:
    return np.array([span.length for span in spans], float)


def _ends(spans: Spans) -> Floats:
    return np.array([span.ends_paragraph for span in spans], float)


def _paragraph_faults(source: Spans, target: Spans) -> Floats:
    crosses = ([float(span.crosses_paragraphs) for span in side] for side in (source, target))
    return np.not_equal.outer(_ends(source), _ends(target)) + np.add.outer(*crosses)
