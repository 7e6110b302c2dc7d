"""Reports that load their events on demand, or that lack full texts or scores."""

import shutil

import pytest

from polysum.report import page
from polysum.report.page import write_report
from tests.report.making import RAIN, small_run

pytestmark = pytest.mark.slow


def written(visitor, folder, **options):
    write_report(folder / "report.html", small_run(folder, **options))
    visitor.page = (folder / "report.html").as_uri()


def test_a_large_report_loads_its_events_from_the_folder_beside_it(visitor, tmp_path, monkeypatch):
    monkeypatch.setattr(page, "MOST_IN_PAGE", 100)
    written(visitor, folder := tmp_path / "a #1 é")
    visitor.open("order=difference")
    visitor.reads("#about", "vote:")
    visitor.search("déluge")
    visitor.reads(".card", RAIN[visitor.language])
    shutil.rmtree(folder / "report-events/batch1")
    visitor.open("event=flood")
    visitor.reads("#trouble", "the folder report-events of the same run must stay beside it")
    visitor.sees(".card")
    visitor.press("#next")
    visitor.reads("#about", "vote:")
    visitor.sees("#trouble", "")


def test_without_full_text_a_source_shows_what_summaries_quote(visitor, tmp_path):
    written(visitor, tmp_path, full_text=False)
    visitor.open()
    visitor.open_source(RAIN[visitor.language])
    visitor.sees("#article mark", RAIN[visitor.language])
    visitor.reads("#article", "full text is left out")
    visitor.reads("#article", "[…]")
    assert " 40 " not in visitor.texts("#article")[0]


def test_without_references_there_are_summaries_alone(chromium_visitor, tmp_path):
    written(chromium_visitor, tmp_path, scored=False)
    chromium_visitor.open("order=difference")
    assert len(chromium_visitor.all(".card")) == 3
    chromium_visitor.sees("#leaderboard, .reference, #order, #differences")
    assert not chromium_visitor.run("return performance.getEntriesByType('resource')")
