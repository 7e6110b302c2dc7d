"""Whatever one command reads, all read."""

import csv
import io
import json

import pandas as pd
import pytest

import polysum
from polysum.cli.main import main
from tests.datasets.making import events_in, tarred, write, zipped

FIRST = "The ferry Alma sank off the island of Skarn on Monday with 80 passengers on board."
SECOND = "Fishing boats from the harbour rescued everyone before the night fell."
TEXTS = {"a.txt": FIRST, "more/b.txt": SECOND}
LINES = "".join(json.dumps({"text": text}) + "\n" for text in (FIRST, SECOND))


def as_csv():
    csv.writer(text := io.StringIO()).writerows([["title", "text"], ["A", FIRST], ["B", SECOND]])
    return text.getvalue()


FILES = {
    "news.zip": zipped(TEXTS),
    "news.tar.gz": tarred(TEXTS, "gz"),
    "nested.zip": zipped({"wrapper/inner.tar": tarred({"lines.jsonl": LINES})}),
    "news.jsonl": LINES,
    "news.ndjson": "\ufeff" + LINES.replace("\n", "\r\n"),
    "lines.txt": LINES,
    "news.parquet": pd.DataFrame({"text": [FIRST, SECOND]}).to_parquet(),
    "news.csv": as_csv(),
}
ROW = {"document": f"{FIRST} ||||| {SECOND}", "summary": "A secret reference about a ferry."}
DATA_SETS = {
    "test.jsonl": json.dumps(ROW),
    "test.parquet": pd.DataFrame([ROW]).to_parquet(),
    "test.source": ROW["document"],
    "test.txt.src.cleaned": ROW["document"],
}


@pytest.mark.parametrize(("name", "content"), (FILES | DATA_SETS).items(), ids=[*FILES, *DATA_SETS])
def test_summarize_and_brief_read_it_named_or_in_a_folder(tmp_path, name, content):
    write(tmp_path, {name: content})
    for source in tmp_path, tmp_path / name:
        assert sorted(str(polysum.summarize(source)).split("\n")) == [SECOND, FIRST]
        briefing = polysum.brief(source, stories=9, encoder="none")
        told = [own.text for story in briefing.stories for own in story.sentences]
        assert (sorted(told), briefing.skipped) == ([SECOND, FIRST], ())


@pytest.mark.parametrize(("name", "content"), FILES.items(), ids=FILES)
def test_the_workflow_and_evaluate_read_it_in_an_events_folder(tmp_path, capsys, name, content):
    files = {f"ferry/en/{name}": content, "ferry/en/references/r.txt": FIRST + SECOND}
    [(key, event)] = events_in(tmp_path / "events", files).items()
    assert (key, [own.text for own in event.sentences]) == (("ferry", "en"), [FIRST, SECOND])
    write(tmp_path, {"mine/ferry.txt": FIRST})
    assert main(["evaluate", str(tmp_path / "mine"), "-r", str(tmp_path / "events")]) == 0
    assert "mine" in capsys.readouterr().out


def test_a_data_set_in_a_language_folder_still_names_its_own_events(tmp_path):
    assert [*events_in(tmp_path, {"hub/en/test.jsonl": json.dumps(ROW)})] == [("test-1", "en")]


@pytest.mark.parametrize("name", ["references/x.txt", "summary.txt", "gold-summaries/a.txt"])
def test_no_command_reads_a_reference_in_an_archive(tmp_path, name):
    write(tmp_path, {"news.zip": zipped(TEXTS | {name: ROW["summary"]})})
    assert "secret" not in str(polysum.summarize(tmp_path))
    assert polysum.brief(tmp_path, encoder="none").articles == 2


def test_lines_of_several_events_are_summarized_with_a_warning(tmp_path, caplog):
    lines = ({"text": text, "event": name} for name, text in {"x": FIRST, "y": SECOND}.items())
    write(tmp_path, {"all.jsonl": "\n".join(map(json.dumps, lines))})
    assert len(polysum.summarize(tmp_path).sentences) == 2 and "the events x, y" in caplog.text


def test_a_list_of_feeds_in_an_events_folder_is_not_fetched(tmp_path, caplog):
    listed = "<opml><body><outline xmlUrl='feeds/one'/></body></opml>"
    events = events_in(tmp_path, {"ferry/en/a.txt": FIRST, "ferry/en/feeds.xml": listed})
    assert len(events["ferry", "en"].articles) == 1 and "is a list of feeds" in caplog.text


def test_a_list_of_feeds_is_read_as_one_though_its_folder_is_named_first(tmp_path):
    write(tmp_path, {"a.txt": FIRST, "my.opml": "<opml><body><outline xmlUrl='x'/></body></opml>"})
    skipped = polysum.brief([tmp_path, tmp_path / "my.opml"], encoder="none").skipped
    assert "no http or https address" in skipped[0].reason
