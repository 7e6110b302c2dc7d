import sqlite3
import subprocess
import sys
from contextlib import closing

import pytest

from polysum import PolysumError
from tests.briefing.piles import (
    DAY_ONE,
    QUAKE,
    RAISED_TOLL,
    line,
    names,
    save,
    story_of,
    text_of,
)

COMMAND = [sys.executable, "-c", "import sys, polysum.cli.main as m; sys.exit(m.main())", "brief"]


def test_the_same_pile_again_gives_no_story_under_any_names(run):
    assert len(run(DAY_ONE).stories) == 4
    again = run([each | {"article": f"new-{each['article']}"} for each in DAY_ONE])
    assert (again.stories, again.read) == ((), 6)
    assert "Nothing new" in str(again)


@pytest.mark.parametrize("beside", [DAY_ONE, []], ids=["in the whole pile", "alone"])
@pytest.mark.parametrize("dated", [True, False])
def test_a_raised_toll_gives_that_story_alone_under_its_id(run, beside, dated):
    def pile(lines):
        return [each if dated else each | {"date": ""} for each in lines]

    before = story_of(run(pile(DAY_ONE)), "q1")
    [after] = run(pile([*beside, RAISED_TOLL])).stories
    assert (after.id, after.update, names(after)) == (before.id, True, ["q1", "q2", "q3"])
    assert "31" in after.sentences[0].text and {s.article for s in after.sentences} == {"q3"}
    assert [report.value for report in after.figures[0].reports] == [31, 12]


def test_an_article_edited_in_place_says_only_what_changed(run):
    before = story_of(run(DAY_ONE), "q1")
    edited = DAY_ONE[0] | {
        "title": "Earthquake kills 19",
        "text": DAY_ONE[0]["text"].replace("12", "19"),
    }
    [after] = run([edited, *DAY_ONE[1:]]).stories
    assert (after.id, text_of(after)) == (before.id, QUAKE.splitlines()[0].replace("12", "19"))
    assert names(after) == ["q1", "q1~2", "q2"]


@pytest.mark.parametrize(
    ("old", "new"),
    [
        ("was blocked", "was cleared"),
        ("An earthquake", "The mayor has been arrested for fraud.\n\nAn earthquake"),
        ("all week.", "all week.\n\nCorrection: the market in Kelmar was empty."),
    ],
)
def test_any_edit_by_an_articles_own_outlet_is_news(run, old, new):
    run(DAY_ONE)
    [story] = run([DAY_ONE[0] | {"text": DAY_ONE[0]["text"].replace(old, new)}]).stories
    [said] = story.sentences
    assert said.text not in QUAKE and any(part in said.text for part in new.split("\n\n"))


def test_a_toll_in_the_title_alone_or_over_the_budget_is_still_news(run):
    run(DAY_ONE)
    [story] = run([DAY_ONE[0] | {"title": "Earthquake kills 19 in Kelmar"}]).stories
    assert (story.headline, story.sentences) == ("Earthquake kills 19 in Kelmar", ())
    briefing = run([RAISED_TOLL], words=5)
    assert briefing.stories[0].figures[0].reports[0].value == 31 and "5 words" in briefing.notes[0]


@pytest.mark.parametrize(
    "text",
    [
        f"{QUAKE}\nThis report first appeared in the Kelmar Post.",
        f"This report first appeared in the Kelmar Post.\n{QUAKE}",
        f"Subscribe to get the latest on the earthquake every morning.\n{QUAKE}",
        f"We are grateful to all the readers who support our work.\n{QUAKE}",
    ],
)
def test_a_late_reprint_is_no_news(run, text):
    run(DAY_ONE)
    assert not run([line("late", "Tremor hits port", text, "2024-03-06")]).stories


