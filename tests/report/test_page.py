import base64
import gzip
import json

import lxml.html
import pytest

from polysum.core.errors import PolysumError
from polysum.report import page as page_module
from polysum.report.packing import pack_events
from polysum.report.page import remove_other_batches, write_report
from polysum.report.stages import Stage
from tests.report.making import ECHO, MARKUP, ODD_SYSTEM, ROSE, small_batches, small_run


def written(folder, **options):
    write_report(folder / "report.html", small_run(folder, **options))
    return lxml.html.parse(folder / "report.html").getroot()


def words(element):
    return " ".join(" ".join(element.itertext()).split())


def records(page):
    parts = page.xpath("//script[starts-with(@id, 'batch')]/text()")
    rows = (row for part in parts for row in json.loads(gzip.decompress(base64.b64decode(part))))
    return {row["name"]: row for row in rows if isinstance(row, dict)}


def test_the_header_counts_over_all_batches(tmp_path):
    header = words(written(tmp_path).find("body/header"))
    assert "trial 3 events · 8 articles in Arabic, English · 3 systems · up to 100 words" in header


def test_an_event_holds_its_own_articles_summaries_scores_and_links(tmp_path):
    flood = records(written(tmp_path))["flood"]
    assert [(a["language"], a["name"], a["number"]) for a in flood["articles"]] == [
        ("ar", "main", 2),
        ("ar", "late", 3),
        ("en", "early", 1),
        ("en", "main", 2),
        ("en", "late", 3),
    ]
    assert flood["articles"][3]["paragraphs"][0] == [ROSE["en"], "Schools closed."]
    assert ["en", "main", 0, [["late", 0]]] in flood["support"]
    (last,) = (s for s in flood["summaries"] if (s["system"], s["language"]) == ("last", "en"))
    assert last["sentences"] == [["main", 63, "More rain is due."]]
    assert (last["length"], last["unit"]) == (4, "words")
    assert last["scores"] == {"rouge2_recall": 0.75, "rouge2_precision": 0.1875, "memog": 0.375}
    assert flood["links"][1] == ["main", "ar", "en", [1], [1, 2], False]
    assert flood["links"][-1][-1] is True
    assert len(flood["references"]) == 4


def test_without_scores_the_summaries_come_first(tmp_path):
    sections = "//main/section/@id"
    assert written(tmp_path / "a").xpath(sections) == ["leaderboard", "summaries", "record"]
    assert written(tmp_path / "b", scored=False).xpath(sections) == ["summaries", "record"]


def test_the_leaderboard_has_names_without_the_spreadsheet_guard(tmp_path):
    rows = json.loads(written(tmp_path).get_element_by_id("run").text)["leaderboard"]["rows"]
    assert f"'{ODD_SYSTEM}" in (tmp_path / "leaderboard.tsv").read_text()
    assert {row["system"] for row in rows} == {"lead", "last", ODD_SYSTEM}


def test_alignment_figures_are_shares_of_sentences(tmp_path):
    # Of 131 sentences, 126 are linked one to one, three are in one link, and two are in none.
    table = words(written(tmp_path).get_element_by_id("alignment"))
    assert "Arabic – English 2 96.2% 2.3% 1.5%" in table


def test_markup_in_titles_warnings_and_config_adds_no_element(tmp_path):
    page = written(tmp_path, listing_warnings=[MARKUP], settings={"events": [MARKUP[:48]]})
    assert not page.xpath("//img | //b")
    assert len(page.xpath("//script[not(@type='application/gzip')]")) == 2
    assert MARKUP in words(page.get_element_by_id("warnings"))
    assert MARKUP[:48] in words(page.get_element_by_id("config"))


def test_a_long_list_of_warnings_is_cut_and_counted(tmp_path):
    page = written(tmp_path, listing_warnings=[f"Warning {number}" for number in range(250)])
    assert "250 warnings" in words(page.find("body/header"))
    assert "Warning 199 … and 50 more" in words(page.get_element_by_id("warnings"))


def test_a_stage_without_records_is_shown_without_figures(tmp_path):
    cached = Stage("train_embedding", [tmp_path / "gone.log"], [tmp_path / "gone.tsv"])
    page = written(tmp_path, stages=[cached])
    assert "train_embedding 0 of 1 – –" in words(page.get_element_by_id("costs"))


def test_loss_curves_are_drawn_to_scale(tmp_path):
    (tmp_path / "loss.tsv").write_text(
        "epoch\ttraining\theld_out\tpredicting_the_mean\n1\t3\t2\t3.5\n2\t2\t1\t3.5\n3\t0\t1\t3.5\n"
    )
    figure = written(tmp_path, autoencoders={"mlie": tmp_path}).find(".//figure")
    assert "mlie training 0 held out 1 predicting the mean 3.5 4 2 0 epoch 1 3" in words(figure)
    assert figure.xpath(".//polyline[@class='training']/@points") == [
        "0.00,25.00 50.00,50.00 100.00,100.00"
    ]


def test_the_same_run_gives_the_same_bytes(tmp_path):
    for name in "ab":
        written(tmp_path / name)
    assert (tmp_path / "a/report.html").read_bytes() == (tmp_path / "b/report.html").read_bytes()


def test_a_damaged_table_leaves_no_parts(tmp_path):
    files = small_batches(tmp_path)[-1]
    files["sentences"][0].write_text("cut")
    with pytest.raises(PolysumError, match=r"sentences\.parquet"):
        pack_events(files, tmp_path / "batch")
    assert not list(tmp_path.glob("*batch"))


def test_past_its_size_the_page_holds_no_event_unless_told_to(tmp_path, monkeypatch):
    monkeypatch.setattr(page_module, "MOST_IN_PAGE", 100)
    assert not records(page := written(tmp_path))
    assert "folder report-events" in words(page.find("body/footer"))
    write_report(tmp_path / "one.html", small_run(tmp_path), single_file=True)
    assert {*records(lxml.html.parse(tmp_path / "one.html").getroot())} == {"flood", "vote", "zoo"}


def test_without_full_text_only_quoted_sentences_are_kept(tmp_path):
    whole, short = (
        json.dumps(records(written(tmp_path / str(full), full_text=full))) for full in (True, False)
    )
    for unquoted in "A secret warning", ECHO["en"], "Gauge 30 ":
        assert unquoted in whole and unquoted not in short
    assert ROSE["en"] in short and "Town floods" in short


def test_batches_of_an_earlier_run_are_removed(tmp_path):
    kept, gone = small_run(tmp_path).batches
    (own := gone.with_name("notes.txt")).touch()
    remove_other_batches([kept])
    assert sorted(kept.parent.iterdir()) == [kept, own]
