"""A new method, format or plug-in is one file, and reaches the leaderboard."""

import shutil

import pandas as pd
import pytest

from tests.places import DEMO, ROOT
from tests.workflow.running import snakemake
from tests.workflow.small import edit

pytestmark = pytest.mark.slow

MANUAL = (ROOT / "docs/methods.md").read_text(encoding="utf-8")
# The manual's example, which here also fails if it is shown references.
LONGEST = MANUAL.split("```python")[1].split("```")[0]
LONGEST = LONGEST.replace("    draft = ", "    assert not task.references\n    draft = ")
PEEKING = """
from polysum.methods import Pick, method

@method(references=True)
def peek(task):
    return [Pick(task.event.sentences[len(task.references)], 1)]
"""
DIGEST = """
from polysum.readers.common.interface import Format, RawArticle

def read(saved):
    yield from map(RawArticle, saved.text.split("==="))

FORMATS = (Format("digest", (".digest",), read),)
"""


def lines(folder, system, event="rail-strike"):
    return (folder / f"results/summaries/{system}/en/{event}.txt").read_text().splitlines()


def notes(folder):
    board = pd.read_csv(folder / "results/leaderboard.tsv", sep="\t", keep_default_na=False)
    return dict(zip(board["system"], board["note"], strict=True))


def test_a_method_and_a_format_are_each_one_new_file(tmp_path):
    root = tmp_path / "project"
    for name in "workflow", "scripts", "config", "envs", "resources":
        shutil.copytree(ROOT / name, root / name)
    (root / "scripts/polysum/methods/longest.py").write_text(LONGEST)
    (root / "scripts/polysum/readers/digest.py").write_text(DIGEST)
    (folder := root / "resources/demo/events/fog/en").mkdir(parents=True)
    (folder / "all.digest").write_text("Fog closed the port at noon.===The fog lifted by dusk.")
    config = {"events": folder.parents[1], "languages": ["en"]}
    config["systems"] = {"two": {"select": "longest", "most": 2}}
    snakemake(tmp_path, "summaries", "scores", config=config, root=root)
    assert (len(lines(tmp_path, "two")), notes(tmp_path)) == (2, {"two": ""})
    assert lines(tmp_path, "two", "fog") == [
        "Fog closed the port at noon.",
        "The fog lifted by dusk.",
    ]

    config["systems"] = {"two": {"select": "longest", "mots": 2}}
    run = snakemake(tmp_path, "scores", config=config, root=root, check=False)
    assert "config systems.two: unknown key 'mots'. Did you mean 'most'?" in run.output


def test_plugins_by_file_module_and_entry_point(tmp_path, monkeypatch):
    (tmp_path / "longest.py").write_text(LONGEST)
    (tmp_path / "mine").mkdir()
    (tmp_path / "mine/peeking.py").write_text(PEEKING)
    (record := tmp_path / "site/theirs-1.dist-info").mkdir(parents=True)
    (record / "METADATA").write_text("Name: theirs\nVersion: 1\n")
    (record / "entry_points.txt").write_text("[polysum.methods]\nwordy = theirs:select\n")
    (tmp_path / "site/theirs.py").write_text(LONGEST)
    monkeypatch.setenv("PYTHONPATH", str(tmp_path / "site"))
    systems = {
        "file": {"select": "longest.py", "most": 1},
        "module": {"select": "mine.peeking:peek"},
        "installed": {"select": "wordy"},
    }
    config = {"events": DEMO / "events", "languages": ["en"], "systems": systems}
    snakemake(tmp_path, "summaries", "scores", config=config)
    assert notes(tmp_path) == {"file": "", "installed": "", "module": "reads the references"}
    assert (len(lines(tmp_path, "file")), len(lines(tmp_path, "installed"))) == (1, 3)

    longest = lines(tmp_path, "file")
    edit(tmp_path / "longest.py", "-len(", "+len(")
    run = snakemake(tmp_path, "summaries", config=config)
    assert run.names == {"summarize/file/batch", "export_summaries/file/en"}
    assert len(lines(tmp_path, "file")[0]) < len(longest[0])
