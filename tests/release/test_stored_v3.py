"""What 0.3.0 stored still opens whole."""

import json

import pytest

import polysum
from polysum.bundles.opening import open_bundle
from polysum.core import tables
from polysum.methods.coverage.model.weights import load_weights
from tests.release.recorded import V2, V3, state_of_today

DROPPED = "905d86"


@pytest.fixture
def state(tmp_path):
    return state_of_today(V3, tmp_path, ["sightings", "articles"])


def cut_to(found, stored):
    """A later release may add keys."""
    if isinstance(stored, dict):
        return {key: cut_to(found[key], own) for key, own in stored.items()}
    if isinstance(stored, list):
        return [cut_to(*pair) for pair in zip(found, stored, strict=True)]
    return found


def test_the_edition_is_written_as_it_was(state):
    stored, [edition] = json.loads((V3 / "edition.json").read_bytes()), polysum.editions(state)
    found = json.loads(edition.render("json"))
    assert cut_to(found["stories"], stored["stories"]) == stored["stories"]
    assert found["dropped"] == [DROPPED]


def test_the_correction_can_be_undone(state):
    assert DROPPED in {own.id for own in polysum.revise(state, undo=DROPPED).stories}


def test_the_states_pile_counts_as_read(state):
    briefing = polysum.brief(V2 / "pile", state=state, encoder="none")
    assert (briefing.stories, briefing.read) == ((), 16)


def test_the_weights_load_whole():
    model = load_weights(V3 / "weights.json")
    assert model.coefficients == json.loads((V3 / "weights.json").read_bytes())["coefficients"]
    assert (len(model.trees), len(model.seen), model.lead_price) == (3, 5, 0.3)


def test_the_bundle_opens_with_its_summaries_and_their_citations(tmp_path):
    bundle = open_bundle(V3 / "bundle.zip", tmp_path / "bundle")
    assert (bundle.manifest.versions["polysum"], len(bundle.manifest.inputs)) == ("0.3.0", 54)
    rows = tables.read_rows(bundle.tables("summaries"), tables.SUMMARIES)
    assert len(rows) == 3
    assert all(own["citations"] for row in rows for own in row["sentences"])
