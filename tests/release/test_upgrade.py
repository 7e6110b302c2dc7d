"""Embeddings that v0.1.0 trained are used as they are."""

import hashlib
import json
import os
import shutil

import pytest

from tests.places import DEMO
from tests.release.recorded import V1
from tests.workflow.running import snakemake

pytestmark = pytest.mark.slow


def v1_hash(value):
    return hashlib.sha256(json.dumps(value, sort_keys=True).encode()).hexdigest()[:12]


def test_a_model_is_kept_until_its_settings_or_corpus_change(tmp_path):
    corpus = shutil.copy(DEMO / "corpora/news.en.txt", tmp_path)
    os.utime(corpus, (1e9, 1e9))
    stored = json.loads((V1 / "embeddings/cbow/model.json").read_bytes())["settings"]
    name = f"cbow-en-{v1_hash([[f'en-{v1_hash([[corpus, {}], 64])}'], stored])}"
    shutil.copytree(V1 / "embeddings/cbow", tmp_path / "results/cache/embeddings" / name)
    config = {
        "events": DEMO / "events",
        "languages": ["en"],
        "deterministic": True,
        "corpora": {"en": corpus},
        "embeddings": {"e": {"dim": 4, "sample": 0.05}},
        "systems": {"s": {"select": "pool", "embedding": "e"}},
    }
    run = snakemake(tmp_path, "summaries", config=config)
    assert name in run.output and not run.jobs.keys() & {"shard_corpus", "train_embedding"}

    wider = config | {"embeddings": {"e": {"dim": 5, "sample": 0.05}}}
    assert "train_embedding" in snakemake(tmp_path, "summaries", "-n", config=wider).jobs
    os.utime(corpus, (4e9, 4e9))
    assert "train_embedding" in snakemake(tmp_path, "embeddings", "-n", config=config).jobs
