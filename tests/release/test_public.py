"""The public surface, as the manual shows it. Only public names belong here."""

import datetime
import hashlib
import json
import os
import re
import shutil
import socket
import subprocess
import sys
import tomllib

import numpy as np
import pytest

import polysum
from polysum.embeddings.embedder import load_embedder
from tests.places import DEMO, ROOT
from tests.release.recorded import V1, read_json
from tests.workflow.running import Run, snakemake

OPENING = "A violent storm closed the café on the harbour of Port Averly on Monday."
SECOND = "Twelve fishing boats sank near the market before the wind dropped at dawn."
ARTICLE = f"Storm closes harbour\n\nMarch 3, 2025\n\n{OPENING} {SECOND}\n"
FIELDS = ["text", "article", "title", "date", "position", "score"]

SUMMARY = "The storm closed the harbour near Élèves."
REFERENCES = ["A storm closed the harbour.", "Twelve boats sank in the storm near Élèves."]
SCORES = {
    **{"rouge1_recall": 0.615385, "rouge1_precision": 0.571429, "rouge1_f": 0.592593},
    **{"rouge2_recall": 0.454545, "rouge2_precision": 0.416667, "rouge2_f": 0.434783},
    **{"rougeSU4_recall": 0.391304, "rougeSU4_precision": 0.346154, "rougeSU4_f": 0.367347},
    **{"rougeL_recall": 0.8, "rougeL_precision": 0.571429, "rougeL_f": 0.666667},
    **{"autosummeng": 0.476316, "memog": 0.55, "npower": 2.903785},
}
PERL_SCORES = {
    "multiling2011": {"rouge1_recall": 0.642857, "memog": 0.868421},
    "multiling2015": {"rouge1_recall": 0.642857, "memog": 0.4},
}

TARGETS = [
    *("all", "shards", "embeddings", "vectors", "sentences", "alignments", "matrices"),
    *("autoencoders", "summaries", "scores", "report", "coverage_weights", "papers"),
]
RULES = [
    *("download_file", "shard_corpus", "train_embedding", "import_vectors", "export_vectors"),
    *("unpack_events", "read_events", "read_references", "align_sentences", "build_matrix"),
    *("embed_parallel", "fit_autoencoder", "tune_system", "train_coverage", "fit_weights"),
    *("summarize", "export_summaries", "read_outside_summaries", "score_summaries"),
    *("rank_systems", "write_report", "papers_autoencoders", "papers_sweep", "papers_corpora"),
    *("papers_embeddings", "papers_codes", "papers_tables"),
]
PAPERS_FILES = [
    *("table3.tsv", "corpora.tsv", "participants.tsv", "runs2015.tsv", "dimensions.tsv"),
    *("dimensions.png", "claims.tsv", "comparisons.tsv", "embeddings.tsv", "autoencoders.tsv"),
    "signature.txt",
]


def near(expected):
    return pytest.approx(expected, abs=2e-6)


def python(program, *words, status=0, **options):
    done = subprocess.run(
        [sys.executable, "-c", program, *map(str, words)],
        env=os.environ | {"PYTHONPATH": str(ROOT / "scripts")},
        capture_output=True,
        encoding="utf-8",
        **options,
    )
    assert done.returncode == status, done.stdout + done.stderr
    return done


def command(*words, **options):
    """`polysum`, by the declared entry point: an installed script may belong to another copy."""
    project = tomllib.loads((ROOT / "pyproject.toml").read_text(encoding="utf-8"))["project"]
    module, function = project["scripts"]["polysum"].split(":")
    return python(f"import sys, {module} as m; sys.exit(m.{function}())", *words, **options)


@pytest.fixture
def article(tmp_path):
    path = tmp_path / "articles/monday.txt"
    path.parent.mkdir()
    path.write_text(ARTICLE, encoding="utf-8")
    return path


@pytest.fixture
def score_files(tmp_path):
    paths = [tmp_path / name for name in ("summary.txt", "a.txt", "b.txt")]
    for path, text in zip(paths, [SUMMARY, *REFERENCES], strict=True):
        path.write_text(text, encoding="utf-8")
    return paths


