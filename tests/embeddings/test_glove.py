from collections import Counter

import numpy as np
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from polysum.embeddings.corpus import scan_corpus
from polysum.embeddings.interface import Training
from polysum.embeddings.models.glove.cooccurrence import count_pairs
from polysum.embeddings.models.glove.descent import compile_descent, fit_glove
from polysum.embeddings.models.glove.pairs import PAIR, sum_pairs
from tests.corpora.forms import sentences, shard
from tests.embeddings.settings import small_settings


def counted(shards, work, threads, **changes):
    options = small_settings("glove", **changes)
    corpus = scan_corpus([shards], options, "corpus")
    files = count_pairs(Training(corpus, 0, threads, work), options)
    pairs = np.concatenate([np.fromfile(path, PAIR) for path in files]).tolist()
    found = {tuple(sorted(corpus.vocabulary[row] for row in rows)): n for *rows, n in pairs}
    assert len(found) == len(pairs)
    return found


def test_counts_worked_out_by_hand(tmp_path):
    shards = shard(tmp_path, "c", "a rare b a c\nc b\n")
    assert counted(shards, tmp_path, 1, window=2, min_count=2) == {
        ("a", "b"): 2,
        ("a", "a"): 1,
        ("a", "c"): 1,
        ("b", "c"): 1.5,
    }


@pytest.mark.parametrize(("threads", "memory_mb"), [(1, 64), (3, 1)])
def test_counts_equal_a_plain_count_whether_they_spill_or_not(tmp_path, threads, memory_mb):
    rows = np.random.default_rng(0).integers(600, size=(300, 37))
    shards = shard(tmp_path, "c", "\n".join(" ".join(map(str, row)) for row in rows))
    expected = Counter()
    for words in sentences(shards):
        for at, word in enumerate(words):
            for distance, other in enumerate(words[at + 1 : at + 16], 1):
                expected[min(word, other), max(word, other)] += (1 + (word == other)) / distance
    found = counted(shards, tmp_path, threads, memory_mb=memory_mb, min_count=1, window=15)
    assert found.keys() == expected.keys()
    assert np.allclose([found[key] for key in expected], list(expected.values()))
    assert (tmp_path / "spill-0").exists() == (memory_mb == 1)


@settings(max_examples=25)
@given(st.lists(st.tuples(st.integers(0, 9), st.integers(0, 9)), max_size=60), st.integers(2, 20))
def test_sums_are_right_in_a_table_of_any_size(tmp_path_factory, keys, slots):
    pairs = np.array([(*key, 1) for key in keys], PAIR)
    folder = tmp_path_factory.mktemp("sums") / "spill"
    sums = sum_pairs(np.array_split(pairs, 3), np.zeros(slots, PAIR), folder, 0)
    found = sorted(pair for batch in sums for pair in batch.tolist())
    assert found == sorted((*key, count) for key, count in Counter(keys).items())


def test_a_step_follows_the_gradient_of_the_papers_loss():
    vectors, biases = np.zeros((2, 2, 2, 16), "f4"), np.zeros((2, 2, 2), "f4")
    vectors[:, :, 1] = biases[:, :, 1] = 4
    vectors[0, 0, 0, :2], vectors[1, 1, 0, :2] = (1, 2), (3, -1)
    pairs, constants = np.array([(0, 1, 25)], PAIR), np.float32([0.1, 100, 0.5])
    loss = compile_descent(16)(pairs, vectors.ravel(), biases.ravel(), *constants)
    weight, error, mirrored_error = 0.5, 1 - np.log(25), -np.log(25)
    assert loss == pytest.approx(weight * (error**2 + mirrored_error**2), rel=1e-5)
    gradient = 0.1 * weight * error * np.array([3, -1])
    assert vectors[0, 0, 0, :2] == pytest.approx([1, 2] - gradient / 2, rel=1e-5)
    assert vectors[0, 0, 1, :2] == pytest.approx(4 + gradient**2, rel=1e-5)
    assert biases[0, :, 0] == pytest.approx(-weight * np.array([error, mirrored_error]) / 2, 1e-5)


def test_training_recovers_the_logarithms_of_counts_of_low_rank(tmp_path):
    hidden = np.random.default_rng(0).normal(0, 0.6, (30, 3))
    logarithms = hidden @ hidden.T + 4
    cells = [(i, j, np.exp(logarithms[i, j])) for i in range(30) for j in range(i, 30)]
    np.array(cells, PAIR).tofile(tmp_path / "counts")
    vectors, biases = fit_glove(
        [tmp_path / "counts"], 30, small_settings("glove", dim=12, epochs=400), seed=0
    )
    fitted = vectors[:, 0] @ vectors[:, 1].T + biases[:, :1] + biases[:, 1]
    assert np.abs(fitted - logarithms).mean() < 0.01
