"""`summarize` and `brief` with other methods than the default, plug-ins among them."""

import json
from pathlib import Path

import pytest

import polysum
from polysum.cli.main import main
from tests.briefing.piles import DAY_ONE, QUAKE, RAISED_TOLL, briefed, story_of, text_of
from tests.places import DEMO

STORM = sorted((DEMO / "events/harbour-storm/en").glob("*.txt"))
WRITER = """
from dataclasses import replace
from polysum.methods import CitedSentence, Summary

def select(task):
    cited = tuple(task.event.cite(own.sentences[0]) for own in task.event.articles)
    return Summary(task.event.language, (CitedSentence({}),))
"""


def writer(folder, arguments='"Much has happened.", cited'):
    (path := folder / "writer.py").write_text(WRITER.format(arguments))
    return str(path)


def first_sentence(path):
    return path.read_text(encoding="utf-8").split("\n\n")[2].partition(". ")[0]


def test_the_command_takes_a_built_in_method(capsys):
    assert main(["summarize", *map(str, STORM), "--method", "lead", "--words", "120"]) == 0
    said = capsys.readouterr().out
    assert all(first_sentence(path) in said for path in STORM)


def test_a_plug_in_that_returns_picks_works_in_both_calls(tmp_path):
    longest = str(DEMO / "aligned/longest.py")
    assert str(polysum.summarize(QUAKE, "en", 15, method=longest)) == QUAKE.splitlines()[0]
    assert story_of(briefed(tmp_path, DAY_ONE, method=longest), "q1").sentences


def test_a_written_sentence_keeps_its_citations(tmp_path, capsys):
    assert main(["summarize", *map(str, STORM), "--method", writer(tmp_path), "--json"]) == 0
    [own] = json.loads(capsys.readouterr().out)["sentences"]
    assert (own["text"], own["article"]) == ("Much has happened.", STORM[0].stem)
    assert own["supported_by"] == [path.stem for path in STORM[1:]]
    assert own["citations"][1]["quote"].startswith(first_sentence(STORM[1]))
    [own] = story_of(briefed(tmp_path, DAY_ONE, method=writer(tmp_path)), "q1").sentences
    assert (own.text, own.sources) == ("Much has happened.", 2)


@pytest.mark.parametrize(
    ("arguments", "message"),
    [
        ('"No source.", ()', "one or more citations"),
        ('"Made up.", (replace(cited[0], quote="Never said."),)', "citations from"),
        ('"Two\\nlines.", cited', "one line"),
        ('"word " * 251, cited', "251 words, over 250"),
        ("1 / 0", r"ZeroDivisionError.*line 7 of .*writer\.py"),
    ],
)
def test_a_plug_in_keeps_the_rules(tmp_path, arguments, message):
    with pytest.raises(polysum.PolysumError, match=message):
        polysum.summarize(STORM, method=writer(tmp_path, arguments))


@pytest.mark.parametrize(
    ("options", "message"),
    [
        ({"method": "laed"}, "Did you mean 'lead'"),
        ({"method": "oracle"}, "needs references"),
        ({"method": "pool"}, "needs an embedding"),
        ({"method": "lead", "trim": True}, "trim: the method lead has no such setting"),
        ({"method": Path("mine.py")}, "as a str"),
    ],
)
def test_a_method_that_cannot_serve_is_refused(options, message):
    with pytest.raises(polysum.PolysumError, match=message):
        polysum.summarize(STORM, **options)


def test_a_baseline_tells_only_what_is_new(tmp_path, caplog):
    summary = polysum.summarize(STORM, method="lead", known=STORM[:3], query="ferries")
    assert {own.article for own in summary.sentences} == {STORM[3].stem}
    assert "ignores the query" in caplog.text
    briefed(tmp_path, DAY_ONE, state=tmp_path / "s.db", method="lead")
    [story] = briefed(tmp_path, [RAISED_TOLL], state=tmp_path / "s.db", method="lead").stories
    assert "31" in text_of(story) and "12" not in text_of(story)


def test_a_trimmed_sentence_cites_the_whole_one():
    whole = "KELL (Wire) - The bridge, which was built in 1820, fell today."
    [own] = polysum.summarize(whole, "en", trim=True).sentences
    assert (own.text, own.citations[0].quote) == ("[…] The bridge […] fell today.", whole)
