"""A result that changes needs a new version, or users would keep the old one in their folders.

After raising a version, record the new results with `make known`.
"""

import hashlib
import json
import os
from pathlib import Path

import numpy as np
import pyarrow.parquet as pq
import pytest

from polysum.embeddings.registry import all_models
from polysum.methods.common.registry import find_method
from polysum.pipeline.stages import STAGES

pytestmark = pytest.mark.slow
RECORD = Path(__file__).with_name("known.json")
EVENTS, SYSTEM = ["read_events"], ["read_events", "summarize"]
VECTORS = [*EVENTS, "import_vectors", "align_sentences", "build_matrix"]
SCORES = [*SYSTEM, "read_references", "read_outside_summaries", "score_summaries"]
# A pattern under the working folder, and the stages, methods and models that lead to it.
RESULTS = {
    "cache/shards/*/*.parquet": ["shard_corpus"],
    **{
        f"cache/embeddings/{model}-*/*.npy": ["shard_corpus", "train_embedding", model]
        for model in all_models()
    },
    "results/vectors/fixed.*.vec": ["import_vectors", "export_vectors"],
    "results/events/*/articles.parquet": EVENTS,
    "results/events/*/sentences.parquet": EVENTS,
    "results/events/*/references.parquet": ["read_references"],
    "results/events/*/outside.parquet": ["read_outside_summaries"],
    "results/alignments/*": [*EVENTS, "align_sentences"],
    "results/matrices/*/*/batch.parquet": VECTORS,
    "results/matrices/*/*/parallel.parquet": ["import_vectors", "embed_parallel"],
    "results/autoencoders/**/weights.npz": [*VECTORS, "embed_parallel", "fit_autoencoder"],
    "results/tuning/*.tsv": [*VECTORS, "tune_system", "serial"],
    **{
        f"results/selections/{name}/*": [*SYSTEM, name]
        for name in ("lead", "random", "centroid", "lexrank", "oracle", "coverage")
    },
    "results/selections/pool/*": [*VECTORS, "summarize", "pool"],
    "results/selections/tuned/*": [*VECTORS, "summarize", "tune_system", "serial"],
    "results/folds/*/weights-*": [*EVENTS, "train_coverage", "coverage"],
    "results/coverage/weights.json": [*EVENTS, "fit_weights", "coverage"],
    "results/summaries/lead/**/*.t*": [*SYSTEM, "lead", "export_summaries"],
    "results/scores/*": [*SCORES, "lead"],
    "results/leaderboard.tsv": [*SCORES, "lead", "rank_systems"],
}


def version(name):
    return (STAGES.get(name) or all_models().get(name) or find_method(name)).version


def values(path):
    if path.suffix == ".parquet":
        rows = pq.read_table(path).to_pylist()
        # The other systems' scores would only repeat their selections.
        # A score's key names the libraries' versions.
        return [
            r | {"key": None} if "key" in r else r
            for r in rows
            if "metric" not in r or r["system"] in ("lead", "theirs")
        ]
    if path.suffix in (".npy", ".npz"):
        arrays = np.load(path)
        return [a.tolist() for a in (arrays.values() if path.suffix == ".npz" else [arrays])]
    text = path.read_text(encoding="utf-8")
    if path.name == "leaderboard.tsv":
        return sorted(line.split("\t")[:-1] for line in text.splitlines() if line[:5] == "lead\t")
    return json.loads(text) if path.suffix == ".json" else text


def measure(paths):
    """A digest of all but the real numbers, and of those some moments: their last bits vary."""
    reals = []
    text = json.dumps([values(path) for path in paths], default=str)
    exact = json.loads(text, parse_float=lambda digits: reals.append(float(digits)))
    sizes = np.abs(reals)
    moments = [sizes.sum(), sizes @ sizes, sizes @ (np.arange(len(sizes)) % 7)]
    digest = hashlib.sha256(json.dumps(exact).encode()).hexdigest()[:16]
    return {"digest": digest, "moments": [float(f"{moment:.7g}") for moment in moments]}


@pytest.mark.parametrize("pattern", RESULTS)
def test_a_result_changes_only_with_its_version(experiment_run, pattern):
    paths = sorted(experiment_run.glob(pattern))
    found = {"versions": {name: version(name) for name in RESULTS[pattern]}} | measure(paths)
    record = json.loads(RECORD.read_bytes())
    known = record.get(pattern, {})
    assert paths
    if os.getenv("RECORD_KNOWN") and known.get("versions") != found["versions"]:
        record[pattern] = known = found
        lines = (f" {json.dumps(key)}: {json.dumps(each)}" for key, each in sorted(record.items()))
        RECORD.write_text("{\n" + ",\n".join(lines) + "\n}\n")
    assert known.get("versions") == found["versions"], "Run `make known`"
    # Training takes other steps on other processors.
    share = 2e-2 if "embeddings" in pattern or "autoencoders" in pattern else 1e-4
    expected = known["digest"], pytest.approx(known["moments"], rel=share)
    assert (found["digest"], found["moments"]) == expected, f"Raise one of {RESULTS[pattern]}"
