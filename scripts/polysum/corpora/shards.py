"""Streaming sentences back from shards, and counting their words."""

from collections.abc import Iterator, Sequence
from pathlib import Path

import numpy as np
import pyarrow as pa

from polysum.core import tables
from polysum.core.errors import PolysumError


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


_PENDING_BATCHES = 16


class WordCounter:
    """Sums word counts in Arrow, in memory that follows the vocabulary and not the corpus."""

    def __init__(self) -> None:
        self._tables: list[pa.Table] = []

    def add(self, sentences: pa.ListArray) -> None:
        counts = sentences.flatten().value_counts()
        self._tables.append(pa.table(counts.flatten(), names=["word", "count"]))
        if len(self._tables) > _PENDING_BATCHES:
            self._tables = [self.totals()]

    def totals(self) -> pa.Table:
        """The columns `word` and `count`."""
        groups = pa.concat_tables(self._tables).group_by("word", use_threads=False)
        return groups.aggregate([("count", "sum")]).rename_columns({"count_sum": "count"})


def corpus_statistics(folders: Sequence[Path]) -> dict[str, int]:
    counter = WordCounter()
    for sentences in read_sentences(folders):
        counter.add(sentences)
    counts = counter.totals()["count"].to_numpy()
    return {
        "sentences": count_sentences(folders),
        "words": int(counts.sum()),
        "vocabulary": len(counts),
    }
