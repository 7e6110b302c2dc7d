"""The metrics beyond ROUGE and the graphs, and a user's own."""

import io

import pandas as pd
import pytest
from sacrebleu import sentence_chrf

import polysum
from polysum.cli.main import main
from polysum.datasets.one_event import event_from_texts
from polysum.evaluation.outside import outside_summary
from polysum.evaluation.scores import score_summaries
from polysum.evaluation.settings import Scoring
from tests.briefing.piles import MERGER, QUAKE, QUAKE_AGAIN
from tests.places import ROOT

MANUAL = (ROOT / "docs/metrics.md").read_text(encoding="utf-8")
OWN = MANUAL.split("```python")[1].split("```")[0]
QUOTED, INVENTED = QUAKE.splitlines()[1], "The mayor of Orsane resigned over 77 bribes."


@pytest.fixture
def run(tmp_path, monkeypatch, capsys):
    monkeypatch.chdir(tmp_path)
    files = {
        "figures.py": OWN,
        "test.source": f"{QUAKE.replace(chr(10), ' ')}\n{MERGER.replace(chr(10), ' ')}\n",
        "test.target": "A quake killed 12 people in Kelmar.\nHalden is buying Norvik.\n",
        "lead.txt": f"{QUAKE.splitlines()[0]}\n{MERGER.splitlines()[0]}\n",
        "wild.txt": f"{INVENTED}\n{INVENTED} {INVENTED}\n",
    }
    for name, text in files.items():
        (tmp_path / name).write_text(text)

    def command(words, status=0):
        assert main(words.replace("figures.py", str(tmp_path / "figures.py")).split()) == status
        return capsys.readouterr()

    return command


def means(text):
    board = pd.read_csv(io.StringIO(text), sep="\t")
    return list(zip(board["metric"], board["system"], board["mean"], strict=True))


def test_chrf_is_sacrebleus():
    references = ["Το λιμάνι έκλεισε χθες.", "Η καταιγίδα έκλεισε το λιμάνι."]
    scorer = polysum.Scorer(references, metrics=["chrf"])
    expected = sentence_chrf("Έκλεισε το λιμάνι.", references).score / 100
    assert scorer.score_all(["Έκλεισε το λιμάνι.", ""]) == [{"chrf": expected}, {"chrf": 0}]
    assert "|chrf:nc6,nw0,beta2,sacrebleu-" in scorer.signature


@pytest.mark.parametrize(
    ("summary", "share"), [("a b c d. A b c e", 1 / 6), ("大桥关闭。大桥关闭", 2 / 6), ("a b", 0)]
)
def test_redundancy_needs_no_references(summary, share):
    assert polysum.score(summary, metrics=["redundancy"]) == pytest.approx({"redundancy": share})


def test_fragments_are_the_longest_and_end_with_their_article():
    sources = ["The red boat sank. The red boat left the port.", "Rain fell all day."]
    scorer = polysum.Scorer(metrics=["extractiveness", "density"], sources=sources, language="en")
    assert scorer.score("The red boat left the port, rain fell sadly") == pytest.approx(
        {"extractiveness": 8 / 9, "density": (36 + 4) / 9}
    )
    assert set(scorer.score("").values()) == {0}


def test_faithfulness_is_the_share_that_check_supports(monkeypatch):
    summary, sources = f"{QUOTED}\n{INVENTED}", [QUAKE, QUAKE_AGAIN]
    verdicts = [own.verdict for own in polysum.check(summary, sources, entailment="none").sentences]
    assert verdicts == ["supported", "unconfirmed"]
    monkeypatch.setenv("POLYSUM_ENTAILMENT", "/no/such/model")
    scorer = polysum.Scorer(metrics=["faithfulness"], sources=sources)
    assert [own["faithfulness"] for own in scorer.score_all([summary, QUOTED, ""])] == [0.5, 1, 0]
    with pytest.raises(polysum.PolysumError, match="`faithfulness` needs the articles"):
        polysum.score(summary, ["A reference."], metrics=["faithfulness"])


