"""Against a mock of the hub on this machine. Each run is a process, as the hub's library reads
its settings once."""

import hashlib
import json
import os
import subprocess
import sys

import pytest

from polysum.core.errors import PolysumError
from polysum.models import hub
from polysum.models.encoder import DEFAULT_ENCODER, SentenceEncoder
from polysum.models.hub import Pretrained
from tests.ingest.serving import Answer, serving
from tests.places import ROOT

NAME, FIRST, SECOND = "own/model", "1" * 40, "2" * 40
FILES = {"config.json": b"{}", "model.safetensors": b"weights", "tokenizer.json": b"[]"}
# Like transformers, this opens a folder that lacks some of its files without an error.
LIST_FILES = """
import sys
from pathlib import Path
from polysum.models.hub import Pretrained
model = Pretrained(sys.argv[1], "encoder")
names = lambda folder: sorted(str(p.relative_to(folder)) for p in Path(folder).rglob("*.*"))
print(model.identity, *model.load(names))
"""
ENCODE = """
import sys
from polysum.models.encoder import SentenceEncoder
print(SentenceEncoder(sys.argv[1]).encode([sys.argv[2]]).tolist())
"""


def publish(site, commit, files):
    for revision in "", "/revision/main", f"/revision/{commit}":
        about = json.dumps({"id": NAME, "sha": commit}).encode()
        site.answers[f"/api/models/{NAME}{revision}"] = Answer(about)
    tree = []
    for name, content in files.items():
        tag = hashlib.sha1(content).hexdigest()
        tree.append({"type": "file", "path": name, "size": len(content), "oid": tag})
        headers = {"ETag": f'"{tag}"', "X-Repo-Commit": commit}
        site.answers[f"/{NAME}/resolve/{commit}/{name}"] = Answer(content, headers=headers)
    site.answers[f"/api/models/{NAME}/tree/{commit}"] = Answer(json.dumps(tree).encode())


@pytest.fixture
def site(tmp_path):
    if not hub.is_installed():
        pytest.skip("needs the extra `multilingual`")
    with serving({}) as server:
        usual = {key: value for key, value in os.environ.items() if not key.startswith("HF_")}
        own = {"HF_ENDPOINT": server.address, "HF_HOME": str(tmp_path / "hub")}
        own |= {"POLYSUM_CACHE": str(tmp_path / "cache"), "PYTHONPATH": str(ROOT / "scripts")}
        own["no_proxy"] = "127.0.0.1"

        def run(*arguments, program=LIST_FILES):
            command = [sys.executable, "-c", program, *arguments]
            return subprocess.run(command, env=usual | own, capture_output=True, text=True)

        server.run = run
        yield server


@pytest.mark.slow
def test_a_model_is_downloaded_once_and_keeps_its_commit(site):
    older = {
        "pytorch_model.bin": b"same",
        "onnx/config.json": b"1",
        "2_Dense/pytorch_model.bin": b"2",
    }
    publish(site, FIRST, FILES | older)
    first = site.run(NAME)
    assert first.stdout.split() == [f"{NAME}@{FIRST}", "2_Dense/pytorch_model.bin", *FILES]
    assert "Downloading the encoder" not in first.stderr
    publish(site, SECOND, FILES)
    site.asked.clear()
    again = site.run(NAME)
    assert (again.stdout, again.stderr, site.asked) == (first.stdout, "", [])
    assert site.run(f"{NAME}@{SECOND}").stdout.split() == [f"{NAME}@{SECOND}", *FILES]


@pytest.mark.slow
@pytest.mark.parametrize("missing", FILES)
def test_the_next_run_finishes_a_download_that_was_cut_short(site, missing):
    publish(site, FIRST, FILES)
    site.answers[f"/{NAME}/resolve/{FIRST}/{missing}"] = Answer(status=403)
    assert "ModelError: own/model: the encoder cannot be downloaded" in site.run(NAME).stderr
    publish(site, FIRST, FILES)
    assert site.run(NAME).stdout.split()[1:] == [*FILES]


@pytest.mark.slow
def test_an_unknown_name_is_named(site):
    assert "own/typo: the encoder is no folder, and cannot be found" in site.run("own/typo").stderr


def tiny_encoder(folder, seed):
    import torch
    from transformers import BertConfig, BertModel, BertTokenizer

    torch.manual_seed(seed)
    words = ["[PAD]", "[UNK]", "[CLS]", "[SEP]", "[MASK]", "rain", "snow"]
    sizes = {"hidden_size": 8, "num_hidden_layers": 1, "num_attention_heads": 1}
    BertModel(BertConfig(vocab_size=len(words), **sizes)).save_pretrained(folder)
    BertTokenizer({word: row for row, word in enumerate(words)}).save_pretrained(folder)
    return {path.name: path.read_bytes() for path in folder.iterdir()}


@pytest.mark.slow
def test_a_cached_encoder_makes_no_request_and_its_vectors_go_by_revision(site, tmp_path):
    for seed, commit in enumerate([SECOND, FIRST]):
        publish(site, commit, tiny_encoder(tmp_path / commit, seed))
    names = NAME, f"{NAME}@{SECOND}"
    first, second = (json.loads(site.run(name, "rain", program=ENCODE).stdout) for name in names)
    assert first != second
    site.asked.clear()
    # The program has imported the hub's library already, so telemetry is on.
    early = "import huggingface_hub.constants" + ENCODE
    assert json.loads(site.run(NAME, "snow", program=early).stdout) != first and not site.asked


def test_the_default_encoder_is_pinned_and_needs_no_library_to_say_so(monkeypatch):
    monkeypatch.setattr(hub, "find_spec", lambda name: None)
    assert Pretrained(DEFAULT_ENCODER, "encoder").identity == DEFAULT_ENCODER
    with pytest.raises(PolysumError, match=r"needs polysum\[multilingual\]"):
        SentenceEncoder(DEFAULT_ENCODER)


def test_a_folders_identity_changes_with_its_files(tmp_path):
    identities = []
    for content in "one", "another":
        (tmp_path / "weights").write_text(content)
        identities += [Pretrained(str(tmp_path), "encoder").identity for _ in range(2)]
    assert len(set(identities)) == 2


def test_a_missing_or_damaged_folder_is_named(tmp_path, monkeypatch):
    monkeypatch.setattr(hub, "is_installed", lambda: True)
    with pytest.raises(PolysumError, match="gone: no such folder for the generator"):
        Pretrained(str(tmp_path / "gone"), "generator").load(str)
    with pytest.raises(PolysumError, match=f"{tmp_path}: the generator cannot be loaded: invalid"):
        Pretrained(str(tmp_path), "generator").load(int)
