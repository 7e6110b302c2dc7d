"""Cuts a large pile into blocks of related articles, so that only these are compared in full."""

from collections.abc import Iterator, Sequence

import numpy as np
from numpy.typing import NDArray
from scipy import sparse
from scipy.cluster.hierarchy import DisjointSet

from polysum.analysis.signals import Integers, Signals
from polysum.stories.hierarchy import across_languages

BLOCK = 1500
# An article's neighbours are sought by this many of its heaviest words, and this many are kept.
KEY_WORDS, NEIGHBOURS = 25, 10
_ROWS_AT_ONCE = 256

_Links = tuple[Integers, Integers, NDArray[np.float32]]


def blocks_of(signals: Signals, stories: Sequence[str], size: int = BLOCK) -> list[Integers]:
    """The strongest links join first, while a block has room. Known stories stay whole."""
    if len(stories) <= size:
        return [np.arange(len(stories))]
    joined, firsts = DisjointSet(range(len(stories))), dict[str, int]()
    for at, story in enumerate(stories):
        joined.merge(at, firsts.setdefault(story, at) if story else at)
    found = [*_word_links(signals), *_encoder_links(signals)]
    ones, others, strengths = (np.concatenate(column) for column in zip(*found, strict=True))
    # An article on a busy subject has many strong links, which must not crowd out a quiet story's.
    usual = np.sqrt(np.bincount(ones, strengths, len(stories)) / NEIGHBOURS + 0.05)
    order = np.argsort(-strengths / (usual[ones] * usual[others]), kind="stable")
    for one, other in zip(ones[order].tolist(), others[order].tolist(), strict=True):
        if joined.subset_size(one) + joined.subset_size(other) <= size:
            joined.merge(one, other)
    blocks: list[list[int]] = []
    for part in sorted(map(sorted, joined.subsets()), key=lambda part: (-len(part), part)):
        if block := next((block for block in blocks if len(block) + len(part) <= size), None):
            block += part
        else:
            blocks.append(part)
    return [np.array(sorted(block)) for block in blocks]


def _word_links(signals: Signals) -> Iterator[_Links]:
    keys = _heaviest(signals.terms["words"], KEY_WORDS)
    index = keys.T.tocsr()
    for start in range(0, keys.shape[0], _ROWS_AT_ONCE):
        near = _heaviest(keys[start : start + _ROWS_AT_ONCE] @ index, NEIGHBOURS + 1).tocoo()
        apart = near.row + start != near.col
        yield near.row[apart] + start, near.col[apart], near.data[apart]


def _encoder_links(signals: Signals) -> Iterator[_Links]:
    """To the nearest articles in other languages."""
    vectors, languages = signals.vectors, signals.languages
    if not signals.encoder or not languages.any():
        return
    for start in range(0, len(vectors), _ROWS_AT_ONCE):
        rows = np.arange(start, min(start + _ROWS_AT_ONCE, len(vectors)))
        similarity = signals.encoder.likeness(vectors[rows] @ vectors.T)
        similarity[languages[rows, None] == languages] = 0
        nearest = np.argpartition(-similarity, NEIGHBOURS // 2)[:, : NEIGHBOURS // 2]
        strengths = across_languages(np.take_along_axis(similarity, nearest, 1))
        yield np.repeat(rows, nearest.shape[1]), nearest.ravel(), strengths.ravel()


def _heaviest(table: sparse.csr_array, most: int) -> sparse.csr_array:
    """Only the highest values of each row."""
    table = table.copy()
    for values in np.split(table.data, table.indptr[1:-1]):
        values[np.argsort(-values, kind="stable")[most:]] = 0
    table.eliminate_zeros()
    return table
