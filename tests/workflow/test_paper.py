"""From a data set as it is distributed to a table for a paper."""

import json
import re
import shutil
import subprocess
import sys

import pandas as pd
import pytest

from polysum.cli.main import main
from tests.places import DEMO, ROOT, SHARED
from tests.workflow.running import snakemake

pytestmark = pytest.mark.slow
MANUAL = (ROOT / "docs/metrics.md").read_text(encoding="utf-8")


def table(path):
    return pd.read_csv(path, sep="\t")


def test_the_manuals_walk_through(tmp_path):
    shutil.copytree(DEMO, tmp_path / "resources/demo")
    script = "".join(re.findall(r"```sh\n(.*?)```", MANUAL, re.DOTALL))
    [plugin] = (
        own for own in re.findall(r"```python\n(.*?)```", MANUAL, re.DOTALL) if "@metric" in own
    )
    (tmp_path / "figures.py").write_text(plugin)
    path = f"{sys.prefix}/bin:/usr/bin:/bin"
    subprocess.run(
        ["bash", "-ec", script], cwd=tmp_path, env={"PATH": path, "HOME": str(tmp_path)}, check=True
    )
    (tmp_path / "paper.tex").write_text(
        r"\documentclass{article}\begin{document}\input{results/paper/leaderboard}\end{document}"
    )
    subprocess.run(
        ["pdflatex", "-halt-on-error", "paper"], cwd=tmp_path, stdin=subprocess.DEVNULL, check=True
    )
    board = table(tmp_path / "results/paper/leaderboard.tsv").set_index(["system", "metric"])
    assert set(board.index.unique("system")) == {"lead", "coverage", "my_longest", "R&D"}
    assert (
        board["signature"].str.contains("budget:var").all()
        and not board["over_budget"]["coverage"].any()
    )
    alone = table(tmp_path / "tables/leaderboard.tsv").set_index(["system", "metric"])
    assert alone["mean"]["R&D"].equals(board["mean"]["R&D"])


def test_the_same_articles_under_two_names_are_never_learnt_from_and_scored(tmp_path):
    events = shutil.copytree(DEMO / "events", tmp_path / "events")
    shutil.copytree(events / "rail-strike", events / "again")
    (events / "again/en/1-walkout.txt").rename(events / "again/en/first.txt")
    systems = {
        "folds": {"select": "coverage", "train": "leave-one-event-out"},
        "named": {"select": "coverage", "train": ["again"]},
    }
    config = {
        "events": events,
        "languages": ["en"],
        "batch_size": 1,
        "words": 5000,
        "systems": systems,
        "scoring": {"metrics": ["rouge1"]},
    }
    run = snakemake(tmp_path, "scores", config=config)
    for seen in json.loads((tmp_path / "results/folds/folds/seen.json").read_bytes()):
        assert ("again" in seen) == ("rail-strike" in seen)
    scored = table(tmp_path / "results/scores.tsv").query("system == 'named'")
    assert set(scored["event"]) == {"harbour-storm", "museum-theft"}
    assert "Events again, rail-strike: share an article" in run.output
    assert "rail-strike: shares an article with 'again'" in run.output
    # Eight jobs warned of it.
    assert run.output.count("less than the budget") == 1 and "[4 like this" in run.output


@pytest.mark.shared
def test_the_command_gives_the_workflows_numbers_for_multilings_participants(tmp_path):
    data = SHARED / "data/multiling2011"
    config = {
        "events": data,
        "encodings": {"M0069.czech": "cp1250"},
        "systems": {"lead": {"select": "lead"}},
        "scoring": {"baseline": "ID9"},
    }
    snakemake(tmp_path, "scores", config=config)
    assert (
        main(
            [
                "evaluate",
                "-r",
                str(data),
                "--words",
                "250",
                "--baseline",
                "ID9",
                "-o",
                str(tmp_path / "t"),
            ]
        )
        == 0
    )
    theirs, ours = (
        table(tmp_path / folder / "leaderboard.tsv")
        .query("system != 'lead'")
        .drop(columns="p_holm")
        .reset_index(drop=True)
        for folder in ("results", "t")
    )
    assert len(ours) > 900 and ours.equals(theirs)
