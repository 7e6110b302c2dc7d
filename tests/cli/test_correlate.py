import io
import json

import numpy as np
import pandas as pd
import pytest
from scipy import stats

from polysum.cli.main import main
from polysum.evaluation import correlation
from tests.places import SHARED

REFERENCE = "one two three four five six"
# Each system's text and grade. A longer text repeats more, and is graded higher.
SYSTEMS = {"=a": ("one", 1), "b": ("one two x x x x", 2), "c": ("one two three x x x x x x", 4)}
ROWS = [
    {"document": event, "language": "en", "system": system, "summary": text}
    | {"scores": {"Overall": [grade, grade + at]}}
    | ({"references": [REFERENCE]} if system == "=a" else {})
    for at, event in enumerate(["test-1", "test-2"])
    for system, (text, grade) in SYSTEMS.items()
]


@pytest.fixture(autouse=True)
def few_resamples(monkeypatch):
    monkeypatch.setattr(correlation, "RESAMPLES", 40)


@pytest.fixture
def run(tmp_path, monkeypatch, capsys):
    monkeypatch.chdir(tmp_path)

    def command(words, rows=ROWS, status=0):
        (tmp_path / "graded.jsonl").write_text("".join(f"{json.dumps(row)}\n" for row in rows))
        assert main(words.split()) == status
        return capsys.readouterr()

    return command


def table(output):
    return pd.read_csv(io.StringIO(output.out), sep="\t").set_index("metric")


@pytest.mark.parametrize(
    ("name", "peer"),
    [("spearman", stats.spearmanr), ("pearson", stats.pearsonr), ("kendall", stats.kendalltau)],
)
def test_each_level_is_scipys_coefficient(name, peer):
    random, names = np.random.default_rng(0), ["system", "language", "event"]
    index = pd.MultiIndex.from_product([[*"abcdef"], ["en"], [*"stuvwxyz"]], names=names)[1:]
    grades = pd.DataFrame({"grade": random.integers(1, 6, len(index))}, index)
    noise = random.normal(size=len(index))
    scores = pd.DataFrame({"noise": noise, "flat": 1.0, "good": grades["grade"] + noise}, index)
    found = correlation.correlate(scores, grades, {}, name).set_index("metric")
    both = scores.join(grades)

    def of(part):
        return peer(part["good"], part["grade"])[0]

    expected = of(both.groupby("system").mean()), both.groupby("event").apply(of).mean(), of(both)
    assert found.index[0] == "good"
    for level, value in zip(correlation.LEVELS, expected, strict=True):
        assert found.loc["good", level] == pytest.approx(value)
        assert found.loc["good", f"{level}_low"] < value <= found.loc["good", f"{level}_high"]
        assert found.loc["flat", level] == 0
    assert found.loc["noise", "summary_low"] < 0 < found.loc["good", "summary_low"]


def test_graded_texts_are_scored_and_a_lower_is_better_metric_is_negated(run):
    words = "correlate graded.jsonl --metrics rouge1_precision,rouge1_recall,redundancy"
    lines = run(words).out.splitlines()
    assert lines[0] == "## Agreement with overall in English"
    assert lines[4].startswith("| rouge1_recall | 1.00 [1.00, 1.00] | 1.00 [1.00, 1.00] |")
    found = table(run(f"{words} --format tsv"))
    assert found["summary"].round(2).to_dict() == {
        "rouge1_recall": 1,
        "(length)": 1,
        "rouge1_precision": -0.87,
        "redundancy": -1,
    }


def test_a_summary_that_is_a_reference_is_left_out(run):
    human = ROWS[1] | {"system": "human", "summary": REFERENCE}
    output = run("correlate graded.jsonl --metrics rouge1_f --format tsv", [*ROWS, human])
    assert "also their event's reference, by human" in output.err
    assert set(table(output)["systems"]) == {3}


def test_two_systems_have_no_system_level(run):
    assert "| – | 1.00" in run("correlate graded.jsonl --metrics rouge1_recall --without b").out


def test_a_spreadsheet_of_grades_meets_the_scores_of_evaluate(run, tmp_path):
    (tmp_path / "test.target").write_text(f"{REFERENCE}\n" * 2)
    for system, (text, _) in SYSTEMS.items():
        (tmp_path / system).write_text(f"{text}\n" * 2)
    run("evaluate =a b c -r test.target --metrics rouge1 -o out")
    rows = (f"{row['system']};{row['document']};7;{SYSTEMS[row['system']][1]},5;" for row in ROWS)
    (tmp_path / "grades.csv").write_text("\n".join(["Who;Topic;Rater;Grade;Remark", *rows]))
    words = "correlate grades.csv --column system=Who --scores out/scores.tsv --format tsv"
    found = table(run(words))
    assert found.loc["rouge1_recall", ["grade", "system", "summaries"]].tolist() == ["grade", 1, 6]
    assert len(found) == 3


@pytest.mark.parametrize(
    ("flags", "changed", "message"),
    [
        ("", {"system": None}, "line 1: names no system"),
        ("", {"scores": {"overall": "good"}}, "line 1: `overall` is not a number"),
        ("", {"scores": {}}, "has no grades"),
        ("", {"scores": {"overall": 3}}, "all have one grade"),
        ("", {"system": "same"}, "line 2: same already has another summary of test-1"),
        ("", {"summary": None}, "has no `summary` to score"),
        ("", {"references": []}, "A metric needs references"),
        ("--metrics density", {}, "A metric needs sources"),
        ("--grades focus", {}, "has no grades named 'focus'"),
        ("--without z", {}, "no 'z' among"),
        ("--scores graded.jsonl", {}, "is not a scores.tsv"),
    ],
)
def test_mistakes_are_explained(run, flags, changed, message):
    assert message in run(f"correlate graded.jsonl {flags}", [r | changed for r in ROWS], 1).err


@pytest.mark.shared
def test_multiling_2011_is_read_as_it_is_published(run):
    words = "--language en --grades Grade --metrics rouge2_recall --format tsv"
    found = table(run(f"correlate {SHARED / 'data/multiling2011'} {words}")).loc["rouge2_recall"]
    # As pandas gave it, from the organisers' files.
    assert (round(found["system"], 2), found["summaries"]) == (0.66, 100)