@pytest.mark.parametrize(
    ("before", "after"),
    [
        ("Ada Norr leads Ivo Kell in the count.", "Ivo Kell leads Ada Norr in the count."),
        ("The index closed at +1.2 percent today.", "The index closed at -1.2 percent today."),
        ("The bank moved its rate from 4.0 to 4.25.", "The bank moved its rate from 4.25 to 4.0."),
        ("The crash left 3 dead and 12 injured.", "The crash left 12 dead and 3 injured."),
    ],
)
def test_the_same_words_in_another_order_or_with_another_sign_are_news(run, before, after):
    rest = "The news came late in the evening, and officials in the capital asked for calm."
    run([line("a", "Latest from Kelmar", f"{before}\n{rest}", outlet="Post")])
    news = line("b", "Latest from Kelmar", f"{after}\n{rest}", "2024-03-05", outlet="Post")
    [story] = run([news]).stories
    assert text_of(story) == after


def test_a_standing_teaser_under_a_new_headline_is_news(run):
    teaser = "The main news of the day at a glance, fresh from our newsroom every morning."
    run([line("a", "Minister resigns", teaser, outlet="Post")])
    [story] = run([line("b", "Railways strike", teaser, "2024-03-05", outlet="Post")]).stories
    assert story.headline == "Railways strike"


def test_a_single_article_keeps_its_id_when_it_becomes_a_story(run):
    before = story_of(run([DAY_ONE[3], *DAY_ONE[4:]]), "m2")
    [after] = run([DAY_ONE[2]]).stories
    assert (after.id, after.single) == (before.id, False)


def test_a_run_that_cannot_write_marks_nothing(run, tmp_path):
    (tmp_path / "file").write_text("")
    with pytest.raises(PolysumError, match="cannot be written"):
        run(DAY_ONE, output=tmp_path / "file/today.html")
    assert len(run(DAY_ONE).stories) == 4


def test_a_run_killed_just_before_its_end_marks_nothing(run, tmp_path):
    run(DAY_ONE[:2])
    script = (
        "import os, sys, polysum; from polysum.briefing.state import State; keep = State.remember\n"
        "State.remember = lambda *given: (keep(*given), os.kill(os.getpid(), 9))\n"
        "polysum.brief(sys.argv[1], state=sys.argv[2])"
    )
    files = save(tmp_path / "all.jsonl", DAY_ONE), tmp_path / "news.db"
    assert subprocess.run([sys.executable, "-c", script, *files]).returncode == -9
    assert len(run(DAY_ONE).stories) == 3


def test_of_two_runs_at_once_just_one_has_the_news(tmp_path):
    words = [*COMMAND, save(tmp_path / "pile.jsonl", DAY_ONE), "--state", tmp_path / "news.db"]
    runs = [subprocess.Popen(words, stdout=subprocess.PIPE, encoding="utf-8") for _ in range(2)]
    outputs = [each.communicate()[0] for each in runs]
    assert [each.returncode for each in runs] == [0, 0]
    assert sorted(("Kelmar" in out, "Nothing new" in out) for out in outputs) == [
        (False, True),
        (True, False),
    ]


def test_old_stories_expire_but_their_articles_stay_read(run, wait_days, tmp_path):
    def kept():
        with closing(sqlite3.connect(tmp_path / "news.db")) as store:
            return store.execute("SELECT count(*) FROM articles").fetchone()[0]

    first = story_of(run(DAY_ONE), "q1")
    for days, expected in (7, 6), (1, 5), (23, 1), (360, 1):
        wait_days(days)
        assert (run(DAY_ONE[-1:]).stories, kept()) == ((), expected)
    [later] = run([*DAY_ONE, RAISED_TOLL]).stories
    assert later.id != first.id and names(later) == ["q3"]


def test_a_file_that_is_no_state_is_refused_and_left_alone(run, tmp_path):
    path = tmp_path / "news.db"
    path.write_text(notes := "My notes, which are not a database. " * 9)
    with pytest.raises(PolysumError, match=r"news\.db: cannot be used as a state"):
        run(DAY_ONE)
    assert path.read_text() == notes
    path.unlink()
    with closing(sqlite3.connect(path)) as store:
        store.execute("CREATE TABLE seen (name)")
    with pytest.raises(PolysumError, match="another program's database"):
        run(DAY_ONE)


def test_a_newer_format_is_refused(run, tmp_path):
    run(DAY_ONE)
    with closing(sqlite3.connect(tmp_path / "news.db")) as store:
        store.execute("PRAGMA user_version = 99")
    with pytest.raises(PolysumError, match="has format 99"):
        run(DAY_ONE)
