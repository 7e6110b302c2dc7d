import pandas as pd
import pytest

from tests.workflow.running import snakemake


@pytest.mark.slow
def test_the_papers_target_on_the_demo(tmp_path):
    small = {"dimensions": [16], "doc2vec_sentences": 100, "autoencoder": {"epochs": 5}}
    small |= {"seeds": 2, "train_once": ["cbow", "glove", "dm", "sweep"]}
    snakemake(tmp_path, "papers", config={"papers": small})
    folder = tmp_path / "results/demo/papers"
    tables = {path.stem: pd.read_csv(path, sep="\t") for path in folder.glob("*.tsv")}

    table3 = tables["table3"]
    assert list(table3) == [
        "embedding",
        "fusion",
        "views",
        "language",
        "mean",
        "sd",
        "max",
        "seed_sd",
    ]
    assert set(table3.query("seed_sd > 0")["fusion"]) == {"ae", "dae"}
    assert table3.groupby("fusion").size().to_dict() == {
        "ae": 27,
        "concat": 27,
        "dae": 27,
        "none": 9,
    }
    assert ((table3["mean"] > 0) & (table3["mean"] <= table3["max"])).all()
    assert tables["claims"]["claim"].tolist() == list(range(1, 12))
    seeds = tables["comparisons"].groupby("claim")["seeds"].max()
    assert seeds[[3, 4, 9]].tolist() == [1, 2, 2]
    assert tables["corpora"]["sentences"].tolist() == [157] * 3
    # One of the three events tunes the runs, and is not scored.
    assert tables["runs2015"]["events"].tolist() == [2] * 27
    doc2vec = tables["embeddings"].query("model == 'dbow' and dim == 128")
    assert doc2vec[["sentences", "capped"]].to_numpy().tolist() == [[100, True]] * 3
    assert len(tables["autoencoders"]) == 24
    assert (folder / "dimensions.png").read_bytes().startswith(b"\x89PNG")
