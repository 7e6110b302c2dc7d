import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st
from scipy import stats

from polysum.evaluation.statistics import interval, paired


def sample(events):
    return np.random.default_rng(events).normal(0.02, 0.1, events)


@pytest.mark.parametrize("events", [10, 200])
def test_the_interval_is_scipys_up_to_resampling_noise(events):
    values = sample(events)
    peer = stats.bootstrap((values,), np.mean, method="percentile", rng=1)
    assert interval(values, seed=0) == pytest.approx(
        (values.mean(), *peer.confidence_interval), abs=0.15 * peer.standard_error
    )


@pytest.mark.parametrize(("events", "noise"), [(2, 1e-12), (10, 1e-12), (13, 1e-12), (40, 0.03)])
def test_the_p_value_is_scipys_and_exact_for_few_events(events, noise):
    values = sample(events)
    peer = stats.permutation_test((values,), np.mean, permutation_type="samples", rng=1)
    assert paired(values, seed=0).p == pytest.approx(peer.pvalue, abs=noise)


def test_p_is_one_for_equal_systems_and_never_zero():
    assert paired([0.0] * 30, seed=0) == (0, 0, 0, 1)
    assert paired([0.1, 0.2, -0.3], seed=0).p == 1
    assert paired([0.1] * 100, seed=0) == (0.1, 0.1, 0.1, 1 / 10_000)


@given(st.lists(st.floats(-1, 1), min_size=1, max_size=2) | st.tuples(*[st.floats(-1, 1)] * 15))
def test_swapping_the_systems_mirrors_the_result(differences):
    difference, low, high, p = paired(differences, seed=0)
    assert min(differences) <= low <= difference <= high <= max(differences)
    mirrored = paired([-value for value in differences], seed=0)
    assert mirrored == pytest.approx((-difference, -high, -low, p))
