from dataclasses import replace

import pytest

from polysum.core.errors import PolysumError
from polysum.methods import pool
from polysum.methods.common.cosine import ALPHAS, CosineSettings
from polysum.methods.common.tuning import read_choices, tune, write_choices
from tests.making import angled_task, make_event

QUERY_LIKE, TITLE_LIKE = "Storm hits.", "Port shuts."


def task(name, reference, language="en", twin_of=None):
    event = make_event({"a": [QUERY_LIKE, TITLE_LIKE]}, name, language)
    # A short text is told from another by its title too.
    title = " ".join(f"{twin_of or name}x{n}" for n in range(9))
    event = replace(event, articles=(replace(event.articles[0], title=title),))
    return angled_task(event, [0, 90], 2, [reference])


def alphas(tasks, choice, languages=("en",)):
    rows = tune(tasks, pool.select, CosineSettings(tune=choice), languages)
    return {(row["event"], row["language"]): (row["alpha"], row["scored"]) for row in rows}


def test_the_grid_is_the_papers():
    assert (len(ALPHAS), ALPHAS[0], ALPHAS[-1]) == (13, -1, 2)


def test_an_event_is_tuned_on_the_others_alone():
    tasks = [task("e1", QUERY_LIKE), task("e2", TITLE_LIKE)]
    chosen = alphas(tasks, "leave-one-event-out")
    assert chosen["e1", "en"][0] < 0.5 <= chosen["e2", "en"][0]


def test_changing_an_events_references_cannot_change_its_settings():
    tasks = [task(name, TITLE_LIKE, code) for name in ("e1", "e2") for code in ("en", "fr")]
    changed = [replace(t, references=(QUERY_LIKE,)) if t.event.name == "e1" else t for t in tasks]
    before, after = (alphas(each, "leave-one-event-out", ["en", "fr"]) for each in (tasks, changed))
    for language in "en", "fr":
        assert before["e1", language] == after["e1", language]
        assert before["e2", language] != after["e2", language]


def test_the_same_articles_under_another_name_are_held_out_too(caplog):
    duplicates = [task(name, QUERY_LIKE, twin_of="e1") for name in ("e1", "again", "thrice")]
    chosen = alphas([*duplicates, task("e2", TITLE_LIKE)], "leave-one-event-out")
    assert chosen["e1", "en"][0] == chosen["again", "en"][0] < 0.5 <= chosen["e2", "en"][0]
    assert "Events again, e1, thrice: share an article" in caplog.text


def test_named_tuning_events_decide_and_are_not_scored():
    tasks = [task("e1", QUERY_LIKE), task("e2", TITLE_LIKE), task("e3", TITLE_LIKE)]
    assert alphas(tasks, ["e1"]) == {(None, "en"): (0.5, True), ("e1", "en"): (0.5, False)}


def test_one_event_is_too_few_to_leave_one_out():
    with pytest.raises(PolysumError, match="2 or more events with references in en, and has 1"):
        alphas([task("e1", QUERY_LIKE)], "leave-one-event-out")


@pytest.mark.parametrize(
    "axis", [[1, 2], [0.5, 2], ["few", "many"], [True, False], [None, 3], [(1, 2), "1"]]
)
def test_a_grids_values_keep_their_types(tmp_path, axis):
    rows = [{"language": "en", "event": None, "size": value, "scored": True} for value in axis]
    write_choices(path := tmp_path / "chosen.parquet", {"size": axis}, rows)
    assert repr([row["size"] for row in read_choices([path], {"size": axis})]) == repr(axis)
