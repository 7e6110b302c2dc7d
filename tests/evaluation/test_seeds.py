import numpy as np
import pyarrow as pa
import pytest
from scipy import stats

from polysum.core.errors import PolysumError
from polysum.core.tables import SCORES
from polysum.evaluation import paper_tables
from polysum.evaluation.leaderboard import frame_of, rank
from polysum.evaluation.settings import Scoring
from polysum.evaluation.statistics import interval_over_seeds, paired, paired_over_seeds
from tests.evaluation.simulated import errors
from tests.evaluation.test_leaderboard import scores

EVENTS = np.linspace(0.1, 0.5, 10)
SCORING = Scoring(baseline="lead", metrics=["rouge2_recall"])


def runs(name, gains, first=0, language="en"):
    seeded = enumerate(gains, first)
    return [
        row for at, gain in seeded for row in scores(f"{name}@seed={at}", language, EVENTS + gain)
    ]


def ranked(*rows):
    return rank(frame_of([pa.Table.from_pylist(own, SCORES) for own in rows], SCORING), SCORING, 0)


@pytest.mark.parametrize("design", [(10, 5, 1), (10, 3, 0.3), (10, 5, 0)])
@pytest.mark.parametrize("apart", [False, True])
def test_equal_systems_seldom_differ(design, apart):
    misses, alarms = errors(*design, trials=400, apart=apart)
    assert misses <= 0.065 and alarms <= 0.065


def test_that_would_not_hold_if_seeds_were_ignored():
    misses, alarms = errors(10, 5, 1, trials=200, ignore_seeds=True)
    assert misses > 0.2 and alarms > 0.15


def test_where_only_seeds_vary_it_is_students_test():
    gains = np.array([0.01, 0.05, 0.02, 0.08, -0.01])
    table, peer = np.tile(gains, (12, 1)), stats.ttest_1samp(gains, 0)
    expected = (gains.mean(), *peer.confidence_interval(), peer.pvalue)
    assert paired_over_seeds(table.mean(axis=1), [table], 0) == pytest.approx(expected)
    assert interval_over_seeds(table, 0) == pytest.approx(expected[:3])


def test_seeds_that_change_nothing_leave_the_result_as_it_is():
    assert paired_over_seeds(EVENTS - 0.2, [np.tile(EVENTS, (3, 1)).T], 0) == paired(
        EVENTS - 0.2, 0
    )


def test_a_gain_counts_only_if_it_outlasts_the_seeds():
    steady, lucky = runs("steady", [0.02, 0.021, 0.019]), runs("lucky", [0.1, -0.03, -0.01])
    ranking = ranked(scores("lead", "en", EVENTS), steady, lucky)
    board = ranking.board.set_index("system")
    assert board["seeds"].to_dict() == {"steady": 3, "lucky": 3, "lead": 1}
    assert board["difference"][["steady", "lucky"]].tolist() == pytest.approx([0.02, 0.02])
    assert board["seed_sd"][["steady", "lucky"]].tolist() == pytest.approx([0.001, 0.07])
    assert board["p_holm"]["steady"] < 0.05 < board["p_value"]["lucky"]
    assert board["low"]["lucky"] < board["low"]["steady"] - 0.05
    assert "**32.00** ±7.00 |" in paper_tables.markdown(*ranking, SCORING)


def test_runs_of_one_seed_are_paired_and_others_are_not():
    gains = np.array([0.1, -0.03, -0.01])
    same = ranked(runs("lead", gains), runs("ours", gains + 0.02))
    others = ranked(runs("lead", gains), runs("ours", gains + 0.02, first=5))
    assert same.comparisons["p_value"].item() < 0.01 < 0.5 < others.comparisons["p_value"].item()


def test_languages_are_averaged_within_a_seed():
    board = ranked(runs("lead", [0, 0.1]), runs("lead", [0.1, 0], language="fr")).board
    spreads = dict(zip(board["language"], board["seed_sd"], strict=True))
    assert spreads == pytest.approx({"en": 0.1 / 2**0.5, "fr": 0.1 / 2**0.5, "all": 0})


def test_an_event_counts_only_if_every_seed_has_it():
    ours = ranked(scores("lead", "en", EVENTS), runs("ours", [0, 0.1])[:-1]).board.iloc[0]
    assert (ours["events"], ours["note"]) == (9, "not comparable: lacks 1 of 10 summaries")


def test_a_name_cannot_be_both_a_system_and_its_seeds():
    with pytest.raises(PolysumError, match="'lead' names both"):
        ranked(scores("lead", "en", EVENTS), runs("lead", [0, 0.1]))
