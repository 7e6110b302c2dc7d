import pandas as pd
import pytest

from polysum.core.errors import PolysumError
from polysum.core.tables import SCORES, write_rows
from polysum.evaluation.leaderboard import write_tables
from polysum.evaluation.settings import Scoring
from polysum.evaluation.statistics import holm

HEADER = (
    "system language metric mean low high events comparable baseline "
    "difference difference_low difference_high p_value note signature p_holm length over_budget"
)


def scores(system, language, values, **columns):
    fixed = {"system": system, "language": language, "metric": "rouge2_recall", "references": 3}
    return [
        {**fixed, "event": f"e{event}", "value": value, **columns}
        for event, value in enumerate(values)
        if value is not None
    ]


@pytest.fixture
def board(tmp_path):
    def write(*batches, seed=0, **settings):
        paths = [tmp_path / f"{number}.parquet" for number in range(len(batches))]
        for path, rows in zip(paths, batches, strict=True):
            write_rows(path, SCORES, rows)
        write_tables(paths, tmp_path, Scoring(baseline="lead").model_copy(update=settings), seed)
        table = pd.read_csv(tmp_path / "leaderboard.tsv", sep="\t", dtype={"note": str})
        return table.fillna({"note": ""}).set_index(["system", "language"])

    return write


LEAD = scores("lead", "en", [0.1, 0.2, 0.3, 0.4, 0.5])
OURS = scores("ours", "en", [0.2, 0.3, 0.4, 0.5, 0.6])


def test_a_steady_gain_is_certain_although_the_intervals_overlap(board):
    table = board(LEAD, OURS)
    assert list(table.index) == [("ours", "en"), ("lead", "en")]
    ours, lead = table.iloc[0], table.iloc[1]
    assert (ours["mean"], lead["mean"]) == (0.4, 0.3)
    assert ours["low"] < lead["mean"] < ours["mean"] < lead["high"]
    assert list(ours[["difference", "difference_low", "difference_high"]]) == [0.1] * 3
    assert (ours["baseline"], ours["p_value"], ours["events"]) == ("lead", 2 / 2**5, 5)
    assert ours["comparable"]
    assert lead[["difference", "p_value"]].isna().all()


def test_several_baselines_with_holms_correction(board, tmp_path):
    # Of five events, a steady gain has p = 2/32. Three pairs are tested, the baselines' once.
    best = scores("best", "en", [0.3, 0.4, 0.5, 0.6, 0.7])
    table = board(LEAD, OURS, best, baseline=["lead", "ours"])
    assert list(table.loc[("best", "en"), ["baseline", "p_value", "p_holm"]]) == [
        "lead",
        0.0625,
        0.1875,
    ]
    tests = pd.read_csv(tmp_path / "comparisons.tsv", sep="\t").set_index(["system", "baseline"])
    assert tests["difference"].to_dict() == {
        ("best", "lead"): 0.2,
        ("ours", "lead"): 0.1,
        ("best", "ours"): 0.1,
        ("lead", "ours"): -0.1,
    }


@pytest.mark.parametrize(("events", "systems"), [(8, 7), (9, 7), (8, 6)])
def test_too_few_events_are_told_with_what_would_do(board, tmp_path, caplog, events, systems):
    others = [scores(f"s{number}", "en", [0.5] * events) for number in range(systems)]
    table = board(scores("lead", "en", [0.1] * events), *others)
    advice = (
        "too few events: with 8 events and 7 tests, no corrected p can be under 0.05. "
        "That takes 9 events, or at most 6 tests"
    )
    is_hopeless = table["p_holm"].min() >= 0.05
    assert is_hopeless == ((events, systems) == (8, 7))
    for text in caplog.text, (tmp_path / "leaderboard.tex").read_text():
        assert (advice in text) == ("too few" in text) == is_hopeless


def test_holm():
    # In rising order they are multiplied by 5, 4, 3, 2 and 1, and may not fall.
    assert list(holm([0.01, 0.04, 0.03, 0.005, 0.9])) == pytest.approx(
        [0.04, 0.09, 0.09, 0.025, 0.9]
    )


