import io
import shutil
import subprocess

import pandas as pd
import pytest

from polysum.cli.main import main
from tests.datasets.making import write

PORTS = ["Averly", "Kelmar", "Orsane", "Tessaly", "Lorne", "Senn", "Ardel", "Valdrenne", "Marzan"]
FILES = {
    "test.target": [f"A storm shut the port of {port}." for port in PORTS],
    "other.target": [f"Ships left {port}." * (port != "Senn") for port in PORTS],
    "lead.txt": [f"It rained in {port}." for port in PORTS],
    "R&D_best.txt": [f"A storm shut {port}." for port in PORTS],
    "all.txt": [
        f"It rained.<n>A storm shut the port of {port}. Then the sun came out again."
        for port in PORTS
    ],
}


@pytest.fixture
def run(tmp_path, monkeypatch, capsys):
    monkeypatch.chdir(
        write(tmp_path, {name: "\n".join(lines) + "\n" for name, lines in FILES.items()})
    )

    def command(words, status=0):
        assert main(["evaluate", *words.split()]) == status
        return capsys.readouterr()

    return command


def board(run, words):
    text = run(f"{words} --metrics rouge1_recall --format tsv").out
    return pd.read_csv(io.StringIO(text), sep="\t").set_index("system")


def test_a_system_that_submits_everything_is_flagged_and_gains_nothing_when_cut(run):
    words = "lead.txt R&D_best.txt all.txt -r test.target --words 7"
    table = board(run, words)
    assert table["mean"].to_dict() == pytest.approx(
        {"all": 1, "R&D_best": 4 / 7, "lead": 1 / 7}, abs=1e-6
    )
    assert list(table.loc["all", ["length", "over_budget", "note"]]) == [
        15,
        9,
        "9 of 9 summaries over the budget",
    ]
    assert (
        table["over_budget"].sum() == 9
        and "|seed:0|budget:7|truncate:none" in table["signature"].iloc[0]
    )
    assert board(run, f"{words} --truncate-words budget").loc["all", "mean"] == pytest.approx(
        5 / 7, abs=1e-6
    )


def test_the_table_bolds_the_best_fair_score_and_marks_each_baseline(run):
    out = run(
        "lead.txt R&D_best.txt all.txt -r test.target --words 7 --metrics rouge1 "
        + "--baseline lead,all"
    ).out
    assert [line for line in out.splitlines() if line.startswith("|")][2:] == [
        "| all† | 15 | 100.00<sup>a</sup> |",
        "| R&D_best | 4 | **57.14**<sup>a</sup><sub>b</sub> |",
        "| lead | 4 | 14.29<sub>b</sub> |",
    ]
    assert "(a: lead, b: all)" in out and "†Over the budget" in out and "`polysum:" in out


def test_runs_with_seeds_are_one_system_and_can_be_the_default_baseline(run):
    table = board(run, "ours@seed=0=lead.txt ours@seed=1=R&D_best.txt all.txt -r test.target")
    assert table["seeds"].to_dict() == {"all": 1, "ours": 2}
    assert set(table["baseline"]) == {"ours"}


def test_without_a_budget_a_long_system_is_warned_of(run):
    assert "all: its summaries are 2.1 times as long" in run("all.txt lead.txt -r test.target").err
    assert board(run, "all.txt -r test.target --words references").loc["all", "over_budget"] == 9


@pytest.mark.parametrize("cut", ["--truncate-words 500", "--words 12 --truncate-bytes 5000"])
def test_a_truncation_that_cuts_nothing_makes_no_system_fair(run, cut):
    table = run(f"lead.txt all.txt -r test.target --metrics rouge1_recall {cut}").out
    assert "| all† | 15 | 100.00" in table


def test_a_summary_within_the_bytes_that_stand_for_the_budget_is_not_over_it(run):
    table = board(run, "same=test.target all.txt -r test.target --words 6 --truncate-bytes 40")
    assert table["over_budget"].to_dict() == {"same": 0, "all": 9}


