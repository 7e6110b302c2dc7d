"""Time and peak memory of sharding and training, on corpora grown to the papers' size.

The shared English text is repeated, with made-up words in place of some of its own. They come in
turn, so that at 25 million words each already reaches the minimum count and is trained.
"""

import argparse
import gzip
import json
import re
from concurrent.futures import ProcessPoolExecutor
from itertools import cycle
from multiprocessing import get_context
from pathlib import Path
from tempfile import TemporaryDirectory
from time import perf_counter

import numpy as np

from polysum.core.settings import Source
from polysum.corpora.sharding import write_shards
from polysum.corpora.shards import corpus_statistics
from polysum.embeddings.corpus import scan_corpus
from polysum.embeddings.interface import Training
from polysum.embeddings.training import Recipe, train_embedding
from polysum.text.tokens import tokenize
from tests.embeddings.settings import settings_of
from tests.places import SHARED

THREADS = 2
MADE_UP_SHARE = 0.16


def build_corpus(path, size, types):
    text = gzip.decompress((SHARED / "data/wmt/newscrawl.en.gz").read_bytes()).decode()
    sentences = [" ".join(tokenize(line)) for line in text.split("\n")]
    own = {word for sentence in sentences for word in sentence.split()}
    random = np.random.default_rng(0)
    made_up = cycle([f"qx{number:x}" for number in random.permutation(types - len(own))])
    is_replaced = cycle((random.random(1_000_003) < MADE_UP_SHARE).tolist())
    with path.open("w", encoding="utf-8") as file:
        for sentence in cycle(sentences):
            words = [next(made_up) if next(is_replaced) else word for word in sentence.split()]
            file.write(" ".join(words).capitalize() + ".\n")
            if (size := size - len(words)) <= 0:
                return


def count_for_glove(shards, work, memory_mb):
    from polysum.embeddings.models.glove.cooccurrence import count_pairs

    settings = settings_of("glove", memory_mb=memory_mb)
    work.mkdir()
    counts = count_pairs(
        Training(scan_corpus([shards], settings, "grown"), 0, THREADS, work), settings
    )
    return sum(path.stat().st_size for path in counts) >> 20


def timed(function, *arguments):
    start = perf_counter()
    result = function(*arguments)
    peak_kb = re.search(r"VmHWM:\s*(\d+)", Path("/proc/self/status").read_text())[1]
    return result, perf_counter() - start, int(peak_kb) >> 10


def measure(label, function, *arguments):
    """Run in a new process, so that the peak is this step's own."""
    with ProcessPoolExecutor(1, get_context("spawn")) as pool:
        result, seconds, peak = pool.submit(timed, function, *arguments).result()
    print(f"  {label}: {seconds:.1f} s, peak {peak:,} MiB", flush=True)
    return result, seconds


def train(label, shards, settings, deterministic=False):
    recipe = Recipe(language="en", settings=settings, deterministic=deterministic)
    model = shards.with_name("model")
    _, seconds = measure(label, train_embedding, [shards], model, recipe, THREADS, "grown")
    print(f"    {json.loads((model / 'model.json').read_text())['vocabulary']:,} word vectors")
    return seconds


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--millions", type=float, nargs=2, default=[25, 255], help="of words")
    parser.add_argument("--types", type=int, default=900_000)
    parser.add_argument("--epochs", type=int, default=5)
    parser.add_argument("--glove-mb", type=int, nargs="*", default=[64, 512])
    parser.add_argument("--scratch", help="a folder with 6 GB free; by default the system's")
    options = parser.parse_args()
    totals = []
    for millions in options.millions:
        with TemporaryDirectory(dir=options.scratch) as scratch:
            source, shards = Path(scratch, "corpus.txt"), Path(scratch, "shards")
            build_corpus(source, millions * 1e6, options.types)
            print(f"{millions:g} million words, {source.stat().st_size / 1e6:,.0f} MB")
            _, sharding = measure(
                "sharding", write_shards, Source(path=str(source)), shards, "en", 64
            )
            source.unlink()
            print(f"    {corpus_statistics([shards])}")
            settings = settings_of("cbow", epochs=options.epochs)
            totals.append(sharding + train("cbow", shards, settings))
            if len(totals) == 1:
                train("cbow, deterministic", shards, settings, deterministic=True)
                for memory in options.glove_mb:
                    label, work = f"GloVe's count in {memory} MiB", Path(scratch, f"glove{memory}")
                    size, _ = measure(label, count_for_glove, shards, work, memory)
                    print(f"    {size:,} MiB of counts")
    print(f"Sharding and cbow took {totals[1] / totals[0]:.1f} times as long on the larger corpus")


if __name__ == "__main__":
    main()