def test_translations_add_no_evidence(board):
    french = [row | {"language": "fr"} for row in LEAD + OURS]
    table = board(LEAD, OURS, french)
    assert table.loc["ours", "all"].equals(table.loc["ours", "en"])


def test_an_event_weighs_the_same_in_any_number_of_languages(board):
    table = board(scores("lead", "en", [0.2, 0.9]), scores("lead", "fr", [0.4, None]))
    assert table.loc[("lead", "all"), "mean"] == pytest.approx((0.3 + 0.9) / 2)
    assert table["comparable"].all()


def test_a_system_with_gaps_is_marked_and_tested_on_what_both_have(board):
    partial = scores("partial", "en", [None, None, None, 0.3, 0.4], note="tuned here")
    table = board(LEAD, scores("lead", "fr", [0.9] * 5), partial)
    english, together = table.loc["partial", "en"], table.loc["partial", "all"]
    assert english["note"] == "tuned here; not comparable: lacks 3 of 5 summaries"
    assert together["note"] == "tuned here; not comparable: lacks fr and 3 of 5 summaries"
    assert not table.loc["partial", "comparable"].any()
    assert table.loc["lead", "comparable"].all()
    assert english["difference"] == together["difference"] == -0.1


def test_there_is_no_test_without_an_event_in_common(board):
    table = board(scores("lead", "en", [0.1, None]), scores("ours", "en", [None, 0.2]), [])
    assert table["p_value"].isna().all()
    assert table["note"].str.endswith("one event: the interval says nothing").all()
    assert board(LEAD, scores("ours", "fr", [0.1, 0.2]))["p_value"].isna().all()
    assert board(LEAD, OURS, baseline=None)[["baseline", "p_value"]].isna().all(axis=None)


def test_a_row_depends_on_the_seed_but_not_on_other_systems_or_on_order(board):
    lead = scores("lead", "en", [event * 7 % 20 / 23 for event in range(20)])
    ours = scores("ours", "en", [event * 3 % 20 / 21 for event in range(20)])
    row = board(lead, ours).loc["ours", "en"]
    assert row.equals(board(scores("a", "en", [0.5] * 20), ours[::-1], lead).loc["ours", "en"])
    assert row["p_value"] != board(lead, ours, seed=1).loc[("ours", "en"), "p_value"]


def test_every_table_has_a_signature(board, tmp_path):
    table = board(LEAD, scores("lead", "fr", [0.1], references=1), seed=7, tokens="perl")
    tails = table["signature"].str.extract(r"\|(.*)\|budget:none")[0]
    assert list(tails) == [
        f"tokens:perl|graphs:standard|references:{count}|resamples:10000|seed:7"
        for count in (3, 1, "var")
    ]
    assert (tmp_path / "scores.signature.txt").read_text().count("|references:var|budget:")


def test_scores_are_listed_in_order_and_names_stay_text(board, tmp_path):
    memog = scores("=x", "en", [0.5], metric="memog")
    board(memog, scores("=x", "en", [0.25]), baseline=None)
    assert (tmp_path / "scores.tsv").read_text() == (
        "system\tlanguage\tevent\tmetric\tvalue\n"
        "'=x\ten\te0\trouge2_recall\t0.250000\n"
        "'=x\ten\te0\tmemog\t0.500000\n"
    )


@pytest.mark.parametrize("batches", [[], [[]]])
def test_no_scores_give_headers_only(board, tmp_path, batches):
    board(*batches)
    assert (tmp_path / "leaderboard.tsv").read_text().split() == HEADER.split()
    assert (tmp_path / "scores.tsv").read_text() == "system\tlanguage\tevent\tmetric\tvalue\n"


def test_a_misspelt_baseline_or_a_name_used_twice_is_refused(board, tmp_path):
    with pytest.raises(PolysumError, match=r"'laed' has no scores.*lead, ours"):
        board(LEAD, OURS, baseline="laed")
    with pytest.raises(PolysumError, match=r"'lead' has two summaries of event e0 \(en\)"):
        board(LEAD, LEAD)
    assert not list(tmp_path.glob("*.tsv"))
