import json
import os
import subprocess
import sys

import numpy as np
import pytest

from polysum.core.errors import PolysumError
from polysum.embeddings import chunks, store
from polysum.embeddings.corpus import scan_corpus
from polysum.embeddings.embedder import load_embedder
from polysum.embeddings.training import train_embedding
from tests.corpora.forms import shard
from tests.embeddings.settings import MODELS, small_recipe, small_settings

TEXTS = ["a1 a2 a3 a4", "<unk> b2\xa0b3", "δρόμος"]
RETRAIN = """
import json, sys, numpy
from pathlib import Path
from polysum.embeddings.embedder import load_embedder
from polysum.embeddings.training import Recipe, train_embedding
shards, out, (texts, models) = Path(sys.argv[1]), Path(sys.argv[2]), json.loads(sys.argv[3])
for model, settings in models.items():
    train_embedding([shards], out / model, Recipe(**settings), 3, "another name")
    numpy.save(out / f"{model}.npy", load_embedder(out / model).embed(texts[::-1])[::-1])
"""


def share_nearest_to_own_topic(folder):
    """Of texts that have no word in common. Chance is under a quarter."""
    texts = [" ".join(f"{t}{4 * n + k}" for k in range(4)) for t in "abcd" for n in range(5)]
    vectors = load_embedder(folder).embed(texts)
    vectors /= np.linalg.norm(vectors, axis=1, keepdims=True)
    nearest = (vectors @ vectors.T - 2 * np.eye(20)).argmax(axis=1)
    return np.mean(nearest // 5 == np.arange(20) // 5)


@pytest.mark.parametrize("model", MODELS)
def test_each_model_learns_the_topics(trained, model):
    assert share_nearest_to_own_topic(trained(model)) >= 0.9


@pytest.mark.parametrize("model", MODELS)
def test_threads_learn_from_many_chunks(shards, tmp_path, monkeypatch, model):
    monkeypatch.setattr(chunks, "MIN_TOKENS", 1000)
    settings = small_recipe(model, deterministic=False)
    train_embedding([shards], tmp_path / "model", settings, 3, "topics")
    assert share_nearest_to_own_topic(tmp_path / "model") >= 0.9
    assert {path.suffix for path in tmp_path.glob("*/*")} == {".json", ".npy"}


def test_another_process_gives_the_same_bytes_and_vectors(shards, trained, tmp_path):
    job = json.dumps([TEXTS, {model: small_recipe(model).plain() for model in MODELS}])
    command = [sys.executable, "-c", RETRAIN, shards, tmp_path, job]
    subprocess.run(command, env={**os.environ, "PYTHONHASHSEED": "4321"}, check=True)
    for model in MODELS:
        first, second = (
            {path.name: path.read_bytes() for path in folder.iterdir()}
            for folder in (trained(model), tmp_path / model)
        )
        assert first == second, model
        vectors = load_embedder(trained(model)).embed(TEXTS)
        assert vectors.any(axis=1).all()
        assert np.array_equal(vectors, np.load(tmp_path / f"{model}.npy")), model


@pytest.mark.parametrize("model", ["cbow", "dbow", "glove"])
def test_the_seed_matters(shards, trained, tmp_path, model):
    train_embedding([shards], tmp_path / "m", small_recipe(model, seed=1), 1, "topics")
    vectors = [load_embedder(folder).embed(TEXTS) for folder in (tmp_path / "m", trained(model))]
    assert not np.allclose(*vectors)


@pytest.mark.parametrize(
    ("cap", "expected"), [(50, (50, 1600, True)), (5000, (406, 12_831, False))]
)
def test_the_description_records_the_cap(shards, tmp_path, cap, expected):
    settings = small_recipe("cbow", max_sentences=cap)
    train_embedding([shards], tmp_path / "m", settings, 1, "topics")
    found = store.read_description(tmp_path / "m")
    assert (found["sentences"], found["words"], found["capped"]) == expected
    assert (found["model"], found["language"], found["settings"]) == ("cbow", "en", settings.stored)


def test_no_word_of_a_very_long_line_is_dropped(tmp_path):
    words = [f"w{number}" for number in range(250_001)]
    folder = shard(tmp_path, "long", f"first\n{' '.join(words)}\nlast")
    corpus = scan_corpus([folder], small_settings("dm", min_count=1), "long")
    written = chunks.write_chunks(corpus, tmp_path)
    texts = [chunk.path.read_text() for chunk in written]
    assert "".join(texts).split() == ["first", *words, "last"]
    assert max(len(line.split()) for line in "".join(texts).splitlines()) == 10_000
    sizes = [(text.count("\n"), len(text.split())) for text in texts]
    assert [(chunk.sentences, chunk.words) for chunk in written] == sizes


@pytest.mark.parametrize(
    ("model", "text"), [("cbow", "a b c"), ("dm", "a " * 9), ("glove", "a\nb\n" * 9)]
)
def test_too_few_words_name_the_corpus_and_the_setting(tmp_path, model, text):
    folder = shard(tmp_path, "c", text)
    with pytest.raises(PolysumError, match=r"tiny\.txt: .*`min_count`"):
        train_embedding([folder], tmp_path / "out/m", small_recipe(model), 1, "tiny.txt")
    assert not list(tmp_path.glob("out/*"))


@pytest.mark.parametrize("rate", [0.05, 5, 1e5, 1e38])
@pytest.mark.parametrize("model", MODELS)
def test_any_rate_gives_finite_vectors_or_an_error(tmp_path, model, rate):
    text = "".join(f"w{n % 30} w{n % 7} w{n % 11} w{n % 4}\n" for n in range(300))
    shards, folder = shard(tmp_path, "c", text), tmp_path / "out/m"
    try:
        train_embedding([shards], folder, small_recipe(model, rate=rate, epochs=3), 1, "thirty")
    except PolysumError as error:
        assert rate > 1 and "`rate`" in str(error)
        assert not list(tmp_path.glob("out/*"))
    else:
        assert all(np.isfinite(np.load(path)).all() for path in folder.glob("*.npy"))
        assert np.isfinite(np.linalg.norm(load_embedder(folder).embed(["w1 w2 w29"])))
