import pytest

from polysum.methods.coverage.model.weights import DEFAULT_WEIGHTS, load_weights
from tests.methods.coverage import multiling
from tests.methods.coverage.fitting import fit


@pytest.mark.shared
def test_the_default_weights_are_the_fit_on_multiling_2011():
    shipped, fitted = load_weights(DEFAULT_WEIGHTS), fit(multiling.tasks(), seed=0)
    assert shipped.seen == fitted.seen
    assert shipped.intercept == pytest.approx(fitted.intercept, abs=2e-4)
    assert shipped.coefficients == pytest.approx(fitted.coefficients, abs=2e-4)
