import json
import subprocess
import sys

import pytest

from polysum.methods.coverage.fitting.training import fit_samples
from polysum.methods.coverage.model.analysis import analyse
from polysum.methods.coverage.model.weights import DEFAULT_WEIGHTS, load_weights
from tests.benchmarks.held_out import SETS, tasks
from tests.methods.coverage.stories import FLOOD, event
from tests.places import DEMO, ROOT
from tools.default_weights import SEED, draw_samples


@pytest.mark.shared
def test_the_default_weights_are_the_fit_on_the_listed_sets():
    shipped = load_weights(DEFAULT_WEIGHTS)
    fitted = fit_samples(draw_samples(SETS, {name: tasks(name) for name in SETS}), SEED)
    assert (shipped.seen, shipped.lead_price) == (fitted.seen, fitted.lead_price)
    assert shipped.coefficients == pytest.approx(fitted.coefficients, abs=2e-4)
    analysis = analyse(event(*FLOOD))
    assert shipped.shares(analysis, 0.2) == pytest.approx(fitted.shares(analysis, 0.2), abs=0.03)
    assert not any(shipped.has_seen(task.event) for task in tasks("multinews"))


def test_one_command_fits_the_sets_that_it_is_given(tmp_path):
    sets = {
        "storm": {"path": "events", "words": 100, "events": "harbour-*"},
        "absent": {"path": "nowhere", "words": 100, "train": False},
    }
    (tmp_path / "sets.yaml").write_text(json.dumps(sets))
    script = ROOT / "scripts/tools/default_weights.py"
    subprocess.run([sys.executable, script, "sets.yaml", DEMO, "w.json"], cwd=tmp_path, check=True)
    assert len(load_weights(tmp_path / "w.json").seen) == 4 * 3  # Articles, in each language.
