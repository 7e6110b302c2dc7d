"""Streaming sentences back from shards."""

from collections.abc import Iterator, Sequence
from pathlib import Path

import numpy as np
import pyarrow as pa

from polysum import tables
from polysum.errors import PolysumError


def count_sentences(folders: Sequence[Path]) -> int:
    return sum(tables.open_table(path, tables.SHARD).metadata.num_rows for path in _parts(folders))


def read_sentences(folders: Sequence[Path], cap: int | None = None) -> Iterator[pa.ListArray]:
    """Batches of sentences: all of them, or `cap` that are spread evenly over the corpus."""
    total, start = count_sentences(folders), 0
    for path in _parts(folders):
        file = tables.open_table(path, tables.SHARD)
        for group in range(file.num_row_groups):
            batch = file.read_row_group(group, use_threads=False)["tokens"].combine_chunks()
            rows = np.arange(start, start + len(batch))
            start += len(batch)
            if cap is not None and cap < total:
                batch = batch.filter(rows * cap % total < cap)
            if len(batch):
                yield batch


def _parts(folders: Sequence[Path]) -> Iterator[Path]:
    for folder in folders:
        if not (paths := sorted(folder.glob("part-*.parquet"))):
            raise PolysumError(f"{folder}: holds no shards. Delete it, and they are written again.")
        yield from paths
