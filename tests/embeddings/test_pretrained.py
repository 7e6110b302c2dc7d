import gzip

import numpy as np
import pytest
from gensim.models import KeyedVectors

from polysum.core.errors import PolysumError
from polysum.embeddings import store
from polysum.embeddings.embedder import load_embedder
from polysum.embeddings.pretrained import import_vectors, vector_width
from polysum.embeddings.store import export_word2vec

KEYS = ["Δρόμος", "</s>", "New_York", "cafe\u0301", "ΔΡΌΜΟΣ", "no\xa0break", "2004"]
VECTORS = np.random.default_rng(0).normal(size=(len(KEYS), 3)).astype("f4")


@pytest.mark.parametrize(
    ("name", "options"),
    [
        ("v.vec", {}),
        ("v.txt.bz2", {}),
        ("v.bin", {"binary": True}),
        ("v.bin.gz", {"binary": True}),
        ("glove.txt.gz", {"write_header": False}),
    ],
)
def test_files_that_gensim_wrote_import_with_folded_keys(tmp_path, name, options):
    written = KeyedVectors(3)
    written.add_vectors(KEYS, VECTORS)
    written.save_word2vec_format(str(tmp_path / name), **options)
    assert vector_width(tmp_path / name) == 3
    import_vectors(tmp_path / name, tmp_path / "model", "el")
    assert store.read_words(tmp_path / "model") == ["δρόμοσ", "café", "2004"]
    found = load_embedder(tmp_path / "model").embed(["δρόμος", "Café", "2004"])
    assert np.array_equal(found, VECTORS[[0, 3, 6]])


def test_a_key_with_spaces_and_windows_line_ends(tmp_path):
    (tmp_path / "v").write_bytes(b"\xef\xbb\xbfsea 1 2 \r\n. . . 3 4\r\n\r\nsky 5 6")
    import_vectors(tmp_path / "v", tmp_path / "model", "en")
    assert load_embedder(tmp_path / "model").embed(["sea sky"]).tolist() == [[3, 4]]


@pytest.mark.parametrize(
    ("name", "data", "cause"),
    [
        ("v.txt", b"", "is not word2vec"),
        ("v.txt", b"Plain old prose.\n", "is not word2vec"),
        ("v.txt", b"3 2\na 1 2\nb 3 4\n", "declares 3 vectors, but holds 2"),
        ("v.txt", b"a 1 2\nb 3\n", "entry 2"),
        ("v.txt", b"a 1 2\nb 3 nan\n", "entry 2"),
        ("v.txt", b"2 2\na 1 2 3\nb 3 4 5\n", "entry 1"),
        ("v.txt", b", 1 2\n", "no vector for a word"),
        ("v.bin", b"1 2\na " + bytes(7), "entry 1"),
        ("v.bin", b"1 2\na 0.1234567 0.7654321\n", "truncated, or is not"),
        ("v.w2v", b"1 2\na " + bytes(8), r"named \.bin"),
        ("v.gz", gzip.compress(b"a 1 2\n" * 99, mtime=0)[:-5], "truncated"),
    ],
)
def test_a_bad_file_is_named_and_leaves_nothing(tmp_path, name, data, cause):
    (tmp_path / name).write_bytes(data)
    with pytest.raises(PolysumError, match=f"{name}: .*{cause}"):
        import_vectors(tmp_path / name, tmp_path / "model", "en")
    assert [path.name for path in tmp_path.iterdir()] == [name]


@pytest.mark.parametrize("name", ["out.txt", "out.bin"])
@pytest.mark.parametrize("model", ["glove", "dm"])
def test_exports_load_exactly_in_gensim_and_in_polysum(trained, tmp_path, model, name):
    export_word2vec(trained(model), tmp_path / name)
    vectors = np.load(trained(model) / "vectors.npy")
    loaded = KeyedVectors.load_word2vec_format(str(tmp_path / name), binary=name == "out.bin")
    assert loaded.index_to_key == store.read_words(trained(model))
    assert np.array_equal(loaded.vectors, vectors)
    import_vectors(tmp_path / name, tmp_path / "again", "en")
    assert np.array_equal(np.load(tmp_path / "again/vectors.npy"), vectors)


def test_dbow_has_nothing_to_export(trained, tmp_path):
    with pytest.raises(PolysumError, match="no word vectors"):
        export_word2vec(trained("dbow"), tmp_path / "out.txt")
