"""Counting the sentences and words of shards."""

from collections.abc import Sequence
from pathlib import Path

import pyarrow as pa

from polysum.corpora.reading import count_sentences, read_sentences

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
