"""Counts the sentences and the vocabulary of a corpus before training."""

from collections.abc import Sequence
from pathlib import Path

import pyarrow.compute as pc

from polysum.core.errors import PolysumError
from polysum.corpora.shards import WordCounter, count_sentences, read_sentences
from polysum.embeddings.interface import Corpus, ModelSettings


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
