"""A daily run loses nothing: editions, what options hid, edits and impossible dates."""

import datetime
import json
import sqlite3
import stat
import subprocess
from contextlib import closing

import feedparser
import lxml.html
import pytest

import polysum
from polysum import PolysumError
from polysum.cli.main import main
from tests.briefing.piles import (
    CHESS,
    DAY_ONE,
    QUAKE,
    RAISED_TOLL,
    briefed,
    groups,
    line,
    save,
    text_of,
)
from tests.briefing.test_state import COMMAND

QUAKES, MERGERS, SINGLES = DAY_ONE[:2], DAY_ONE[2:4], DAY_ONE[4:]
FORMATS = "markdown", "html", "json", "atom"


def test_files_keep_recent_editions_below_the_new_one(run, wait_days, tmp_path, capsys):
    files = {suffix: tmp_path / f"out{suffix}" for suffix in (".html", ".md", ".atom", ".json")}
    for days, lines in (0, SINGLES[:1]), (25, QUAKES), (6, MERGERS):
        wait_days(days)
        run(lines, output=[*files.values()])
    run(MERGERS, output=[*files.values(), "-"])
    texts = {suffix: path.read_text(encoding="utf-8") for suffix, path in files.items()}
    for text in texts[".html"], texts[".md"], texts[".atom"]:
        assert 0 < text.index("Norvik") < text.index("Kelmar") and "chess" not in text
    assert json.loads(texts[".json"])["stories"] == [] and "Norvik" not in capsys.readouterr().out
    wait_days(2)
    run(MERGERS, output=[*files.values()])
    assert ["Kelmar" in files[own].read_text() for own in (".html", ".md", ".atom")] == [0, 0, 1]


def test_a_page_with_one_story_twice_has_no_id_twice(run, tmp_path):
    for lines in DAY_ONE, [RAISED_TOLL, line("x", "Chess", CHESS.replace("chess", "go"))]:
        run(lines, output=tmp_path / "out.html")
    page = lxml.html.parse(tmp_path / "out.html")
    ids, links = page.xpath("//@id"), page.xpath("//a[starts-with(@href, '#')]/@href")
    assert len(ids) == len(set(ids)) and {link[1:] for link in links} <= set(ids)


def test_each_briefing_has_a_feed_id_of_its_own_and_entries_keep_theirs(tmp_path):
    def feed(folder, lines, **options):
        (folder := tmp_path / folder).mkdir(exist_ok=True)
        options |= {"state": folder / "s.db"} if options else {}
        briefed(folder, lines, output=folder / "out.atom", **options)
        found = feedparser.parse((folder / "out.atom").read_bytes())
        return found.feed.id, [entry.id for entry in found.entries]

    first, second = (feed("a", lines, state=True) for lines in (QUAKES, MERGERS))
    assert first[0] == second[0] and second[1][1:] == first[1]
    assert (
        len(
            {first[0], feed("b", QUAKES, state=True)[0], feed("c", QUAKES)[0], feed("d", QUAKES)[0]}
        )
        == 4
    )
    assert feed("c", QUAKES)[0] == feed("c", MERGERS)[0]


def test_an_edition_is_written_again_as_it_was_without_its_sources(run, tmp_path, capsys):
    zoned = [own | {"date": "2024-03-04T08:00+01:00"} for own in DAY_ONE]
    first, second = run(zoned), run([RAISED_TOLL])
    (tmp_path / "pile.jsonl").unlink()
    state = str(tmp_path / "news.db")
    assert main(["editions", state]) == 0
    listed = [row.split("\t") for row in capsys.readouterr().out.splitlines()[1:]]
    assert [(row[0], row[2]) for row in listed] == [("2", "1"), ("1", "4")]
    for number, edition in ("1", first), ("latest", second):
        for format in FORMATS:
            assert main(["editions", state, number, "--format", format]) == 0
            assert capsys.readouterr().out == edition.render(format)
    for words in [state, "3"], [state, "1", "-o", state], [str(tmp_path / "absent.db")]:
        assert main(["editions", *words]) == 1
    assert len(polysum.editions(state)) == 2


