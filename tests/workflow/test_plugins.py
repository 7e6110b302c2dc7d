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


TUNED = """
from polysum.methods import Pick, Tuned

class Mine(Tuned):
    GRID = {"most": [1, 2], "end": ["first", "last"]}
    most: int = 1
    end: str = "first"

def select(task, settings: Mine):
    order = task.event.sentences[:: {"first": 1, "last": -1}[settings.end]]
    return [Pick(sentence, 1) for sentence in order[: settings.most]]
"""


def test_a_grid_of_integers_and_strings_beside_systems_with_too_few_events(tmp_path):
    (tmp_path / "mine.py").write_text(TUNED)
    events = shutil.copytree(DEMO / "events", tmp_path / "events")
    for folder in sorted(events.glob("*/en/references"))[:2]:
        shutil.rmtree(folder)
    systems = {
        "mine": {"select": "mine.py", "tune": ["rail-strike"]},
        "alone": {"select": "mine.py", "tune": "leave-one-event-out"},
        "learnt": {"select": "coverage", "train": "leave-one-event-out"},
        "lead": {"select": "lead"},
    }
    config = {"events": events, "languages": ["en"], "systems": systems}
    run = snakemake(tmp_path, "all", "--keep-going", config=config, check=False)
    assert run.returncode == 1 and "The system 'learnt' cannot run." in run.output
    assert len(lines(tmp_path, "mine")) == 2
    found = notes(tmp_path)
    assert list(found) == ["lead", "alone", "learnt"]
    assert found["alone"].startswith("missing: `tune: leave-one-event-out` needs 2 or more")
    for name in "leaderboard.md", "leaderboard.tex", "report.html":
        page = (tmp_path / "results" / name).read_text(encoding="utf-8")
        assert "needs at least 2 events with references, and there is 1" in page
    assert snakemake(tmp_path, "scores", config=config, check=False).returncode == 1


def test_a_metric_of_ones_own_and_one_of_the_sources_reach_the_tables(tmp_path):
    own = (ROOT / "docs/metrics.md").read_text(encoding="utf-8").split("```python")[1]
    (tmp_path / "figures.py").write_text(own.split("```")[0])
    shutil.copytree(
        DEMO / "events", tmp_path / "events", ignore=shutil.ignore_patterns("references")
    )
    config = {"events": "events", "languages": ["en"], "systems": {"lead": {"select": "lead"}}}
    config["scoring"] = {"metrics": ["faithfulness", "figures.py"]}
    snakemake(tmp_path, "report", config=config)
    board = pd.read_csv(tmp_path / "results/leaderboard.tsv", sep="\t").set_index("metric")
    assert board.loc["faithfulness", "mean"] > 0.5 > board.loc["new_figures", "mean"]
    assert r"New figures $\downarrow$" in (tmp_path / "results/leaderboard.tex").read_text()
    assert '"title": "New figures"' in (tmp_path / "results/report.html").read_text()

    edit(tmp_path / "figures.py", "yield len(", "yield 7 + len(")
    snakemake(tmp_path, "scores", config=config)
    board = pd.read_csv(tmp_path / "results/leaderboard.tsv", sep="\t").set_index("metric")
    assert board.loc["new_figures", "mean"] >= 7