def test_the_version():
    assert re.match(r"\d+\.\d+\.\d+", polysum.__version__)
    assert command("--version").stdout == f"polysum {polysum.__version__}\n"


def test_the_fields_of_a_summary():
    summary = polysum.summarize({"monday": ARTICLE}, "English")
    assert (summary.language, str(summary)) == ("en", f"{OPENING}\n{SECOND}")
    *source, score = (getattr(summary.sentences[1], field) for field in FIELDS)
    assert source == [SECOND, "monday", "Storm closes harbour", datetime.date(2025, 3, 3), 1]
    assert score > 0


def test_each_way_to_give_articles(article):
    ways = [ARTICLE, [ARTICLE], {"key": ARTICLE}, article, [article], article.parent]
    names = [polysum.summarize(way, "en").sentences[0].article for way in ways]
    assert names == ["1", "1", "key", "monday", "monday", "monday"]


def test_the_arguments_of_summarize(article):
    assert str(polysum.summarize(article, "en", 15)) == OPENING
    article.write_text(ARTICLE, encoding="cp1252")
    weights = str(V1 / "weights.json")
    summary = polysum.summarize(
        articles=article, language="en", words=15, encoding="cp1252", weights=weights
    )
    assert str(summary) == OPENING


def test_the_default_scores():
    scorer = polysum.Scorer(REFERENCES)
    for found in polysum.score(SUMMARY, REFERENCES), scorer.score(SUMMARY):
        assert {name: found[name] for name in SCORES} == near(SCORES)
    signature = f"polysum:{polysum.__version__}|tokens:unicode|graphs:standard|references:2"
    assert scorer.signature.startswith(signature)


@pytest.mark.parametrize(("graphs", "expected"), PERL_SCORES.items())
def test_the_arguments_of_scoring(graphs, expected):
    named = {"references": REFERENCES, "tokens": "perl", "graphs": graphs, "metrics": [*expected]}
    assert polysum.score(SUMMARY, *named.values()) == near(expected)
    assert polysum.score(summary=SUMMARY, **named) == near(expected)
    assert polysum.Scorer(*named.values()).score(SUMMARY) == near(expected)
    assert polysum.Scorer(**named).score(summary=SUMMARY) == near(expected)


def test_a_mistake_raises_the_public_error(tmp_path):
    with pytest.raises(polysum.PolysumError):
        polysum.summarize(tmp_path / "absent.txt", "en")
    with pytest.raises(polysum.PolysumError):
        polysum.score(SUMMARY, [])
    with pytest.raises(polysum.PolysumError):
        polysum.Scorer(REFERENCES, tokens="unknown")


def test_load_embedder():
    embedder = load_embedder(V1 / "embeddings/cbow")
    vectors = embedder.embed(["The storm.", "Zzyzx"])
    assert (embedder.dim, vectors.shape) == (4, (2, 4))
    assert vectors.any(axis=1).tolist() == [True, False]


def test_keras_loads_the_model_after_the_documented_import():
    # In a process of its own, where no other test has registered the layers.
    program = """\
import json, sys
import polysum.fusion.network
import keras, numpy
model = keras.models.load_model(sys.argv[1])
print(json.dumps(model.predict_on_batch(numpy.array(json.load(sys.stdin))).tolist()))
"""
    expected = read_json("expected.json")["autoencoder"]
    done = python(program, V1 / "autoencoder/model.keras", input=json.dumps(expected["scaled"]))
    rebuilt = np.array(json.loads(done.stdout))
    assert rebuilt == pytest.approx(np.array(expected["rebuilt"]), abs=1e-4)


def test_the_summarize_command_reads_standard_input():
    for paths in [], ["-"]:
        done = command("summarize", *paths, "--language", "en", input=ARTICLE)
        assert done.stdout == f"{OPENING}\n{SECOND}\n"


