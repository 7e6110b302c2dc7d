"""The fusions: each makes one vector of a row's views."""

from collections import defaultdict
from collections.abc import Callable, Collection, Iterable, Mapping
from pathlib import Path

import numpy as np

from polysum.core.errors import PolysumError
from polysum.core.records import Event, Key
from polysum.core.task import EventVectors
from polysum.fusion.encoder import Encoder
from polysum.fusion.matrix import Matrix, Vectors, read_matrix

# Takes the rows of one event in one language.
Fusion = Callable[[Matrix], Vectors]


def concatenate(matrix: Matrix) -> Vectors:
    """A missing view gets that view's mean over the event, unless the row has no view at all."""
    missing = ~matrix.present & matrix.values.any(axis=1, keepdims=True)
    return np.where(missing, matrix.mean, matrix.values)


def average(matrix: Matrix) -> Vectors:
    if len(set(matrix.widths)) > 1:
        raise PolysumError(f"`mean` needs views of one width, and they have {matrix.widths}")
    counts = np.sum([view.any(axis=1, keepdims=True) for view in matrix.views], axis=0)
    return (np.sum(matrix.views, axis=0) / np.maximum(counts, 1)).astype(np.float32)


def load_fusion(name: str, autoencoder: Path | None) -> Fusion:
    if autoencoder:
        return Encoder.load(autoencoder).encode
    return {"none": concatenate, "concat": concatenate, "mean": average}[name]


def load_vectors(
    matrices: Iterable[Path], fuse: Fusion, events: Mapping[Key, Event], views: Collection[str] = ()
) -> dict[Key, EventVectors]:
    vectors = {}
    for path in matrices:
        labels, matrix = read_matrix(path, views)
        rows: dict[Key, dict[tuple[object, ...], int]] = defaultdict(dict)
        for index, row in enumerate(labels):
            rows[row["event"], row["language"]][row["article"], row["position"]] = index
        for key, places in rows.items():
            fused = fuse(matrix.take(list(places.values())))
            at = {place: index for index, place in enumerate(places)}
            sentences = events[key].sentences
            vectors[key] = EventVectors(
                sentences=fused[[at[sentence.place] for sentence in sentences]],
                titles=fused[[at[sentence.article, None] for sentence in sentences]],
                query=fused[at[None, None]],
            )
    return vectors
