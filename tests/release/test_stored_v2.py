"""What 0.2.0 stored still opens whole."""

import json

import pytest

import polysum
from polysum.core import tables
from polysum.core.event_tables import load_events
from polysum.methods.coverage.model.weights import load_weights
from tests.places import DEMO
from tests.release.recorded import V2, digest, state_of_today

EXPECTED = json.loads((V2 / "expected.json").read_bytes())
RATE_STORY = next(key for key, names in EXPECTED["stories"].items() if "business-post" in names)
FOLLOW_UP = """\
Central bank governor defends rate rise to 4.25 percent
2025-03-13 09:00 +0100

Governor Ilse Marwick on Thursday defended the central bank's decision to raise its interest rate \
to 4.25 percent, saying that inflation stays above the bank's target.

The finance ministry promised cheap loans to builders whose housing projects have been halted.
"""


@pytest.mark.parametrize("name", EXPECTED["tables"])
def test_a_table(name):
    expected, schema = EXPECTED["tables"][name], getattr(tables, name.upper())
    rows = tables.read_rows([V2 / f"tables/{name}.parquet"], schema)
    assert len(rows) == expected["rows"]
    assert digest(rows, expected["columns"]) == expected["digest"]
    assert schema.names[: len(expected["columns"])] == expected["columns"]


def test_an_article_keeps_its_time_outlet_and_address():
    events = load_events([V2 / "tables/articles.parquet"], [V2 / "tables/sentences.parquet"])
    [article] = (each for each in events["1c3b77", "en"].articles if each.name == "herald/4")
    assert (str(article.time), article.outlet) == ("15:00:00+01:00", "Valdrenne Herald")
    assert article.url == "https://herald.example/ship"
    assert article.sentences[0].text.startswith("Divers have found the wreck")


def test_the_weights_load_whole():
    stored, model = (
        json.loads((V2 / "weights.json").read_bytes()),
        load_weights(V2 / "weights.json"),
    )
    assert (model.coefficients, model.seen) == (stored["coefficients"], set(stored["seen"]))
    assert len(model.trees) == 3 and json.loads(json.dumps(model.trees)) == stored["trees"]


def test_the_weights_summarize_with_their_trees(tmp_path):
    stored = json.loads((V2 / "weights.json").read_bytes())
    (tmp_path / "no-trees.json").write_text(json.dumps(stored | {"trees": []}))
    whole, without = (
        polysum.summarize(DEMO / "events/museum-theft/en", "en", 60, weights=path)
        for path in (V2 / "weights.json", tmp_path / "no-trees.json")
    )
    assert 30 <= len(str(whole).split()) <= 60
    assert [each.score for each in whole.sentences] != [each.score for each in without.sentences]


@pytest.fixture
def state(tmp_path):
    return state_of_today(V2, tmp_path, ["seen", "kept"])


def test_the_states_pile_counts_as_read(state):
    briefing = polysum.brief(V2 / "pile", state=state, encoder="none")
    assert not briefing.stories
    assert briefing.read == briefing.articles == EXPECTED["articles"]


@pytest.mark.parametrize("beside", [[V2 / "pile"], []], ids=["with the pile", "alone"])
def test_a_new_article_updates_a_kept_story(state, tmp_path, beside):
    (article := tmp_path / "follow-up.txt").write_text(FOLLOW_UP, encoding="utf-8")
    [story] = polysum.brief([*beside, article], state=state, encoder="none").stories
    assert (story.id, story.update) == (RATE_STORY, True)
    names = {each.article for each in story.articles}
    assert names == {*EXPECTED["stories"][RATE_STORY], "follow-up"}
    assert {sentence.article for sentence in story.sentences} == {"follow-up"}


def test_a_kept_story_can_be_dropped_before_the_first_run(state, tmp_path):
    (article := tmp_path / "follow-up.txt").write_text(FOLLOW_UP, encoding="utf-8")
    assert polysum.revise(state, drop=RATE_STORY) is None
    briefing = polysum.brief([V2 / "pile", article], state=state, encoder="none")
    assert (briefing.stories, briefing.read) == ((), EXPECTED["articles"])
    [story] = polysum.revise(state, undo=RATE_STORY).stories
    assert (story.id, story.update) == (RATE_STORY, True)