def test_the_flags_of_the_summarize_command(article):
    article.write_text(ARTICLE, encoding="cp1252")
    weights = V1 / "weights.json"
    flags = "--language", "en", "--words", 15, "--encoding", "cp1252", "--weights", weights
    found = json.loads(command("summarize", article.parent, *flags, "--json").stdout)
    assert (list(found)[:2], found["language"]) == (["language", "sentences"], "en")
    [sentence] = found["sentences"]
    score = polysum.summarize(ARTICLE, "en", 15, weights=weights).sentences[0].score
    values = [OPENING, "monday", "Storm closes harbour", "2025-03-03", 0, near(score)]
    assert list(sentence.items())[: len(FIELDS)] == list(zip(FIELDS, values, strict=True))


def test_the_score_command_prints_a_table(score_files):
    header, *rows = (
        line.split("\t") for line in command("score", *score_files).stdout.splitlines()
    )
    assert header[:3] == ["metric", "value", "signature"]
    assert {row[0]: float(row[1]) for row in rows[: len(SCORES)]} == near(SCORES)


def test_the_flags_of_the_score_command(score_files):
    flags = "--tokens", "perl", "--graphs", "multiling2011", "--metrics", "rouge1_recall,memog"
    done = command("score", *score_files, *flags, "--json")
    expected, found = PERL_SCORES["multiling2011"], json.loads(done.stdout)
    assert dict(list(found.items())[: len(expected)]) == near(expected)
    assert "|tokens:perl|graphs:multiling2011|references:2" in done.stderr


def test_a_mistake_ends_a_command_with_status_one(tmp_path):
    done = command("score", "absent.txt", "a.txt", status=1, cwd=tmp_path)
    assert done.stderr.startswith("polysum: error: absent.txt")


def test_the_run_command_takes_a_profile_by_name(tmp_path):
    words = "--dry-run", "--workflow-profile", "local", "--config", f"events={DEMO / 'events'}"
    done = command("run", "--nocolor", *words, cwd=tmp_path)
    names = Run(0, done.stdout + done.stderr).names
    assert {"export_summaries/lead/el", "export_summaries/coverage/el"} <= names


def test_every_rule_keeps_its_name(tmp_path):
    listed = re.findall(r"^\w+", snakemake(tmp_path, "--list-rules").output, re.MULTILINE)
    assert {*TARGETS, *RULES} - set(listed) == set()


def test_every_target_plans_on_the_demo(tmp_path):
    paths = ["summaries/mlie/el", "scores.tsv", "leaderboard.tsv", "report.html"]
    paths += [f"papers/{name}" for name in PAPERS_FILES]
    run = snakemake(tmp_path, *TARGETS, *(f"results/demo/{path}" for path in paths), "--dry-run")
    assert set(TARGETS) - set(run.jobs) == set()


@pytest.mark.parametrize("name", ["local", "slurm", "generic"])
def test_a_profile_by_its_path(tmp_path, name):
    profile = ROOT / "workflow/profiles" / name
    assert (profile / "profile.yaml").is_file()
    words = "all", "--snakefile", ROOT / "Snakefile", "--workflow-profile", profile, "--dry-run"
    assert "all" in snakemake(tmp_path, *words, root=None).jobs


def test_as_a_module(tmp_path):
    (tmp_path / "Snakefile").write_text(f"""\
module polysum:
    snakefile: {str(ROOT / "workflow/Snakefile")!r}
    config: {{"events": {str(DEMO / "events")!r}, "words": 100}}

use rule * from polysum as polysum_*

rule mine:
    input: rules.polysum_all.input
""")
    assert "polysum_rank_systems" in snakemake(tmp_path, "mine", "--dry-run", root=None).jobs


