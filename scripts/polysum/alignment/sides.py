"""An event in one language, reduced to what alignment compares."""

from collections import Counter
from dataclasses import dataclass

from polysum.alignment.anchors import anchors
from polysum.alignment.lengths import length
from polysum.documents import Article, Event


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
