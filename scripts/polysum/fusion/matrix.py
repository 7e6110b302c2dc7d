"""An aligned matrix in memory: the views of each row, side by side."""

from collections.abc import Collection, Sequence
from dataclasses import dataclass
from pathlib import Path

import numpy as np
import pyarrow.compute as pc
from numpy.typing import NDArray

from polysum.core import tables
from polysum.core.errors import PolysumError

Vectors = NDArray[np.float32]


@dataclass(frozen=True)
class Matrix:
    # A missing view is all zeros.
    values: Vectors
    widths: tuple[int, ...]

    @property
    def views(self) -> list[Vectors]:
        return np.split(self.values, np.cumsum(self.widths)[:-1], axis=1)

    @property
    def present(self) -> NDArray[np.bool_]:
        """For each value, whether its view is there."""
        flags = np.stack([view.any(axis=1) for view in self.views], axis=1)
        return np.repeat(flags, self.widths, axis=1)

    @property
    def mean(self) -> Vectors:
        """The mean of each view, over the rows that have it."""
        counts = np.maximum(self.present.sum(axis=0), 1)
        return (self.values.sum(axis=0, dtype=np.float64) / counts).astype(np.float32)

    def take(self, rows: list[int]) -> "Matrix":
        return Matrix(self.values[rows], self.widths)


def read_matrix(path: Path, views: Collection[str] = ()) -> tuple[list[tables.Row], Matrix]:
    """What each row stands for, and the rows. With `views`, as if it was built from those alone."""
    table = tables.open_table(path, tables.MATRICES).read()
    described = (
        own.split(":") for own in table.schema.metadata[b"polysum.views"].decode().split(",")
    )
    kept = {at: int(dim) for at, (view, dim) in enumerate(described) if not views or view in views}
    if views:  # The rows of a parallel corpus have no language.
        table = table.filter(pc.field("language").isin([*views, ""]))
    matrix = Matrix(np.zeros((len(table), sum(kept.values())), np.float32), tuple(kept.values()))
    for index, view in zip(kept, matrix.views, strict=True) if len(table) else ():
        column = pc.list_element(table["views"], index)
        values = pc.list_flatten(column).to_numpy().reshape(-1, kept[index])
        view[column.is_valid().to_numpy()] = values
    return table.drop_columns("views").to_pylist(), matrix


def read_sentences(paths: Sequence[Path], views: Collection[str] = ()) -> Matrix:
    """The distinct aligned sentences, in an order that does not depend on the batches."""
    parts = []
    for path in paths:
        labels, matrix = read_matrix(path, views)
        rows = matrix.values[[row["kind"] == "sentence" for row in labels]]
        parts.append(np.unique(rows[rows.any(axis=1)], axis=0))
    values = np.unique(np.concatenate(parts), axis=0)
    if len(values) < 2:
        raise PolysumError(
            f"{paths[0]}: an autoencoder needs two or more sentences with known words, "
            f"and there are {len(values)}. Check that the corpora match the events."
        )
    return Matrix(values, matrix.widths)
