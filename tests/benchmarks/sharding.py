"""Sharding, from a text file to Parquet, beside NLTK's word tokenizer alone on lines in memory."""

import gzip
from functools import partial
from pathlib import Path
from tempfile import TemporaryDirectory

from nltk.tokenize import NLTKWordTokenizer

from polysum.core.settings import Source
from polysum.corpora.sharding import write_shards
from tests.benchmarks.racing import best_seconds
from tests.places import SHARED

CORPORA = ("newscrawl.en.gz", "newstest.en.gz", "europarl.fr.gz", "europarl.el.gz")
NLTK_SHARE = 10  # NLTK gets every tenth line, to keep the run short.


def tokenize_with_nltk(lines):
    tokenize = NLTKWordTokenizer().tokenize
    for line in lines:
        tokenize(line)


def main():
    print("corpus              MB  polysum MB/s  NLTK MB/s  ratio")
    with TemporaryDirectory() as scratch:
        source, shards = Path(scratch, "corpus.txt"), Path(scratch, "shards")
        for name in CORPORA:
            text = gzip.decompress((SHARED / "data/wmt" / name).read_bytes())
            source.write_bytes(text)
            lines = text.decode().split("\n")[::NLTK_SHARE]
            ours, peer = best_seconds(
                3,
                partial(write_shards, Source(path=str(source)), shards, name.split(".")[1], 64),
                partial(tokenize_with_nltk, lines),
            )
            size = len(text) / 1e6
            ours, peer = size / ours, len("\n".join(lines).encode()) / 1e6 / peer
            print(f"{name:16}  {size:4.0f}  {ours:12.1f}  {peer:9.2f}  {ours / peer:5.1f}")


if __name__ == "__main__":
    main()
