from itertools import product

import pandas as pd
import pytest

from polysum.methods.common.cosine import ALPHAS
from polysum.papers import design
from polysum.papers.claims import CLAIMS, ENCODER_CLAIMS, compare_all, held_out_best, judge
from polysum.papers.measurements import Measurements
from polysum.papers.writing import table3

EVENTS = [f"e{number}" for number in range(8)]
KEYS = ["embedding", "fusion", "views", "language", "event", "alpha", "seed"]
NONE = pd.DataFrame()


def cells(score, seeds=(0,), models=design.TABLE_MODELS):
    rows = [
        (model, fusion, views, language, event, alpha, seed)
        for model in models
        for fusion, views in design.cells(model)
        for language, event, alpha, seed in product(views.split("+"), EVENTS, ALPHAS, seeds)
    ]
    frame = pd.DataFrame(rows, columns=KEYS)
    return frame.assign(rougeSU4_recall=[score(row) for row in frame.itertuples()])


def scores(metric, values):
    rows = [
        (system, language, event, metric, value, "topline" if system == "ID10" else "")
        for (system, value), language, event in product(values.items(), design.LANGUAGES, EVENTS)
    ]
    return pd.DataFrame(rows, columns=["system", "language", "event", "metric", "value", "note"])


def planted(row):
    """Autoencoders gain, most in Greek; concat gains a little; the models differ by chance."""
    gain = {"none": 0, "concat": 0.01}.get(row.fusion, 0.05 if row.language == "el" else 0.02)
    luck = 0.01 * (-1) ** int(row.event[1]) * (row.embedding == "cbow")
    return 0.2 + gain + luck


@pytest.fixture(scope="module")
def claims():
    sweep = pd.DataFrame(
        [
            (name, event, "en", value)
            for (name, value), event in product({"dbow128": 0.1, "cbow32": 0.3}.items(), EVENTS)
        ],
        columns=["embedding", "event", "language", "rouge2_recall"],
    )
    runs = scores("npower", {"MMS1a": 1.9, "MMS1b": 1.8, "MMS1c": 1.7})
    participants = scores("rougeSU4_recall", {"ID10": 0.9, "ID1": 0.5, "ID2": 0.4, "ID3": 0.1})
    measured = Measurements(
        cells(planted), NONE, sweep.assign(seed=0), runs.assign(seed=0), participants
    )
    return judge(compare_all(measured, seed=0)).set_index("claim")


@pytest.mark.parametrize(
    ("claim", "verdict", "difference"),
    [
        (1, "supported", 0.03),
        (2, "supported", 0.03),
        (3, "contradicted", -0.01),
        (4, "supported", 0.02),
        (5, "undecided", 0),
        (6, "undecided", 0),
        (7, "undecided", 0),
        (9, "contradicted", -0.2),
        (10, "supported", 0.1),
        (11, "contradicted", -0.2),
    ],
)
def test_verdicts_follow_planted_differences(claims, claim, verdict, difference):
    assert claims.loc[claim, "verdict"] == verdict
    assert claims.loc[claim, "difference"] == pytest.approx(difference, abs=1e-9)


def test_the_topline_is_no_rival(claims):
    assert claims.loc[8, "verdict"] == "supported"
    assert "ID3" in claims.loc[8, "comparison"]


def test_the_best_cell_is_chosen_without_the_scored_event():
    values = {("e0", 0): 0.9, ("e0", 1): 0.1, ("e1", 0): 0.2, ("e1", 1): 0.3}
    rows = [("cbow", "ae", "en+fr", "en", *key, 0, value) for key, value in values.items()]
    frame = pd.DataFrame(rows, columns=[*KEYS, "rougeSU4_recall"])
    assert held_out_best(frame).to_dict() == {"e0": 0.1, "e1": 0.2}


def test_table3_has_90_rows_of_statistics_over_alpha():
    table = table3(cells(lambda row: row.alpha + int(row.event[1])))
    assert list(table) == ["embedding", "fusion", "views", "language", "mean", "sd", "max"]
    assert len(table) == 90
    # 13 steps of 0.25 have a sample variance of 0.25² × 13 × 14 / 12.
    assert table.iloc[0, 4:].tolist() == pytest.approx([4, 0.25 * (13 * 14 / 12) ** 0.5, 5.5])


def judged(rows, claims):
    found = compare_all(Measurements(rows, NONE, NONE, NONE, NONE), 0, claims)
    return judge(found, claims).set_index("claim")


@pytest.mark.parametrize(
    ("gains", "verdict"), [([0.02, 0.021, 0.019], "supported"), ([0.09, -0.02, -0.01], "undecided")]
)
def test_a_verdict_must_outlast_the_seeds(gains, verdict):
    rows = cells(lambda row: gains[row.seed] * (row.fusion in design.AUTOENCODERS), range(3))
    found = judged(rows, {number: CLAIMS[number] for number in (3, 4)})
    assert (found.loc[4, "verdict"], found["seeds"].to_dict()) == (verdict, {3: 1, 4: 3})
    expected = [0.02, pd.Series(gains).std()]
    assert found.loc[4, ["difference", "seed_sd"]].tolist() == pytest.approx(expected)
    assert table3(rows)["seed_sd"].max() == pytest.approx(expected[1])


def test_on_the_encoder_claim_6_is_about_the_views_alone():
    rows = cells(lambda row: row.views.count("+") == 1, models=["encoder"])
    found = judged(rows, {6: ENCODER_CLAIMS[6]}).loc[6]
    assert (found["verdict"], found["difference"]) == ("supported", 1)