@pytest.mark.parametrize(
    "given",
    ["-r test.target", "-r test.source", "--sources test.source", "-r gold --sources lines"],
)
def test_evaluate_finds_the_sources_and_ranks_the_better_first(run, tmp_path, given):
    (tmp_path / "gold").write_text((tmp_path / "test.target").read_text())
    (tmp_path / "lines").write_text((tmp_path / "test.source").read_text())
    out = run(f"evaluate wild.txt lead.txt {given} --metrics faithfulness,figures.py --format tsv")
    assert means(out.out) == [
        ("faithfulness", "lead", 1),
        ("faithfulness", "wild", 0),
        ("new_figures", "lead", 0),
        ("new_figures", "wild", 1),
    ]


def test_the_table_follows_each_values_declaration(run):
    words = "evaluate wild.txt lead.txt --sources test.source --metrics redundancy,extractiveness"
    table = run(f"{words},figures.py").out
    assert "| System | Words | Redundancy ↓ | Extractiveness | New figures ↓ |" in table
    assert "| lead | 14 | **0.00** | 100.00 | **0.000** |" in table
    assert r"Redundancy $\downarrow$" in run(f"{words} --format latex").out


def test_missing_sources_or_references_are_explained(run, tmp_path):
    (tmp_path / "test.source").rename("lines")
    assert (
        "Give them with `--sources`"
        in run("evaluate lead.txt -r test.target --metrics density", 1).err
    )
    assert "Give `--references`" in run("evaluate lead.txt --sources lines", 1).err
    assert "Name a reference" in run("score lead.txt", 1).err
    (tmp_path / "lines").write_text("One line.")
    words = "evaluate lead.txt -r test.target --sources lines --metrics density"
    assert "lines: has 1 lines, and there are 2 events" in run(words, 1).err


def test_a_score_is_computed_again_when_its_sources_change():
    def scored(article, earlier=()):
        summaries = [outside_summary("s", "en", "e", QUOTED, False)]
        sources = {("e", "en"): event_from_texts([article], "en")}
        return score_summaries(
            summaries, {}, Scoring(metrics=["density"]), earlier=earlier, sources=sources
        )

    earlier = [row | {"value": -1} for row in scored(QUAKE)]
    assert scored(QUAKE, earlier)[0]["value"] == -1 < scored(MERGER, earlier)[0]["value"]


def plugin(folder, body, declared=""):
    heading = f"from polysum.evaluation.metrics import *\n{declared}\ndef measure(items):\n"
    (folder / "mine.py").write_text(f"{heading}    {body}\n")
    return [str(folder / "mine.py")]


def test_a_plain_function_is_named_after_its_file_and_signed_by_its_code(tmp_path):
    signatures = set()
    for number in 1, 2:
        (folder := tmp_path / str(number)).mkdir()
        own = plugin(folder, f"return [{number} * len(item.references) for item in items]")
        scorer = polysum.Scorer(["A.", "B."], metrics=[*own, "rouge1_f"])
        assert scorer.score("C.") == {"rouge1_f": 0, "mine": 2 * number}
        signatures.add(scorer.signature.rpartition("|mine:")[2])
    assert len(signatures) == 2


def test_a_metric_gets_only_what_it_declares(tmp_path):
    own = plugin(tmp_path, "return [bool(items[0].references or items[0].sources)]", "@metric('x')")
    found = polysum.score("A.", ["A."], metrics=[*own, "density"], sources=[QUAKE])
    assert found["x"] == 0


@pytest.mark.parametrize(
    ("body", "declared", "message"),
    [
        ("return 1 / 0", "", r"ZeroDivisionError.*line 4 of .*mine\.py"),
        ("return []", "", "gave 0 results for 1 summaries"),
        ("return [float('nan')]", "", "`mine` must be a finite number, not nan"),
        ("return [{'a': 1}]", "@metric('a', 'b')", "`b` must be a finite number, not None"),
        ("return [1]", "@metric('rouge2')", "there already is a metric `rouge2`"),
        ("return [1]", "@metric('a b')", "is no `Value` named in letters"),
        ("return [1]", "@metric(Value('a', better='low'))", "`better` must be"),
        ("return (", "", "cannot be loaded: SyntaxError"),
    ],
)
def test_a_plugins_fault_is_explained(tmp_path, body, declared, message):
    with pytest.raises(polysum.PolysumError, match=message):
        polysum.score("A.", ["A."], metrics=plugin(tmp_path, body, declared))


def test_bertscore_asks_for_the_layer_of_a_model_that_it_does_not_know():
    with pytest.raises(polysum.PolysumError, match="no usual layer for someone/model"):
        polysum.Scorer(["A."], metrics=["bertscore"], bertscore_model="someone/model")