@pytest.mark.parametrize(("keep_days", "left"), [(None, 1), (100, 2)])
def test_editions_are_kept_for_as_long_as_was_last_asked(run, wait_days, tmp_path, keep_days, left):
    run(QUAKES, keep_days=keep_days)
    wait_days(91)
    run(MERGERS)
    assert len(polysum.editions(tmp_path / "news.db")) == left


@pytest.mark.parametrize("option", [{"stories": 1}, {"query": "earthquake in Kelmar"}])
def test_what_an_option_hid_comes_later_though_the_sources_have_dropped_it(run, option):
    first = groups(run(DAY_ONE, **option))
    assert len(first) == 1
    assert sorted(first + groups(run(DAY_ONE[:1]))) == [
        ["bees"],
        ["chess"],
        ["m1", "m2"],
        ["q1", "q2"],
    ]
    assert not run(DAY_ONE).stories


def test_the_sentences_that_a_query_hid_are_not_read(run):
    both = [
        line("x", "Notes", f"{CHESS}\nThe ferry to Skarn will not sail on Sundays this winter.")
    ]
    assert [len(run(both, query="ferry Skarn").stories) for _ in range(2)] == [1, 0]
    assert "chess" in text_of(run(both, stories=5).stories[0])


def test_a_dry_run_leaves_the_state_as_it_was(run, tmp_path):
    state = tmp_path / "news.db"
    assert run(QUAKES, dry_run=True).stories and not state.exists()
    run(QUAKES)
    before = state.read_bytes()
    assert run(MERGERS, dry_run=True, keep_days=1).stories and state.read_bytes() == before


def test_an_article_with_nothing_new_is_still_in_an_edition(run, tmp_path):
    run(QUAKES)
    reprints = [QUAKES[0] | {"article": "same", "outlet": "Sun", "url": "https://sun.example/1"}]
    briefing = run([*reprints, line("late", "Tremor hits port", QUAKE, "2024-03-06")])
    assert not briefing.stories and "https://sun.example/1" in briefing.render("html")
    [kept] = polysum.editions(tmp_path / "news.db", briefing.edition)
    assert sorted(own.article for own in kept.repeats) == ["late", "same"]


def edited(old, new, field="text"):
    return DAY_ONE[0] | {field: DAY_ONE[0][field].replace(old, new)}


@pytest.mark.parametrize("format", FORMATS)
@pytest.mark.parametrize(
    ("version", "told"),
    [
        (edited("kills 12", "spares all", "title"), "Earthquake spares all in Kelmar"),
        (edited("will stay shut", "may stay shut"), "stay shut all week"),
        (edited("all week.", "all week.\n\nUpdate: over."), "Update: over."),
        (edited(f"{QUAKE.splitlines()[1]}\n\n", ""), "cut power to half"),
        (DAY_ONE[0] | {"text": QUAKE.splitlines()[0]}, "Hospitals asked for blood"),
    ],
    ids=["headline", "a stop word", "a fragment", "a retraction", "most of it"],
)
def test_an_edit_is_told_once_beside_bigger_news(run, version, told, format):
    run(DAY_ONE)
    pile = [version, RAISED_TOLL]
    assert told in run(pile, words=16).render(format) and not run(pile).stories


def test_a_figure_that_is_corrected_back_is_told_each_time(run):
    run(DAY_ONE)
    for toll in "19", "12", "19", "12":
        [story] = run([edited("12", toll), *DAY_ONE[1:]]).stories
        assert f"killing {toll} people" in str(text_of(story) or story.edits)
        assert not run([edited("12", toll)]).stories


def test_a_notice_that_is_issued_again_is_told_though_its_story_is_live(run):
    run(QUAKES)
    again = QUAKES[0] | {"date": "2024-11-04", "url": "https://post.example/r"}
    [story] = run([again], stories=9).stories
    assert "killing 12" in text_of(story) and not run([again]).stories


