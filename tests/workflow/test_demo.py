"""The demo, once, and all that can be asked of its results."""

import pandas as pd
import pytest
from rouge_score.rouge_scorer import RougeScorer

from tests.places import DEMO
from tests.workflow.running import snakemake


def table(folder, name):
    return pd.read_csv(folder / "results/demo" / name, sep="\t")


def test_the_demo(tmp_path):
    snakemake(folder := tmp_path)
    summaries = sorted(folder.glob("results/demo/summaries/*/*/*.txt"))
    assert len(summaries) == 4 * 3 * 3
    for path in summaries:
        check_summary(path)
    check_scores(folder)
    assert (folder / "results/demo/report.html").exists()
    assert not snakemake(folder).jobs


def check_summary(path):
    lines = path.read_text(encoding="utf-8").splitlines()
    assert 225 <= sum(len(line.split()) for line in lines) <= 250
    assert len(set(lines)) == len(lines)
    sources = pd.read_csv(path.parent.with_suffix(".tsv"), sep="\t").query("event == @path.stem")
    for line, article in zip(lines, sources["article"], strict=True):
        source = DEMO / "events" / path.stem / path.parent.name / f"{article}.txt"
        body = source.read_text(encoding="utf-8").split("\n\n", 2)[2]
        assert " ".join(line.split()) in " ".join(body.split())


def check_scores(folder):
    scores = table(folder, "scores.tsv")
    assert list(scores) == ["system", "language", "event", "metric", "value"]
    assert len(scores) == 36 * 15
    leaders = table(folder, "leaderboard.tsv").set_index(["system", "language", "metric"])
    means = scores.groupby(["system", "language", "metric"])["value"].mean()
    assert leaders["mean"][means.index].tolist() == pytest.approx(means.tolist(), abs=2e-6)
    summary = (folder / "results/demo/summaries/lead/en/rail-strike.txt").read_text()
    references = [path.read_text() for path in DEMO.glob("events/rail-strike/en/references/*")]
    expected = RougeScorer(["rougeL"]).score_multi(references, summary)["rougeL"].fmeasure
    found = scores.set_index(["system", "language", "event", "metric"])["value"]
    assert found["lead", "en", "rail-strike", "rougeL_f"] == pytest.approx(expected, abs=1e-5)
