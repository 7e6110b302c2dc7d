"""The editor drops, pins, merges and splits stories, and the state remembers."""

import json
import shutil
import sqlite3
from contextlib import closing
from functools import partial

import pytest

import polysum
from polysum import PolysumError
from polysum.cli.main import main
from tests.briefing.piles import (
    DAY_ONE,
    RAISED_TOLL,
    briefed,
    groups,
    line,
    names,
    story_of,
    text_of,
)

APART = [["bees"], ["chess"], ["m1", "m2"], ["q1", "q2"]]
RULING = line(
    "m3",
    "Competition authority blocks Halden takeover of Norvik",
    "The competition authority has blocked the takeover of Norvik by the brewer Halden.\n"
    "It ruled that the merger would leave the north with too few breweries.",
    "2024-03-05",
    outlet="Mail",
)


@pytest.fixture(scope="module")
def first_day(tmp_path_factory):
    folder = tmp_path_factory.mktemp("first")
    return folder / "news.db", briefed(folder, DAY_ONE, state=folder / "news.db", note="Hello")


@pytest.fixture
def first(first_day, tmp_path):
    """The first day's edition, with a copy of its state in place."""
    shutil.copy(first_day[0], tmp_path)
    return first_day[1]


@pytest.fixture
def ids(first):
    return {name: story.id for story in first.stories for name in names(story)}


@pytest.fixture
def revise(tmp_path):
    return partial(polysum.revise, tmp_path / "news.db")


def test_a_dropped_story_leaves_every_format_and_the_others_stay_as_they_were(first, ids, revise):
    revised = revise(drop=f"#{ids['q1']}")
    assert revised.stories == tuple(own for own in first.stories if own.id != ids["q1"])
    assert (revised.edition, revised.made, revised.note) == (1, first.made, "Hello")
    for format in "markdown", "html", "json", "atom", "eml":
        assert "Kelmar" in first.render(format) and "Kelmar" not in revised.render(format)


def test_a_dropped_story_stays_out_tomorrow_until_that_is_undone(ids, revise, run, tmp_path):
    revise(drop=ids["q1"])
    second = run([RAISED_TOLL, RULING], stories=1, output=(page := tmp_path / "today.html"))
    assert groups(second) == [["m1", "m2", "m3"]] and "Kelmar" not in page.read_text()
    restored = revise(undo=ids["q1"], output=page)
    assert "31" in text_of(story_of(restored, "q3")) and "kills 12" in page.read_text()


def test_a_story_of_an_earlier_edition_is_dropped_from_the_page(ids, revise, run, tmp_path):
    run([RULING], output=(page := tmp_path / "today.html"))
    assert "chess" in page.read_text()
    revise(drop=ids["chess"], output=page)
    assert "chess" not in page.read_text() and "honey" in page.read_text()


def test_a_pinned_story_comes_first_whenever_it_has_news(first, ids, revise, run):
    pinned = revise(pin=[ids["bees"], ids["m1"]])
    assert [names(own)[0] for own in pinned.stories] == ["bees", "m1", "q1", "chess"]
    more = RAISED_TOLL | {"article": "q4", "outlet": "Sun", "title": "Kelmar earthquake toll"}
    more["text"] = "Rescue teams in Kelmar said that the earthquake has killed 31 people in all."
    second = run([RAISED_TOLL, more, RULING], stories=1)
    assert [own.id for own in second.stories] == [ids["m1"], ids["q1"]]
    assert [own.id for own in revise(undo=ids["m1"]).stories] == [ids["q1"], ids["m1"]]


def test_a_merged_story_is_told_once_and_takes_the_later_news_of_both(first, ids, revise, run):
    merged = revise(merge=[ids["chess"], ids["m1"]])
    assert groups(merged) == [["bees"], ["chess", "m1", "m2"], ["q1", "q2"]]
    assert story_of(merged, "m1").id == ids["chess"] and story_of(merged, "m1").sentences
    [story] = run([*DAY_ONE, RULING]).stories
    assert (story.id, story.update) == (ids["chess"], True)


def test_a_story_merged_into_one_of_yesterday_is_its_update(ids, revise, run):
    [new] = run(
        [line("ice", "Lake freezes", "The lake froze for the first time in years.")]
    ).stories
    [story] = revise(merge=[ids["bees"], new.id]).stories
    assert (story.id, story.update, names(story)) == (ids["bees"], True, ["bees", "ice"])
    assert "honey" not in text_of(story)
    assert revise(undo="last").stories == (new,)