@pytest.mark.parametrize(
    "date", ["1970-01-01T00:00:00Z", "Wed, 31 Dec 1969 19:00:00 -0500", 200, 2]
)
def test_an_impossible_date_is_no_date(run, wait_days, caplog, date):
    today = datetime.datetime.now(datetime.UTC)
    written = date if isinstance(date, str) else (today + datetime.timedelta(date)).isoformat()
    first = QUAKES[0] | {"date": written}
    [story] = run([first]).stories
    assert story.articles[0].date is None and "impossible" in caplog.text
    wait_days(3)
    [story] = run([first, RAISED_TOLL | {"date": today.isoformat()}]).stories
    assert "31" in story.headline and story.figures[0].reports[0].value == 31


def test_an_output_keeps_the_permissions_of_the_file_that_it_replaces(run, tmp_path):
    run(QUAKES, output=(page := tmp_path / "out.html"))
    page.chmod(0o640)
    run(MERGERS, output=page)
    assert stat.S_IMODE(page.stat().st_mode) == 0o640


@pytest.mark.parametrize("name", ["pile/deep/a.txt", "elsewhere.txt"])
def test_an_output_never_replaces_an_article_of_a_folder(tmp_path, name):
    (tmp_path / "pile/deep").mkdir(parents=True)
    (tmp_path / name).write_text(CHESS)
    (tmp_path / "pile/link.txt").symlink_to(tmp_path / "elsewhere.txt")
    with pytest.raises(PolysumError, match="is one of the sources"):
        polysum.brief(tmp_path / "pile", output=[tmp_path / "new.md", tmp_path / name])
    assert (tmp_path / name).read_text() == CHESS


@pytest.mark.parametrize("format", FORMATS)
def test_no_format_shows_a_local_path_or_a_login(tmp_path, format):
    pile = tmp_path / "my pile"
    pile.mkdir()
    save(
        pile / "a.jsonl",
        [own | {"date": "05/03/2024", "url": "https://ann:pw@a.example/x"} for own in QUAKES],
    )
    (pile / "scan.pdf").write_bytes(b"%PDF-1.4 no")
    text = polysum.brief([pile, tmp_path / "absent.txt"], encoder="none").render(format)
    assert "scan.pdf" in text and "a.example/x" in text
    assert ("my pile/scan.pdf" in text and "05/03/2024" in text) == (format == "json")
    assert tmp_path.name not in text and "ann:pw" not in text


@pytest.mark.parametrize(
    "words",
    [
        ["summarize"],
        ["summarize", "--cite"],
        ["summarize", "--json"],
        ["brief"],
        ["brief", "--format", "json"],
    ],
)
def test_no_control_character_reaches_the_terminal(tmp_path, capsys, words):
    (tmp_path / "a\x1b[2J.txt").write_text(CHESS.replace("won", "w\x1b]0;x\x07o\x9bn"))
    (tmp_path / "b\x1b[1m.pdf").write_text("no")
    main([*words, str(tmp_path)])
    main([*words, str(tmp_path / "absent\x1b[1m")])
    said = "".join(capsys.readouterr())
    assert "schoolgirl" in said.lower() and not {"\x1b", "\x07", "\x9b"} & set(said)


@pytest.mark.parametrize(
    "damage",
    [
        "UPDATE articles SET article = substr(article, 9)",
        "UPDATE articles SET article = '{}'",
        "UPDATE articles SET day = NULL",
        "UPDATE sightings SET copies = 'x'",
        "UPDATE editions SET content = substr(content, 9)",
        "DROP TABLE settings",
    ],
)
def test_a_damaged_state_gives_one_line(run, tmp_path, damage):
    run(QUAKES)
    with closing(sqlite3.connect(tmp_path / "news.db")) as store, store:
        store.execute(damage)
    with pytest.raises(PolysumError, match=r"news\.db: (is damaged|cannot be used)[^\n]*$"):
        run(DAY_ONE, output=tmp_path / "out.html")


@pytest.mark.parametrize("name", ["brief", "summarize"])
def test_a_full_disk_gives_one_line_and_marks_nothing(run, tmp_path, name):
    state = ["--state", tmp_path / "news.db"] if name == "brief" else ["--words", "30"]
    words = [*COMMAND[:-1], name, save(tmp_path / "pile.jsonl", QUAKES), *state]
    with open("/dev/full", "w") as full:  # noqa: PTH123
        done = subprocess.run(words, stdout=full, stderr=subprocess.PIPE, text=True)
    assert (done.returncode, done.stderr.count("\n")) == (1, 1) and "No space" in done.stderr
    assert run(QUAKES).stories