def test_chinese_is_cut_to_the_bytes_of_its_budget(run, tmp_path):
    text = "风暴来了，港口关闭，船只沉没，居民撤离，学校停课。"
    write(tmp_path, {"zh.target": text, "long.txt": text, "cut.txt": text[:10]})
    words = "long.txt cut.txt -r zh.target --language zh --words 10 --truncate-words budget"
    assert board(run, words)["mean"].to_dict() == {"long": 1, "cut": 1}


def test_a_chinese_reference_is_within_its_own_length(run, tmp_path):
    write(tmp_path, {"zh.target": "风暴使7艘船沉没。"})
    table = board(run, "own=zh.target -r zh.target --language zh --words references")
    assert table.loc["own", "over_budget"] == 0


def test_several_reference_files_may_have_gaps(run):
    row = board(run, "mine=lead.txt -r test.target other.target").loc["mine"]
    assert (
        row["mean"] == pytest.approx((8 * 2 / 10 + 1 / 7) / 9, abs=1e-6)
        and "references:var" in row["signature"]
    )


@pytest.mark.parametrize(
    ("words", "is_bold"),
    [
        ("--words 7 --truncate-words 7", True),
        ("--words 7 --truncate-words 14", False),
        ("--words 7 --truncate-bytes 45", True),
        ("--words 7 --truncate-bytes 45 --metrics rouge1,rougeLperl", False),
        ("", False),
    ],
)
def test_a_long_system_is_bold_only_when_cut_to_the_budget(run, words, is_bold):
    out = run(f"lead.txt all.txt -r test.target --metrics rouge1 {words}").out
    [row] = (line for line in out.splitlines() if line.startswith("| all†"))
    assert ("**" in row) == is_bold


def test_sentences_on_one_line_are_warned_of_where_lines_count(run, tmp_path):
    write(tmp_path, {"one.txt": (tmp_path / "all.txt").read_text().replace("<n>", " ")})
    words = "one.txt all.txt lead.txt -r test.target --preset rouge-score"
    assert [line for line in run(words).err.splitlines() if "one line" in line] == [
        "polysum: warning: one: its summaries have several sentences on one line, which lowers "
        "rougeLsum. Use `--split-sentences`, or `split_sentences: true`."
    ]
    assert "one line" not in run(f"{words} --split-sentences").err


@pytest.mark.parametrize(
    ("files", "sources"),
    [
        (
            {"e/a/en/references/1.txt": "Ships left.", "e/b/en/references/1.txt": "It rained."}
            | {"e/b/en/1.txt": "Rain fell all day."},
            "e",
        ),
        (
            {
                "b.json": '{"document": "x", "summary": "Ships NEWLINE_CHAR left."}',
                "a.jsonl": '{"document": "y", "summary": "It rained."}',
            },
            "b.json a.jsonl --language en",
        ),
        (
            {
                "a.jsonl": '{"news": "x", "summary": "No.", "gold": "Ships left."}\n'
                '{"news": "y", "summary": "No.", "gold": "It rained."}'
            },
            "a.jsonl --language en --column documents=news --column summary=gold",
        ),
    ],
    ids=["an event without articles", "files as given", "named columns"],
)
def test_lines_meet_their_own_events(run, tmp_path, files, sources):
    write(tmp_path, files | {"same.txt": "Ships left.\nIt rained.\n"})
    assert board(run, f"same.txt -r {sources}").loc["same", "mean"] == 1


def test_chinese_lines_are_measured_without_being_named(run, tmp_path):
    text = "暴风雨使港口关闭，所有船只都离开了这座城市。"
    write(tmp_path, {"zh.target": text, "long.txt": text * 3})
    assert list(
        board(run, "long.txt -r zh.target --words 30").loc["long", ["length", "over_budget"]]
    ) == [66, 1]


