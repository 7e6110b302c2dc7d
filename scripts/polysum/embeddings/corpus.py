"""What every trainer starts from: the sentences to train on, and their vocabulary."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from pathlib import Path

import pyarrow as pa
import pyarrow.compute as pc

from polysum.core.errors import PolysumError
from polysum.corpora.shards import WordCounter, count_sentences, read_sentences
from polysum.embeddings.interface import ModelSettings


@dataclass(frozen=True)
class Corpus:
    name: str
    shards: Sequence[Path]
    sentences: int
    words: int
    # The words that reach the minimum count, most frequent first, and their counts.
    vocabulary: list[str]
    counts: list[int]

    def batches(self) -> Iterator[pa.ListArray]:
        return read_sentences(self.shards, self.sentences)


def scan_corpus(shards: Sequence[Path], settings: ModelSettings, name: str) -> Corpus:
    total, cap, min_count = count_sentences(shards), settings.max_sentences, settings.min_count
    sentences = total if cap is None else min(total, cap)
    counter = WordCounter()
    for batch in read_sentences(shards, sentences):
        counter.add(batch)
    totals = counter.totals()
    kept = totals.filter(pc.greater_equal(totals["count"], min_count))
    if len(kept) < 2:
        raise PolysumError(
            f"{name}: {'only one word' if len(kept) else 'no word'} occurs {min_count} times or "
            f"more in {sentences:,} sentences. Lower `min_count`, or train on more text."
        )
    kept = kept.sort_by([("count", "descending"), ("word", "ascending")])
    words = pc.sum(totals["count"]).as_py()
    return Corpus(
        name, shards, sentences, words, kept["word"].to_pylist(), kept["count"].to_pylist()
    )
