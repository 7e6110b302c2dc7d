"""From shards to a saved model, beside gensim's `corpus_file` mode on text that is ready."""

from functools import partial
from pathlib import Path
from tempfile import TemporaryDirectory

from gensim.models import Doc2Vec, Word2Vec

from polysum.core.settings import Source
from polysum.corpora.sharding import write_shards
from polysum.corpora.shards import read_sentences
from polysum.embeddings.training import Recipe, train_embedding
from tests.benchmarks.racing import best_seconds
from tests.embeddings.settings import settings_of
from tests.places import SHARED

THREADS = 2
# The slower models get fewer sentences.
SENTENCES = {"cbow": 100_000, "skipgram": 20_000, "dm": 20_000, "dbow": 20_000}


def train_with_gensim(text, settings):
    model = settings.model
    options = settings.model_dump(include={"window", "epochs", "min_count", "sample"})
    options |= {"vector_size": settings.dim, "alpha": settings.rate, "workers": THREADS}
    if model in ("dm", "dbow"):
        Doc2Vec(corpus_file=str(text), dm=model == "dm", hs=1, negative=0, **options)
    else:
        Word2Vec(corpus_file=str(text), sg=model == "skipgram", **options)


def main():
    print("model         words  polysum s  gensim s  speed ratio")
    with TemporaryDirectory() as scratch:
        whole, text, shards, out = (Path(scratch, n) for n in ("whole", "text", "shards", "out"))
        write_shards(Source(path=str(SHARED / "data/wmt/newscrawl.en.gz")), whole, "en", 64)
        for model, cap in SENTENCES.items():
            sentences = [s for batch in read_sentences([whole], cap) for s in batch.to_pylist()]
            text.write_text("".join(" ".join(s) + "\n" for s in sentences), encoding="utf-8")
            words = sum(map(len, sentences))
            del sentences
            write_shards(Source(path=str(text)), shards, "en", 64)
            settings = settings_of(model)
            ours, peer = best_seconds(
                3,
                partial(
                    train_embedding,
                    [shards],
                    out,
                    Recipe(language="en", settings=settings),
                    THREADS,
                    "news",
                ),
                partial(train_with_gensim, text, settings),
            )
            print(f"{model:8}  {words:9,}  {ours:9.1f}  {peer:8.1f}  {peer / ours:11.2f}")


if __name__ == "__main__":
    main()
