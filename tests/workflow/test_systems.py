"""The kinds of system and input that the demo lacks, through the whole workflow."""

import shutil

import pandas as pd
import pytest

from tests.places import DEMO
from tests.workflow.running import snakemake

pytestmark = pytest.mark.slow
CORPORA = {code: DEMO / f"corpora/news.{code}.txt" for code in ("en", "fr")}
ODD = '=SUM(1) l\'été {x} "2.0"'


def summaries(folder, event):
    paths = folder.glob(f"results/summaries/*/*/{event}.txt")
    return {path.parts[-3:-1]: path.read_bytes() for path in paths}


def fold_weights(folder):
    return [path.read_bytes() for path in sorted(folder.glob("results/folds/trained/weights-*"))]


def test_no_system_sees_the_references_that_it_is_scored_on(tmp_path):
    shutil.copytree(DEMO / "events", tmp_path / "events")
    config = {
        "events": "events",
        "languages": ["en"],
        "words": 80,
        "corpora": CORPORA,
        "embeddings": {"e": {"model": "glove", "min_count": 1}},
        "systems": {
            "tuned": {"select": "serial", "embedding": "e", "tune": "leave-one-event-out"},
            "trained": {"select": "coverage", "train": "leave-one-event-out", "views": ["fr"]},
            "named": {"select": "coverage", "train": ["harbour-storm", "museum-theft"]},
            "oracle": {"select": "oracle"},
        },
    }
    snakemake(tmp_path, "summaries", config=config)
    before, folds_before = summaries(tmp_path, "rail-strike"), fold_weights(tmp_path)
    for path in tmp_path.glob("events/rail-strike/*/references/*"):
        last = max(path.parents[1].glob("*.txt")).read_text(encoding="utf-8")
        # With no word left out, the article would be set aside for holding the reference.
        words = last[len(last) // 2 :].split()
        del words[::5]
        path.write_text(" ".join(words), encoding="utf-8")
    snakemake(tmp_path, "summaries", "scores", config=config)
    after = summaries(tmp_path, "rail-strike")
    assert [key for key in before if before[key] != after[key]] == [("oracle", "en")]
    assert len(before) == 4
    # The folds are in the order of the events that they hold out: the change reached the others.
    unchanged = [old == new for old, new in zip(folds_before, fold_weights(tmp_path), strict=True)]
    assert unchanged == [False, False, True]

    board = pd.read_csv(tmp_path / "results/leaderboard.tsv", sep="\t").groupby("system").first()
    assert board["events"].to_dict() == {"named": 1, "oracle": 3, "trained": 3, "tuned": 3}
    assert "reads the references" in board.loc["oracle", "note"]
    assert len(pd.read_csv(tmp_path / "results/tuning/tuned.tsv", sep="\t")) == 4


def test_an_event_has_a_query_and_earlier_events(tmp_path):
    storm = DEMO / "events/harbour-storm/en"
    for name in "first", "whole", "asked":
        shutil.copytree(storm, tmp_path / "events" / name / "en")
    (tmp_path / "events/first/en/4-rebuilding.txt").unlink()
    config = {
        "events": "events",
        "languages": ["en"],
        "words": 60,
        "batch_size": 1,
        "queries": {"asked": "ferries"},
        "known": {"whole": "first"},
        "systems": {"on": {"select": "coverage"}, "off": {"select": "coverage", "focus": False}},
    }
    snakemake(tmp_path, "summaries", config=config)
    asked, whole = summaries(tmp_path, "asked"), summaries(tmp_path, "whole")
    assert asked["on", "en"].startswith(b"Ferries")
    assert asked["off", "en"] == whole["off", "en"] != whole["on", "en"]
    last = " ".join((storm / "4-rebuilding.txt").read_text(encoding="utf-8").split())
    assert all(line in last for line in whole["on", "en"].decode().splitlines())

    again = snakemake(tmp_path, "summaries", config=config | {"queries": {"asked": "schools"}})
    assert again.jobs["summarize"] == 1
    misspelt = config | {"known": {"whole": "frist"}}
    failed = snakemake(tmp_path, "summaries", config=misspelt, check=False)
    assert failed.returncode and "frist" in failed.output


def test_pretrained_parallel_outside_and_odd_names(tmp_path):
    shutil.copytree(DEMO / "events/rail-strike", tmp_path / "my {events}" / ODD)
    shutil.copy(CORPORA["en"], tmp_path / "{news} en.txt")
    (tmp_path / "theirs/en").mkdir(parents=True)
    (tmp_path / f"theirs/en/{ODD}.txt").write_text("Trains stopped.")
    (tmp_path / "fr.vec").write_text("3 2\ngrève 1 0\ntrains 0 1\nde 1 1\n", encoding="utf-8")
    autoencoder = {"noise": "view", "epochs": 2}
    config = {
        "events": "my {events}",
        "languages": ["en", "fr"],
        "corpora": {"en": "{news} en.txt"},
        "parallel": [CORPORA],
        "embeddings": {"e": {"dim": 4, "min_count": 1, "pretrained": {"fr": "fr.vec"}}},
        "systems": {
            "fused": {
                "select": "pool",
                "embedding": "e",
                "fusion": "dae",
                "autoencoder": autoencoder,
            },
            "theirs": {"summaries": "theirs"},
        },
    }
    run = snakemake(tmp_path, "all", "vectors", config=config)
    assert (run.jobs["train_embedding"], run.jobs["embed_parallel"]) == (1, 1)
    assert (tmp_path / f"results/summaries/fused/fr/{ODD}.txt").stat().st_size
    assert (tmp_path / "results/vectors/e.fr.vec").read_text(encoding="utf-8").startswith("3 2\n")
    scores = pd.read_csv(tmp_path / "results/scores.tsv", sep="\t")
    assert (set(scores["system"]), set(scores["event"])) == ({"fused", "theirs"}, {f"'{ODD}"})

    config["systems"]["added"] = {"select": "serial", "embedding": "e", "fusion": "concat"}
    assert set(snakemake(tmp_path, "summaries", "-n", config=config).jobs) == {
        *("summarize", "export_summaries", "summaries")
    }
