import json

import pytest

from polysum.bundles.contents import plan_contents
from polysum.bundles.manifest import read_manifest
from polysum.core.errors import PolysumError
from polysum.evaluation.options import BERTSCORE_MODEL
from polysum.models.encoder import DEFAULT_ENCODER
from polysum.pipeline.config import read_config
from tests.places import DEMO

ADDRESS = "https://me:secret@example.invalid/private/news.fr.gz?token=secret"
CONFIG = {
    "events": str(DEMO / "events"),
    "results": "/home/me/results",
    "corpora": {"en": str(DEMO / "corpora/*.en.txt"), "fr": {"url": ADDRESS, "column": 2}},
    "embeddings": {"e": {"dim": 8}, "m": {"model": "encoder"}},
    "systems": {"s": {"select": "pool", "embedding": "e", "seeds": 2, "grid": {"alpha": [0, 1]}}},
    "scoring": {"preset": "tac", "metrics": ["rouge2", "bertscore"]},
}


def contents(with_articles=False):
    config = read_config(CONFIG)
    return plan_contents(config, config.scoring, with_articles)


def test_the_config_names_no_address_and_no_local_folder():
    found = contents()
    text = json.dumps([found.config, found.manifest.plain(), [own.origin for own in found.places]])
    assert not [word for word in ("secret", "private", "/home/me", str(DEMO)) if word in text]
    assert found.config["corpora"] == {
        "en": [{"path": "inputs/2/*.en.txt"}],
        "fr": [{"path": "inputs/3/news.fr.gz", "column": 2}],
    }
    assert found.places[1].paths == [DEMO / "corpora/news.en.txt"]


def test_the_config_gives_the_same_experiment():
    ours, theirs = read_config(CONFIG).plain(), read_config(contents().config).plain()
    changed = {key for key in ours if ours[key] != theirs[key]}
    assert changed == {"events", "corpora", "results"}


def test_the_models_in_use_are_pinned():
    found = contents()
    identities = {key: own.identity for key, own in found.manifest.models.items()}
    assert identities == {
        "scoring.bertscore_model": BERTSCORE_MODEL,
        "embeddings.m.name": DEFAULT_ENCODER,
    }
    assert found.config["embeddings"]["m"]["name"] == DEFAULT_ENCODER


@pytest.mark.parametrize("with_articles", [False, True])
def test_events_are_packed_only_when_asked_and_corpora_never(with_articles):
    packed = [own.is_packed for own in contents(with_articles).places]
    assert packed == [with_articles, False, False]


@pytest.mark.parametrize("name", ["inputs/../../x", "/etc/x", "inputs/1/..", "inputs/a\\..\\b"])
def test_an_input_cannot_lie_outside_the_bundle(name):
    given = contents().manifest.plain() | {"inputs": {name: {"sha256": "", "size": 1}}}
    with pytest.raises(PolysumError, match="is not a path under `inputs`"):
        read_manifest(json.dumps(given).encode(), "b.zip")


def test_a_generators_server_and_folder_stay_private_and_its_prompt_stays_whole():
    prompt = "/no_think Summarize and/or shorten: {sources}"
    served = {"generator": "/home/me/llama", "endpoint": "http://gpu7.corp.invalid:8000/v1"}
    config = read_config(
        CONFIG | {"systems": {"g": {"select": "generate", "prompt": prompt} | served}}
    )
    found = plan_contents(config, config.scoring, False)
    text = json.dumps([found.config, found.manifest.plain()])
    assert "gpu7" not in text and "/home/me" not in text
    assert read_config(found.config).systems["g"].prompt == prompt


def test_the_briefings_settings_stay_out():
    served = {"generator": "llama", "endpoint": "http://gpu7.corp.invalid:8000/v1"}
    config = read_config(CONFIG | {"briefing": served})
    found = plan_contents(config, config.scoring, False)
    assert "gpu7" not in json.dumps(found.config)
    assert read_config(found.config).systems == config.systems


def test_a_plugin_is_looked_for_in_the_bundles_folder(tmp_path, monkeypatch):
    (method := tmp_path / "mine.py").write_text("def select(task):\n    return []\n")
    (metric := tmp_path / "zero.py").write_text(
        "def measure(items):\n    return [0] * len(items)\n"
    )
    own = {"systems": {"m": {"select": str(method)}}, "scoring": {"metrics": [str(metric)]}}
    config = read_config(CONFIG | own)
    packed = plan_contents(config, config.scoring, False).config
    monkeypatch.chdir(tmp_path)
    theirs = read_config(packed)
    assert (theirs.systems["m"].select, theirs.scoring.metrics) == ("mine.py", ["zero.py"])


def test_the_encoder_that_groups_a_pile_is_pinned():
    config = read_config({"articles": str(DEMO / "pile"), "encoder": DEFAULT_ENCODER})
    found = plan_contents(config, config.scoring, with_articles=False)
    assert found.manifest.models["encoder"].identity == DEFAULT_ENCODER