def every_key(url, sha256):
    """All the keys of v0.1.0's docs/config.md, and each choice of model, selector and fusion."""
    # Every model took every key, even those that it ignores.
    training = {"dim": 6, "window": 3, "epochs": 2, "min_count": 2, "rate": 0.1, "sample": 0}
    training |= {"negative": 3, "infer_epochs": 5, "x_max": 10, "exponent": 0.5, "memory_mb": 64}
    training |= {"max_sentences": 100}
    autoencoder = {"width": 0.5, "noise_level": 0.2, "epochs": 2, "batch": 8, "rate": 0.01}
    vectors = {"embedding": "cbow", "alpha": -0.5, "theta": 0.8}
    fused = vectors | {"select": "pool", "views": ["en", "fr"]}
    models = "cbow", "skipgram", "glove", "dm", "dbow"
    baselines = "lead", "random", "centroid", "lexrank", "oracle"
    return {
        "events": [{"path": "demo/events"}],
        "languages": ["en", "fr", "el"],
        "encodings": {"*.czech": "cp1250"},
        "words": 100,
        "results": "out",
        "cache": "kept",
        "seed": 7,
        "deterministic": False,
        "batch_size": 2,
        "corpora": {
            "en": ["demo/corpora/*.en.txt", {"path": "pairs.tsv", "column": 2}],
            "fr": [{"url": url, "sha256": sha256, "member": "news.fr"}],
            "el": "demo/corpora/news.el.txt",
        },
        "shard_mb": 1,
        "parallel": [{"en": "demo/corpora/news.en.txt", "fr": {"path": "pairs.tsv", "column": 1}}],
        "parallel_lines": 50,
        "embeddings": {
            **{model: training | {"model": model} for model in models},
            "widths": {"dim": {"en": 4, "fr": 6, "el": 8}, "max_sentences": None},
            "given": training | {"pretrained": {"en": "inputs/en.vec"}},
        },
        "systems": {
            **{name: {"select": name} for name in baselines},
            "folded": {"select": "coverage", "train": "leave-one-event-out", "views": ["en", "fr"]},
            "split": {"select": "coverage", "train": ["rail-strike"]},
            "weighted": {"select": "coverage", "weights": "weights.json"},
            "serial": vectors | {"select": "serial", "fusion": "none", "tune": ["rail-strike"]},
            "mean": fused | {"fusion": "mean", "tune": "leave-one-event-out"},
            "concat": fused | {"fusion": "concat", "select": "serial"},
            "ae": fused | {"fusion": "ae", "autoencoder": autoencoder | {"noise": "masking"}},
            **{
                noise: fused | {"fusion": "dae", "autoencoder": autoencoder | {"noise": noise}}
                for noise in ("masking", "gaussian", "view")
            },
            "theirs": {"summaries": "inputs/theirs"},
        },
        "scoring": {
            "tokens": "perl",
            "graphs": "multiling2015",
            "metrics": ["rouge1", "rouge2", "rougeSU4", "rougeL", *SCORES],
            "baseline": "random",
            "participants": False,
        },
        "papers": {
            "training": training,
            "doc2vec_sentences": 100,
            "sweep_sentences": None,
            "dimensions": [8],
            "tuning_events": ["harbour-storm"],
            "autoencoder": autoencoder | {"noise": "gaussian"},
        },
    }


def test_every_config_key_is_accepted(tmp_path):
    shutil.copytree(DEMO, tmp_path / "demo")
    shutil.copytree(V1 / "inputs", tmp_path / "inputs")
    shutil.copy(V1 / "weights.json", tmp_path)
    (tmp_path / "pairs.tsv").write_text("La tempête.\tThe storm.\n", encoding="utf-8")
    # A dry run downloads nothing, but the address is the test's own in case it tries.
    with socket.socket() as unanswered:
        unanswered.bind(("127.0.0.1", 0))
        url = f"http://127.0.0.1:{unanswered.getsockname()[1]}/news.tgz"
        config = every_key(url, hashlib.sha256().hexdigest())
        run = snakemake(tmp_path, "all", "embeddings", "papers", "--dry-run", config=config)
    assert set(RULES) - set(run.jobs) <= {"unpack_events", "export_vectors", "fit_weights"}
    assert "out/leaderboard.tsv" in run.output and "kept/embeddings/" in run.output
    own = config["systems"].keys() - {"theirs"}
    assert {f"export_summaries/{system}/en" for system in own} <= run.names


@pytest.mark.parametrize("graphs", ["standard", "multiling2011"])
def test_the_other_choices_of_scoring(tmp_path, graphs):
    config = {"scoring": {"tokens": "unicode", "graphs": graphs, "participants": True}}
    assert "rank_systems" in snakemake(tmp_path, "scores", "--dry-run", config=config).jobs
