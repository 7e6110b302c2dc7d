import json
import math
from dataclasses import replace

import pytest

from polysum.core.errors import PolysumError
from polysum.methods.coverage.model.analysis import FEATURES, analyse
from polysum.methods.coverage.model.weights import (
    DEFAULT_WEIGHTS,
    Model,
    fingerprints,
    load_weights,
)
from tests.methods.coverage.stories import FLOOD, event

FLAT = Model(math.log(0.25), dict.fromkeys(FEATURES, 0.0))


def test_each_mention_adds_its_odds():
    analysis = analyse(event("Heavy rain fell.", "Heavy rain stopped."))
    shares = dict(zip(analysis.text.bigrams, FLAT.shares(analysis, 0.1), strict=True))
    assert shares == pytest.approx(
        {("heavy", "rain"): 1 / 3, ("rain", "fell"): 1 / 5, ("rain", "stopped"): 1 / 5}
    )


def test_without_an_intercept_a_longer_summary_holds_more():
    analysis, model = analyse(event(*FLOOD)), replace(FLAT, intercept=None)
    words = len(analysis.text.stem)
    for portion in 0.1, 0.4:
        assert model.shares(analysis, portion).sum() == pytest.approx(portion * words / 2, rel=0.01)


def test_a_saved_model_loads_as_it_was(tmp_path):
    model = replace(load_weights(DEFAULT_WEIGHTS), lead_price=0.15)
    model.save(tmp_path / "copy.json")
    assert load_weights(tmp_path / "copy.json") == model


def test_an_event_is_known_again_when_renamed_and_split_otherwise():
    model = replace(FLAT, seen=frozenset(fingerprints(event(*FLOOD))))
    assert model.has_seen(event(FLOOD[1].replace("\n", " "), name="bridge"))
    assert not model.has_seen(event("The river Orme froze over on Monday."))


@pytest.mark.parametrize(
    ("change", "message"),
    [
        ({"format": 99}, "Upgrade polysum"),
        ({"coefficients": {"colour": 1}}, "other features"),
        ({"coefficients": [1, 2]}, "not a file of coverage weights"),
        ({"trees": [[1, 2]]}, "not a file of coverage weights"),
        ({"lead_price": math.inf}, "not a finite number"),
        ({"intercept": math.nan}, "not a finite number"),
    ],
)
def test_bad_weights_are_refused_by_name(tmp_path, change, message):
    path = tmp_path / "odd.json"
    path.write_text(json.dumps(json.loads(DEFAULT_WEIGHTS.read_text()) | change))
    with pytest.raises(PolysumError, match=f"odd.json.*{message}"):
        load_weights(path)
