import json
import os
import subprocess
import sys

import pytest

from polysum.cli.main import main
from polysum.evaluation.scorer import score
from tests.places import ROOT

TEXTS = {
    "summary.txt": "The storm closed the harbour.\nBoats sank.",
    "a.txt": "A storm closed the harbour.",
    "b.txt": "Twelve boats sank in the storm.",
    "greek.txt": "Η καταιγίδα βύθισε 12 σκάφη.",
}


@pytest.fixture(autouse=True)
def files(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    for name, text in TEXTS.items():
        (tmp_path / name).write_text(text, encoding="utf-8")


@pytest.fixture
def run(capsys):
    def command(words, status=0):
        assert main(["score", *words.split()]) == status
        return capsys.readouterr()

    return command


def test_the_table_has_the_metrics_asked_for_and_a_signature_column(run):
    out, err = run("summary.txt a.txt b.txt --metrics rouge2_recall,rouge1_recall")
    header, *rows = (line.split("\t") for line in out.splitlines())
    assert header == ["metric", "value", "signature"]
    assert [row[:2] for row in rows] == [
        ["rouge1_recall", f"{8 / 11:.6f}"],
        ["rouge2_recall", f"{5 / 9:.6f}"],
    ]
    assert "|tokens:unicode|graphs:standard|references:2|" in rows[0][2]
    assert not err


def test_json_has_the_librarys_values_with_references_in_name_order(run):
    out, err = run("summary.txt b.txt a.txt --graphs multiling2015 --json")
    summary, a, b, _ = TEXTS.values()
    assert json.loads(out) == score(summary, [a, b], graphs="multiling2015")
    assert json.loads(out) != score(summary, [b, a], graphs="multiling2015")
    assert "graphs:multiling2015" in err


def test_a_windows_file_scores_as_the_clean_one(run, tmp_path):
    (tmp_path / "notepad.txt").write_text(TEXTS["summary.txt"], "utf-8-sig", newline="\r\n")
    assert run("notepad.txt a.txt") == run("summary.txt a.txt")


def test_an_empty_summary_gets_the_lowest_scores(run, tmp_path):
    (tmp_path / "empty.txt").touch()
    values = json.loads(run("empty.txt a.txt --json").out)
    assert values.pop("npower") == 1.23464
    assert set(values.values()) == {0}


@pytest.mark.parametrize(
    ("content", "cause"),
    [
        (None, "cannot be read"),
        (b"", "is empty"),
        (b"\xef\xbb\xbf \r\n", "is empty"),
        ("Bouře".encode("cp1250"), "is not utf-8"),
        ("Storm".encode("utf-16-le"), "is not utf-8"),
    ],
)
def test_a_bad_reference_is_named(run, tmp_path, content, cause):
    if content is not None:
        (tmp_path / "bad.txt").write_bytes(content)
    out, err = run("summary.txt a.txt bad.txt", status=1)
    assert f"bad.txt: {cause}" in err
    assert not out


def test_perl_tokens_warn_of_each_file_that_they_ruin(run):
    (warning,) = run("summary.txt a.txt greek.txt --tokens perl").err.splitlines()
    assert "greek.txt: perl tokens keep only ASCII" in warning
    assert not run("greek.txt greek.txt").err
    assert not run("greek.txt greek.txt --tokens perl --metrics memog").err


def in_a_new_process(words, hash_seed=0):
    """The command's output, and the packages that it imported."""
    program = "import sys, polysum.cli.main as cli; cli.main(); print(*sys.modules)"
    output = subprocess.check_output(
        [sys.executable, "-c", program, "score", *words.split(), "--json"],
        env=os.environ | {"PYTHONPATH": str(ROOT / "scripts"), "PYTHONHASHSEED": str(hash_seed)},
        text=True,
    )
    values, modules = output.splitlines()
    return values, set(modules.split())


def test_fresh_processes_print_the_same_and_import_only_what_they_need():
    heavy = {"numpy", "nltk", "pandas", "pyarrow", "scipy", "gensim", "tensorflow"}
    values, modules = in_a_new_process("summary.txt a.txt b.txt")
    assert in_a_new_process("summary.txt a.txt b.txt", hash_seed=1)[0] == values
    assert modules & heavy == {"numpy"}
    _, modules = in_a_new_process("summary.txt a.txt --metrics rouge1,rouge2,rougeSU4,rougeL")
    assert not modules & heavy


def test_a_folder_of_references_gets_the_way_to_name_them(tmp_path, capsys):
    (tmp_path / "summary.txt").write_text("The river rose.")
    assert main(["score", str(tmp_path / "summary.txt"), str(tmp_path)]) == 1
    assert f"Name its files, as in {tmp_path}/*.txt" in capsys.readouterr().err
