"""How much a summary copies: extractive fragment coverage and density (Grusky et al., 2018)."""

from collections import defaultdict
from collections.abc import Iterator, Sequence

from polysum.evaluation.interface import Value, metric
from polysum.evaluation.items import Item

_COVERAGE = "the share of a summary’s words that lie in passages copied from the sources"
_DENSITY = "the mean length of the copied passage that a summary’s word lies in"


@metric(
    Value("extractiveness", _COVERAGE, "neither", "Extractiveness", percent=True),
    Value("density", _DENSITY, "neither", "Density"),
    sources=True,
    signature="fragments",
)
def measure(items: Sequence[Item]) -> Iterator[dict[str, float]]:
    for item in items:
        tokens = item.prepared.tokens
        lengths, size = list(_fragments(tokens, *item.once(_indexed))), len(tokens) or 1
        yield {"extractiveness": sum(lengths) / size, "density": sum(n * n for n in lengths) / size}


def _indexed(item: Item) -> tuple[list[str], dict[str, list[int]]]:
    """The tokens of all articles, with an empty one after each, and where each token stands."""
    assert item.sources
    tokens: list[str] = []
    for article in item.sources.articles:
        tokens += [*item.prepared.tokens_of(f"{article.title}\n{article.body}"), ""]
    places = defaultdict(list)
    for at, token in enumerate(tokens):
        places[token].append(at)
    return tokens, places


def _fragments(
    summary: list[str], source: list[str], places: dict[str, list[int]]
) -> Iterator[int]:
    """From left to right, the length of the longest passage that the source also has."""
    start = 0
    while start < len(summary):
        length, matches = 0, places.get(summary[start], [])
        while matches:
            length += 1
            following = summary[start + length] if start + length < len(summary) else None
            matches = [at for at in matches if source[at + length] == following]
        yield length
        start += length or 1
