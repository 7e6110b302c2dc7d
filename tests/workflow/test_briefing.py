import json
import shutil

import pytest

import polysum
from tests.briefing.piles import RAISED_TOLL, save
from tests.places import DEMO
from tests.workflow.running import snakemake

pytestmark = pytest.mark.slow


def stories(path):
    return json.loads(path.read_bytes())["stories"]


def test_a_pile_is_grouped_once_briefed_as_by_the_command_and_can_be_corrected(tmp_path):
    pile, results = shutil.copytree(DEMO / "pile", tmp_path / "pile"), tmp_path / "results"
    (pile / "empty.txt").write_text("")
    given = "--config", "articles=pile", "encoder=none"
    snakemake(tmp_path, "all", *given)
    expected = json.loads(polysum.brief(pile, encoder="none").render("json"))
    assert stories(results / "briefing.json") == expected["stories"]
    assert "empty.txt" in (results / "briefing.html").read_text(encoding="utf-8")
    assert (results / f"summaries/coverage/en/{expected['stories'][0]['id']}.txt").exists()
    assert (results / "report.html").exists()
    assert not snakemake(tmp_path, "all", *given).jobs

    save(pile / "more.jsonl", [RAISED_TOLL])
    assert snakemake(tmp_path, "briefing", *given).jobs["group_articles"] == 1
    assert len(stories(results / "briefing.json")) == len(expected["stories"]) + 1

    own = "briefing={title: Desk, mute: [marathon], watch: {Sea: ship}}"
    assert "group_articles" not in snakemake(tmp_path, "briefing", *given, own).jobs
    found = json.loads((results / "briefing.json").read_bytes())
    assert (found["muted"], len(found["sections"][0]["stories"])) == (1, 1)
    assert found["files"]["business-post"] == "pile/business-post.txt"
    assert "\nSubject: Desk, " in (results / "briefing.eml").read_text(encoding="utf-8")

    lines = map(json.loads, (results / "stories.jsonl").read_bytes().splitlines())
    save(
        tmp_path / "mine.jsonl",
        [a | {"event": "slide"} if "Tessaly" in a["text"] else a for a in lines],
    )
    snakemake(tmp_path, "briefing", "--config", "events=mine.jsonl", "encoder=none")
    first = stories(results / "briefing.json")[0]
    assert (first["id"], len(first["articles"])) == ("slide", 4)


@pytest.mark.parametrize(
    ("words", "message"),
    [
        (["articles=absent"], "absent: no such file"),
        (["articles=.", "events=."], "either `events` or"),
    ],
)
def test_mistakes(tmp_path, words, message):
    run = snakemake(tmp_path, "briefing", "--config", *words, check=False)
    assert run.returncode and message in run.output and "Traceback" not in run.output
