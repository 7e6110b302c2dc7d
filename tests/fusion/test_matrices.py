import numpy as np
import pytest

from polysum.core.errors import PolysumError
from polysum.core.records import Translation
from polysum.embeddings.embedder import Embedder
from polysum.fusion.building import event_items, event_query, parallel_items, write_matrix
from polysum.fusion.fusing import average, concatenate, load_vectors
from polysum.fusion.matrix import Matrix, read_matrix, read_sentences
from tests.making import make_event


def embedder(language, **values):
    """One dimension: the mean of the words' values."""
    table = np.array(list(values.values()), np.float32)[:, None]
    rows = {word: row for row, word in enumerate(values)}
    return Embedder(1, language, rows, lambda known: table[known].mean(axis=0))


EMBEDDERS = [embedder("en", storm=1, boat=2, port=3), embedder("fr", orage=10, bateau=20, port=60)]
ENGLISH = make_event({"a": ["Storm.", "Boat.", "Port.", "Unknown."]}, titles={"a": "Boat"})
FRENCH = make_event({"a": ["Orage.", "Bateau.", "Port."]}, language="fr", titles={"a": "Bateau"})


def fused(tmp_path, links, fusion):
    items = list(event_items(ENGLISH, {"fr": Translation(FRENCH, links)}))
    write_matrix(tmp_path / "m.parquet", items, EMBEDDERS)
    return load_vectors([tmp_path / "m.parquet"], fusion, {("event", "en"): ENGLISH})["event", "en"]


LINKS = {("a", 0): FRENCH.sentences[:1], ("a", 1): FRENCH.sentences[1:]}


def test_a_sentences_other_view_is_all_the_text_linked_to_it(tmp_path):
    vectors = fused(tmp_path, LINKS, lambda matrix: matrix.values)
    assert vectors.sentences.tolist() == [[1, 10], [2, 40], [3, 0], [0, 0]]
    assert vectors.titles.tolist() == [[2, 20]] * 4
    assert vectors.query.tolist() == [1, 10]


def test_an_unlinked_article_lends_no_title(tmp_path):
    assert fused(tmp_path, {}, lambda matrix: matrix.values).titles[0].tolist() == [2, 0]


def test_concat_fills_a_missing_view_with_its_mean(tmp_path):
    assert fused(tmp_path, LINKS, concatenate).sentences[2:].tolist() == [[3, 20], [0, 0]]


def test_mean_averages_the_views_that_are_there(tmp_path):
    assert fused(tmp_path, LINKS, average).sentences.tolist() == [[5.5], [21], [3], [0]]


def test_mean_refuses_unequal_widths():
    with pytest.raises(PolysumError, match=r"one width.*\(1, 2\)"):
        average(Matrix(np.ones((1, 3), np.float32), (1, 2)))


def test_parallel_lines_are_training_rows_once_each(tmp_path):
    lines = {"fr": ["orage", "bateau", "orage", "?"], "en": ["storm", "boat", "storm", "?"]}
    write_matrix(tmp_path / "m.parquet", list(parallel_items(lines)), EMBEDDERS)
    assert read_sentences([tmp_path / "m.parquet"]).values.tolist() == [[1, 10], [2, 20]]


def test_the_query_is_a_mean_sentence_of_frequent_terms():
    event = make_event(
        {"a": ["The storm hit the port.", "Port shut.", "The port.", "Storm, shut, storm."]}
    )
    assert event_query(event) == "storm port shut"


def test_some_views_of_a_matrix_equal_the_matrix_of_those_views(tmp_path):
    english, french = list(event_items(ENGLISH, {})), list(event_items(FRENCH, {}))
    linked = list(event_items(ENGLISH, {"fr": Translation(FRENCH, LINKS)}))
    write_matrix(tmp_path / "both.parquet", linked + french, EMBEDDERS)
    for items, own in zip((english, french), EMBEDDERS, strict=True):
        write_matrix(tmp_path / "one.parquet", items, [own])
        labels, matrix = read_matrix(tmp_path / "one.parquet")
        found = read_matrix(tmp_path / "both.parquet", [own.language])
        assert (found[0], found[1].values.tolist()) == (labels, matrix.values.tolist())