@pytest.mark.parametrize("action", ["drop", "pin", "merge", "split"])
def test_undoing_gives_the_edition_back(first, ids, revise, action):
    given = [ids["m1"], ids["bees"]] if action == "merge" else ids["m1"]
    assert revise(**{action: given}).stories != first.stories
    assert revise(undo=ids["m1"]) == first


def test_a_split_goes_by_the_numbers_on_the_page_and_holds_tomorrow(ids, revise, run):
    merged = revise(merge=[ids["q1"], ids["m1"]])
    listed = [own for own in str(merged).splitlines() if own[:1].isdigit() and own[1] == "."]
    numbers = [int(own[0]) for own in listed if "Halden" in own]
    split = revise(split={ids["q1"]: numbers})
    assert groups(split) == APART and story_of(split, "q1").id == ids["q1"]
    assert groups(run([*DAY_ONE, RAISED_TOLL, RULING])) == [["m1", "m2", "m3"], ["q1", "q2", "q3"]]


def test_a_wrong_merge_in_the_state_is_split_by_grouping_afresh(ids, revise, run, tmp_path):
    with closing(sqlite3.connect(tmp_path / "news.db")) as store, store:
        store.execute("UPDATE articles SET story = ?", [ids["q1"]])
        store.execute("DELETE FROM editions")
    assert revise(split=ids["q1"]) is None
    assert groups(run([RAISED_TOLL, RULING])) == [["m1", "m2", "m3"], ["q1", "q2", "q3"]]


def test_a_split_that_finds_one_event_lists_the_articles_to_choose_from(ids, revise, run):
    run([RAISED_TOLL])
    with pytest.raises(PolysumError, match=r"say which(?s:.*)1\. Kelmar earthquake toll rises"):
        revise(split=ids["q1"])


def test_a_mistake_is_named_and_changes_nothing(first, ids, revise, tmp_path):
    (notes := tmp_path / "notes.md").write_text("Mine")
    for given, message in (
        ({"pin": "abcdef"}, "has no story 'abcdef'"),
        ({"pin": ids["bees"]}, "was dropped"),
        ({"merge": [ids["q1"], ids["q1"]]}, "two or more"),
        ({"split": {ids["q1"]: [3]}}, "has no article 3"),
        ({"split": {ids["q1"]: [1, 2]}}, "leave it one or more"),
        ({"undo": ids["q1"]}, "no correction"),
        ({"output": notes}, "is no briefing"),
        ({"output": notes / "today.html"}, "cannot be written"),
    ):
        with pytest.raises(PolysumError, match=message):
            revise(drop=ids["bees"], **given)
    assert polysum.editions(tmp_path / "news.db") == [first] and notes.read_text() == "Mine"


def test_merges_are_undone_from_the_latest(ids, revise):
    revise(merge=[[ids["bees"], ids["chess"]], [ids["q1"], ids["bees"]]])
    with pytest.raises(PolysumError, match="first undo the later merge"):
        revise(undo=ids["chess"])
    assert groups(revise(undo=["last", "last"])) == APART


def test_a_correction_ends_with_its_story(ids, revise, run, wait_days):
    revise(drop=ids["bees"])
    wait_days(9)
    run([RULING])
    with pytest.raises(PolysumError, match="no correction"):
        revise(undo=ids["bees"])


def test_the_command_writes_the_edition_and_lists_the_corrections(ids, tmp_path, capsys):
    command = ["revise", str(tmp_path / "news.db")]
    words = ["--drop", f"{ids['bees']},{ids['chess']}", "--split", f"{ids['m1']}:1", "--note", ""]
    assert main([*command, *words, "--title", "Desk", "--format", "json"]) == 0
    found = json.loads(capsys.readouterr().out)
    assert (len(found["stories"]), found["title"], found["note"]) == (3, "Desk", "")
    assert main(command) == 0
    rows = [own.split("\t") for own in capsys.readouterr().out.splitlines()[1:]]
    assert [own[0] for own in rows] == ["split", "drop", "drop"]
    assert rows[1] == ["drop", ids["bees"], "", "A record year for honey"]


def test_a_story_that_an_earlier_edition_pinned_can_be_dropped(first, tmp_path):
    state, chess = tmp_path / "news.db", story_of(first, "chess").id
    polysum.revise(state, pin=[chess])
    briefed(tmp_path, [*DAY_ONE, RAISED_TOLL], state=state)
    polysum.revise(state, drop=[chess], output=tmp_path / "page.html")
    page = (tmp_path / "page.html").read_text(encoding="utf-8")
    assert "Halden" in page and "Schoolgirl" not in page
