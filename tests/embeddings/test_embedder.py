import shutil
import subprocess
import sys

import numpy as np
import pytest
from gensim.models import Doc2Vec, doc2vec

from polysum.core.errors import PolysumError
from polysum.embeddings import store
from polysum.embeddings.corpus import scan_corpus
from polysum.embeddings.embedder import load_embedder
from tests.embeddings.settings import MODELS, small_settings


def test_a_text_is_the_mean_of_its_known_words(trained):
    folder = trained("cbow")
    vector = dict(zip(store.read_words(folder), np.load(folder / "vectors.npy"), strict=True))
    (found,) = load_embedder(folder).embed(["A1, a1; rare unseen b2!"])
    assert found == pytest.approx((2 * vector["a1"] + vector["b2"]) / 3)


@pytest.mark.parametrize("model", MODELS)
def test_no_known_word_gives_zeros(trained, model):
    embedder = load_embedder(trained(model))
    vectors = embedder.embed(["", "?!", "rare unseen"])
    assert (vectors.shape, vectors.dtype, vectors.any()) == ((3, 4), np.float32, False)
    assert embedder.embed([]).shape == (0, embedder.dim)


@pytest.mark.parametrize("model", ["dm", "dbow"])
def test_inference_equals_gensim_from_the_same_start(shards, trained, monkeypatch, model):
    settings, folder = small_settings(model), trained(model)
    shared = settings.model_dump(include={"window", "sample"})
    peer = Doc2Vec(dm=model == "dm", vector_size=4, hs=1, negative=0, sorted_vocab=0, **shared)
    corpus = scan_corpus([shards], settings, "topics")
    peer.build_vocab_from_freq(dict(zip(corpus.vocabulary, corpus.counts, strict=True)))
    peer.syn1 = np.load(folder / "nodes.npy")
    if model == "dm":
        peer.wv.vectors = np.load(folder / "vectors.npy")
    monkeypatch.setattr(doc2vec, "pseudorandom_weak_vector", lambda n, **_: np.zeros(n, "f4"))
    peer.random.seed(0)
    words = ["a1", "b7", "unseen", "a1", "c3", "d19"]
    expected = peer.infer_vector(words, alpha=settings.rate, epochs=settings.infer_epochs)
    assert load_embedder(folder).embed([" ".join(words)])[0] == pytest.approx(expected, abs=1e-5)


def test_inference_reads_past_ten_thousand_words(trained):
    first, second = load_embedder(trained("dbow")).embed(["a1 " * 11_000 + w for w in ("b1", "c1")])
    assert not np.array_equal(first, second)


def test_word_vectors_load_without_the_training_libraries(trained):
    code = (
        "import sys, pathlib; from polysum.embeddings.embedder import load_embedder;"
        "load_embedder(pathlib.Path(sys.argv[1])).embed(['a1']);"
        "print({'gensim', 'numba', 'pyarrow'} & set(sys.modules))"
    )
    assert (
        subprocess.check_output([sys.executable, "-c", code, trained("cbow")]).strip() == b"set()"
    )


@pytest.mark.parametrize(
    ("name", "content", "cause"),
    [
        ("model.json", '{"format": 99}', "format 99"),
        ("words.json", '["a', "words.json: is damaged"),
        ("vectors.npy", "", "vectors.npy: is damaged"),
    ],
)
def test_an_unreadable_model_is_named(trained, tmp_path, name, content, cause):
    folder = shutil.copytree(trained("cbow"), tmp_path / "model")
    (folder / name).write_text(content)
    with pytest.raises(PolysumError, match=cause):
        load_embedder(folder)
