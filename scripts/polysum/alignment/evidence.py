"""The log odds that sentences are translations: from lengths, anchors and paragraph ends."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass
from itertools import pairwise
from math import log

import numpy as np

from polysum.alignment.anchors import KEPT, anchors
from polysum.alignment.lengths import Floats, length, length_evidence
from polysum.documents import Article, Event

# A small event says little about how rare an anchor is: count this many sentences without it.
_UNSEEN = 30
_PARAGRAPH = 1.5
_W = 0.5
_A = 0.5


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
    """An event in one language, reduced to what alignment compares."""

    def __init__(self, event: Event) -> None:
        self.articles = {a.name: _spans(a) for a in event.articles if a.sentences}
        spans = [span for article in self.articles.values() for span in article]
        self.sentences = len(spans)
        self.counts = Counter(anchor for span in spans for anchor in span.anchors)


class Comparison:
    """Weighs links between two sides, by what is usual in their event."""

    def __init__(self, source: Side, target: Side) -> None:
        ratios = [
            sum(span.length for span in target.articles[name]) / sum(span.length for span in spans)
            for name, spans in source.articles.items()
            if name in target.articles
        ]
        self._stretch = float(np.sqrt(np.clip(np.median(ratios), 0.6, 1 / 0.6)))
        self._forward, self._backward = _Weights(source, target), _Weights(target, source)

    def evidence(self, source: Sequence[Span], target: Sequence[Span]) -> dict[tuple[int, int], Floats]:
        """For each shape of link, the log odds of the link that starts at each pair of sentences."""
        sources = {1: source, 2: [one + other for one, other in pairwise(source)]}
        targets = {1: target, 2: [one + other for one, other in pairwise(target)]}
        paragraphs = sorted(sum(span.ends_paragraph for span in side) + 0.01 for side in (source, target))
        # Paragraph ends say nothing where one side has lost them.
        trust = _PARAGRAPH * (paragraphs[0] / paragraphs[1]) ** 2
        return {
            (m, n): self._lengths(sources[m], targets[n])
            + _W * self._forward.evidence(sources[m], targets[n], n)
            + _W * self._backward.evidence(targets[n], sources[m], m).T
            - trust * _paragraph_faults(sources[m], targets[n])
            for m, n in ((1, 1), (2, 1), (1, 2))
        }

    def _lengths(self, source: Sequence[Span], target: Sequence[Span]) -> Floats:
        return length_evidence(
            np.array([span.length for span in source]) * self._stretch,
            np.array([span.length for span in target]) / self._stretch,
        )


class _Weights:
    """What it means that an anchor of one side is found, or missed, on the other."""

    def __init__(self, own: Side, other: Side) -> None:
        self._missed: dict[str, float] = {}
        self._odds: dict[str, float] = {}
        for anchor, count in own.counts.items():
            there = other.counts[anchor]
            kept = KEPT[anchor[0]] * min(1, (there + _A * (anchor[0] == "#")) / count)
            self._missed[anchor] = log(1 - kept)
            if there:
                self._odds[anchor] = kept / (1 - kept) * (other.sentences + _UNSEEN) / there

    def evidence(self, own: Sequence[Span], other: Sequence[Span], size: int) -> Floats:
        shared = sorted(set().union(*(s.anchors for s in own)) & set().union(*(s.anchors for s in other)))
        columns = {anchor: column for column, anchor in enumerate(shared)}
        found = np.log1p(np.array([self._odds[anchor] for anchor in shared]) / size)
        missed = np.array([sum(self._missed[anchor] for anchor in sorted(span.anchors)) for span in own])
        return (_holds(own, columns) * found) @ _holds(other, columns).T + missed[:, None]


def _holds(spans: Sequence[Span], columns: dict[str, int]) -> Floats:
    holds = np.zeros((len(spans), len(columns)))
    for row, span in zip(holds, spans, strict=True):
        row[[columns[anchor] for anchor in span.anchors if anchor in columns]] = 1
    return holds


def _paragraph_faults(source: Sequence[Span], target: Sequence[Span]) -> Floats:
    ends = [np.array([span.ends_paragraph for span in side]) for side in (source, target)]
    crosses = [np.array([span.crosses_paragraphs for span in side], float) for side in (source, target)]
    return np.not_equal.outer(*ends) + np.add.outer(*crosses)


def _spans(article: Article) -> list[Span]:
    following = [sentence.paragraph for sentence in article.sentences[1:]] + [-1]
    return [
        Span(length(sentence.text), anchors(sentence.text), sentence.paragraph != paragraph)
        for sentence, paragraph in zip(article.sentences, following, strict=True)
    ]
