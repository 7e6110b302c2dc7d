"""From one matrix to the tables, with two seeds and the encoder's runs."""

from itertools import product

import numpy as np
import pandas as pd

from polysum.core import tables
from polysum.embeddings.embedder import Embedder
from polysum.evaluation.outside import outside_summary
from polysum.fusion.building import Item, write_matrix
from polysum.fusion.encoder import Encoder, Scaling
from polysum.fusion.matrix import read_sentences
from polysum.papers import design
from polysum.papers.diagnostics import describe_autoencoders
from polysum.papers.measurements import Reproduction, load_measurements
from polysum.papers.plan import Plan
from polysum.papers.sweep import sweep_cells
from polysum.papers.writing import write_results
from polysum.pipeline.config import read_config

PLACES = [{"event": e, "language": code} for e, code in product("ab", design.LANGUAGES)]
TEXTS = ["Storm winds blew.", "Boats sank fast."]
OUTPUTS = "table3", "participants", "runs", "dimensions", "claims", "comparisons", "signature"


def stored(path, schema, rows):
    tables.write_rows(path, schema, rows)
    return [path]


def inputs(folder):
    """The query and the title are nearest to the storm, which is also the reference."""
    article = {"article": "x", "title": "Storm", "body": ""}
    lines = [{"article": "x", "position": at, "paragraph": 0, "text": TEXTS[at]} for at in (0, 1)]
    kinds = [("query", None, None, "storm"), ("title", "x", None, "storm")]
    kinds += [("sentence", "x", at, text) for at, text in enumerate(TEXTS)]
    items = [
        Item(*place.values(), *kind[:3], dict.fromkeys(design.LANGUAGES, kind[3]))
        for place, kind in product(PLACES, kinds)
    ]
    embedders = [
        Embedder(2, code, {"storm": 0, "boats": 1}, lambda known: np.eye(2, dtype="f")[known[0]])
        for code in design.ALL_VIEWS.split("+")
    ]
    matrix = folder / "papers-encoder" / design.ALL_VIEWS / "batch.parquet"
    write_matrix(matrix, items, embedders)
    for views, fusion in product(design.VIEW_SETS, design.AUTOENCODERS):
        rows = read_sentences(design.training_matrices(views, [matrix]), views.split("+"))
        zeros = np.zeros(sum(rows.widths), "f")
        (own := folder / "encoder@seed=1" / views / fusion).mkdir(parents=True)
        Encoder(Scaling.of(rows), np.eye(len(zeros), dtype="f"), zeros, zeros).save(own)
    references = (place | {"reference": "r", "text": TEXTS[0]} for place in PLACES)
    return {
        "articles": stored(folder / "a", tables.ARTICLES, (p | article for p in PLACES)),
        "sentences": stored(
            folder / "s", tables.SENTENCES, (p | own for p, own in product(PLACES, lines))
        ),
        "references": stored(folder / "r", tables.REFERENCES, references),
        "matrices": [matrix],
        "autoencoders": [folder / "encoder@seed=1"],
    }


def test_two_seeds_and_the_encoder_reach_the_tables(tmp_path):
    files = inputs(tmp_path)
    assert len([*describe_autoencoders(*files["autoencoders"], files["matrices"], 0)]) == 8
    rows = list(sweep_cells("encoder@seed=1", files, 3, "unicode"))
    assert len(rows) == 30 * 2 * 13 and {row["rouge2_recall"] for row in rows} == {1}

    papers = {"seeds": 2, "encoder": "some/model", "dimensions": [128], "tuning_events": ["a"]}
    config = read_config({"events": "x", "papers": papers})
    files["sweeps"] = []
    for run in Plan(config).sweeps:
        gain = {"encoder": 0.1, "encoder@seed=1": 0.3}.get(run, 0)
        own = (row | {"rougeSU4_recall": gain * (row["fusion"] != "none")} for row in rows)
        files["sweeps"] += stored(tmp_path / f"{run}.parquet", tables.SWEEP, own)
    for kind, names in [
        ("runs", [f"papers-MMS1{run}{seed}" for run, seed in product("abc", ("", "@seed=1"))]),
        ("participants", ["ID1", "ID2", "ID3"]),
    ]:
        summaries = (
            outside_summary(name, p["language"], p["event"], TEXTS["@" in name], False)
            for name, p in product(names, PLACES)
        )
        files[kind] = stored(tmp_path / kind, tables.SUMMARIES, summaries)
    settings = Reproduction(papers=config.papers, scoring=config.scoring, seed=0)
    names = *OUTPUTS, "encoder_table3", "encoder_claims", "encoder_comparisons"
    outputs = {name: tmp_path / f"{name}.tsv" for name in names} | {"figure": tmp_path / "f.png"}
    write_results(load_measurements(files, settings, ()), outputs, settings)

    found = {name: pd.read_csv(outputs[name], sep="\t") for name in names}
    assert [len(found[name]) for name in ("table3", "encoder_table3", "runs")] == [90, 30, 27]
    assert found["claims"].loc[0, ["difference", "seeds"]].tolist() == [0, 1]
    assert found["encoder_claims"].loc[0, ["difference", "seeds"]].tolist() == [0.2, 2]
    assert found["encoder_claims"]["claim"].tolist() == [1, 2, 3, 4, 6, 7, 8]