def test_a_folder_of_the_workflow_is_scored_against_plain_lines(run, tmp_path):
    files = {f"x/en/test-{n}.txt": text for n, text in enumerate(FILES["test.target"], 1)}
    write(tmp_path, files | {"x/en.tsv": ""})
    assert board(run, "x -r test.target").loc["x", "mean"] == 1
    assert not run("x -r test.target").err


def test_the_participants_of_duc_are_not_those_of_multiling(run, tmp_path):
    write(tmp_path, {f"duc/D30001.M.100.T.{name}": "Ships left." for name in ("A", 9, 10)})
    table = board(run, "-r duc")
    assert not table["note"].str.contains("MultiLing").any()
    assert set(table["baseline"]) == {"ID10"}
    write(tmp_path, {"duc/D30001.M.050.T.B": "Ships."})
    assert "Give those of one size" in run("-r duc", status=1).err


@pytest.mark.parametrize(
    ("words", "message"),
    [
        ("short.txt -r test.target", "short.txt: has 2 lines, and there are 9 events"),
        ("lead.txt -r other.target", "other.target, line 6: is empty"),
        ("lead.txt lead=all.txt -r test.target", "Two systems are named 'lead'"),
        ("lead.txt -r test.target --baseline best", "'best' has no scores"),
        ("lead.txt -r test.target --stem", "need a language"),
        ("lead.txt -r test.target --table rouge3", "`table` has rouge3"),
        ("lead.txt -r test.target --truncate-words budget", "give the budget"),
        ("-r test.target lead.txt", "Name the systems before"),
        ("absent.txt -r test.target", "absent.txt: no such file"),
        ("rows.txt -r test.target", "rows.txt: its lines are JSON"),
        ("quoted.txt -r test.target", "quoted.txt: its lines are JSON"),
        ("lead.txt -r test.csv", "test.csv: no one column is known to hold the reference"),
    ],
)
def test_mistakes(run, tmp_path, words, message):
    (tmp_path / "short.txt").write_text("One.\nTwo.\n")
    (tmp_path / "rows.txt").write_text('{"prediction": "One."}\n' * 9)
    (tmp_path / "quoted.txt").write_text('"One.\\nTwo."\n' * 9)
    (tmp_path / "test.csv").write_text("one,other\n" + "It rained.,It was wet.\n" * 9)
    assert message in run(words, status=1).err


@pytest.mark.slow
def test_the_latex_compiles_whatever_the_names(run, tmp_path):
    assert shutil.which("pdflatex"), "This test needs pdflatex on PATH."
    names = "a_b&c=lead.txt [%$#{~^\\<é|=all.txt *Ωμέγα系=R&D_best.txt"
    run(f"{names} -r test.target --words 7 -o tables")
    (tmp_path / "paper.tex").write_text(
        r"\documentclass{article}\begin{document}\input{tables/leaderboard}\end{document}"
    )
    subprocess.run(["pdflatex", "-halt-on-error", "paper"], stdin=subprocess.DEVNULL, check=True)
    assert r"a\_b\&c & 4 & 14.29" in (tmp_path / "tables/leaderboard.tex").read_text(
        encoding="utf-8"
    )


@pytest.mark.parametrize(
    ("name", "table", "flags"),
    [
        ("a.csv", 'id,prediction,reference\nb,Rain fell.,x\na,"Ships, boats\nleft.",x\n', ""),
        ("a.tsv", "\tarticle\tours\n0\tIt was long.\tShips, boats left.\n1\tSo.\tRain fell.\n", ""),
        ("a.csv", "u;v\nNo it was.;Ships, boats left.\nNo it is.;Rain fell.", "--column summary=v"),
    ],
)
def test_references_and_summaries_may_be_tables(run, tmp_path, name, table, flags):
    test = 'id,document,summary\na,It blew.,"Ships, boats left."\nb,It was wet.,Rain fell.\n'
    write(tmp_path, {"set.csv": test, name: table})
    assert board(run, f"{name} -r set.csv {flags}")["mean"].tolist() == [1]
