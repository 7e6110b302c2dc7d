"""The graph metrics with plain dictionaries: the definition that the fast version must equal."""

from collections import defaultdict
from statistics import fmean


def graph(text):
    """Weights of directed edges between trigrams that start at most three characters apart."""
    text = text.replace("\r\n", "\n").replace("\r", "\n")
    if text and not text.endswith("\n"):
        text += "\n"
    utf16 = text.encode("utf-16-le")  # A character is a code unit, of two bytes.
    trigrams = [utf16[start : start + 6] for start in range(0, len(utf16) - 4, 2)]
    edges = defaultdict(int)
    for index, first in enumerate(trigrams):
        for second in trigrams[index + 1 : index + 4]:
            edges[first, second] += 1
            edges[second, first] += 1
    return edges


def overlap(g, h):
    return sum(min(g[edge], h[edge]) / max(g[edge], h[edge]) for edge in g if edge in h)


def similarity(g, h, size=max):
    return overlap(g, h) / size(len(g), len(h)) if g and h else 0.0


def merge(graphs, variant):
    merged = dict(graphs[0])
    for k, reference in enumerate(graphs[1:], start=2):
        rate = 1 / k
        if variant == "multiling2011":
            rate = 0 if k == len(graphs) else 1
        for edge, weight in reference.items():
            if edge in merged:
                merged[edge] += (weight - merged[edge]) * rate
            else:
                merged[edge] = weight if variant == "standard" else 1
    return merged


class PlainGraphs:
    def __init__(self, references, variant="standard"):
        self.variant = variant
        self.references = [graph(text) for text in references]
        self.merged = merge(self.references, variant)

    def score(self, text):
        summary = graph(text)
        each = [similarity(summary, reference) for reference in self.references]
        if self.variant == "standard":
            autosummeng, memog = fmean(each), similarity(summary, self.merged)
        elif self.variant == "multiling2015":
            autosummeng, memog = fmean([similarity(summary, self.merged), *each[1:]]), each[-1]
        else:
            autosummeng, memog = fmean(each), similarity(summary, self.merged, size=min)
        npower = 2.1162 * autosummeng + 1.20212 * memog + 1.23464
        return {"autosummeng": autosummeng, "memog": memog, "npower": npower}