def entry(own, day=4, **fields):
    """As in a feed with no links, where its position names it."""
    plain = {key: own[key] for key in ("title", "text")}
    return plain | {"outlet": "Post", "date": f"2024-03-{day:02}"} | fields


def test_a_figure_is_corrected_back_in_an_entry_that_moves_and_has_no_link(run):
    first, second, other = entry(DAY_ONE[0]), entry(edited("12", "19")), entry(SINGLES[0])
    run([first])
    run([other, second])
    assert ["killing 12" in str(run([other, first])) for _ in range(2)] == [True, False]


def test_a_figure_is_corrected_back_in_downloads_that_pile_up_under_one_date(run):
    versions = [DAY_ONE[0], edited("12", "19"), DAY_ONE[0]]
    told = [text_of(story) for count in (1, 2, 3, 3) for story in run(versions[:count]).stories]
    assert [("killing 12" in text, "killing 19" in text) for text in told] == [
        (1, 0),
        (0, 1),
        (1, 0),
    ]


def test_an_edit_is_told_as_long_as_its_source_carries_the_article(run, wait_days):
    for _ in range(10):
        run(QUAKES[:1])
        wait_days(5)
    [story] = run([edited("all week", "all month")]).stories
    assert story.update and "all month" in text_of(story)


@pytest.mark.parametrize(
    "pile",
    [
        lambda day: [entry(own, day) for own in SINGLES[:: 1 if day % 2 else -1]],
        lambda day: [entry(SINGLES[0], day, url=f"https://post.example/a?utm_campaign=d{day}")],
        lambda day: [
            entry(DAY_ONE[0], url="https://post.example/q", date=f"2024-03-0{day}T08:00"),
            entry(
                DAY_ONE[0],
                url="https://post.example/q",
                date=f"2024-03-0{day}T09:00",
                text=QUAKE[:84],
            ),
        ],
    ],
    ids=["reordered", "a campaign in the link", "a teaser beside the whole"],
)
def test_a_feed_that_dates_its_entries_anew_each_day_tells_them_once(run, pile):
    assert [bool(run(pile(day)).stories) for day in range(1, 6)] == [True, *[False] * 4]


def test_a_hidden_entry_is_not_replaced_by_another_with_its_link(run):
    chess, bees, merger = (
        entry(own, url="https://post.example/news/") for own in (*SINGLES, MERGERS[0])
    )
    assert len(run([chess, bees], stories=1).stories) + len(run([merger]).stories) == 3


def test_a_plug_in_or_a_file_of_ones_own_is_not_replaced(run, tmp_path):
    (plug_in := tmp_path / "mine.py").write_text("def select(task):\n    return []\n")
    (notes := tmp_path / "press.md").write_text(f"# Briefing, 3 March 2024\n\n{CHESS}")
    run(QUAKES)
    assert main(["brief", str(notes), "--method", str(plug_in), "-o", str(plug_in)]) == 1
    assert main(["editions", str(tmp_path / "news.db"), "1", "-o", str(notes)]) == 1
    assert "select" in plug_in.read_text() and "schoolgirl" in str(polysum.summarize(notes))


@pytest.mark.parametrize("start", ["feed://", "", " https://", "htps://ann:hush@"])
def test_a_mistyped_address_is_named_by_its_host(tmp_path, caplog, start):
    briefing = polysum.brief(
        [save(tmp_path / "a.jsonl", QUAKES), f"{start}post.example/hush?k=hush"]
    )
    assert (
        briefing.skipped[0].source == "post.example/…" and "hush" not in f"{briefing}{caplog.text}"
    )


def test_a_day_that_no_month_has_does_not_roll_over(tmp_path, caplog):
    item = f"<title>Chess</title><description>{CHESS}</description><pubDate>2024-02-30</pubDate>"
    (feed := tmp_path / "a.rss").write_text(f"<rss><channel><item>{item}</item></channel></rss>")
    assert polysum.summarize(feed).sentences[0].date is None and "2024-02-30" in caplog.text
