"""What v0.1.0 stored still opens whole."""

import numpy as np
import pytest

import polysum
from polysum.core import tables
from polysum.core.event_tables import load_events, load_references
from polysum.embeddings.embedder import load_embedder
from polysum.fusion.encoder import Encoder
from polysum.fusion.matrix import Matrix
from polysum.methods.common.folds import load_folds
from polysum.methods.coverage.model.weights import load_weights
from tests.places import DEMO
from tests.release.recorded import V1, digest, read_json

EXPECTED = read_json("expected.json")
TABLES = V1 / "tables"
SCHEMAS = {
    "shard": tables.SHARD,
    "articles": tables.ARTICLES,
    "sentences": tables.SENTENCES,
    "references": tables.REFERENCES,
    "links": tables.LINKS,
    "matrices": tables.MATRICES,
    "summaries": tables.SUMMARIES,
    "tuning": tables.tuning_schema(["alpha", "theta"]),
    "sweep": tables.SWEEP,
    "scores": tables.SCORES,
}


@pytest.mark.parametrize("name", EXPECTED["tables"])
def test_a_table(name):
    expected = EXPECTED["tables"][name]
    rows = tables.read_rows([TABLES / f"{name}.parquet"], SCHEMAS[name])
    assert len(rows) == expected["rows"]
    assert digest(rows, expected["columns"]) == expected["digest"]
    # Reading goes by the file's columns, so it would not show one dropped from the schema.
    assert SCHEMAS[name].names[: len(expected["columns"])] == expected["columns"]


def test_the_tables_give_back_their_events():
    events = load_events([TABLES / "articles.parquet"], [TABLES / "sentences.parquet"])
    references = load_references([TABLES / "references.parquet"])
    assert events.keys() == references.keys()
    found = {
        "articles": sum(len(event.articles) for event in events.values()),
        "sentences": sum(len(event.sentences) for event in events.values()),
        "references": sum(map(len, references.values())),
    }
    assert found == {name: EXPECTED["tables"][name]["rows"] for name in found}
    first = events["harbour-storm", "en"].articles[0]
    assert (first.name, str(first.date)) == ("1-landfall", "2025-03-03")
    assert first.title == "Storm floods Port Averly and kills three"
    assert first.sentences[0].text.startswith("At least three people died on Monday")


@pytest.mark.parametrize("kind", EXPECTED["embeddings"])
def test_an_embedding(kind):
    vectors = load_embedder(V1 / "embeddings" / kind).embed(EXPECTED["texts"])
    expected = np.array(EXPECTED["embeddings"][kind])
    # Inference looks its sigmoid up in a table, where another processor may land a step away.
    share = 1e-2 if kind in ("dm", "dbow") else 1e-5
    assert vectors == pytest.approx(expected, abs=share * np.abs(expected).max())


def test_the_autoencoder():
    expected = EXPECTED["autoencoder"]
    rows = Matrix(np.array(expected["rows"], np.float32), tuple(expected["widths"]))
    codes = Encoder.load(V1 / "autoencoder").encode(rows)
    assert codes == pytest.approx(np.array(expected["codes"]), abs=1e-5)


def test_the_folds():
    folds = load_folds(V1 / "folds")
    found = [
        {"seen": sorted(seen), "intercept": load_weights(path).intercept} for path, seen in folds
    ]
    assert found == EXPECTED["folds"]


@pytest.mark.parametrize("name", ["weights.json", "folds/weights-0.json"])
def test_weights_still_summarize(name):
    folder = DEMO / "events/museum-theft/en"
    summary = polysum.summarize(folder, "en", 60, weights=V1 / name)
    assert 30 <= len(str(summary).split()) <= 60
    for sentence in summary.sentences:
        assert sentence.text in (folder / f"{sentence.article}.txt").read_text(encoding="utf-8")
        assert sentence.score > 0
    # Their scores differ from the default weights', unless the file was passed over.
    assert summary.sentences != polysum.summarize(folder, "en", 60).sentences
