import base64
import gzip
import json

import lxml.html
import pytest

from polysum.core.errors import PolysumError
from polysum.report.page import write_report
from polysum.report.stages import Stage
from tests.report.making import MARKUP, ODD_SYSTEM, small_run


def written(folder, **options):
    write_report(folder / "report.html", small_run(folder, **options))
    return lxml.html.parse(folder / "report.html").getroot()


def words(element):
    return " ".join(" ".join(element.itertext()).split())


def records(page):
    return {
        json.loads(holder.get("data-event"))["name"]: json.loads(
            gzip.decompress(base64.b64decode(holder.text))
        )
        for holder in page.xpath("//script[@data-event]")
    }


def test_the_header_counts_over_all_batches(tmp_path):
    header = words(written(tmp_path).find("body/header"))
    assert "trial 3 events · 5 articles in Arabic, English · 3 systems · up to 100 words" in header


def test_an_event_holds_its_own_articles_summaries_scores_and_links(tmp_path):
    flood = records(written(tmp_path))["flood"]
    assert flood["articles"][1]["paragraphs"] == [
        ["The river rose at night.", "Schools closed."],
        ["Buses stopped.", "More rain is due."],
    ]
    (last,) = (s for s in flood["summaries"] if (s["system"], s["language"]) == ("last", "en"))
    assert last["sentences"] == [["a", 3, "More rain is due."]]
    assert (last["length"], last["unit"]) == (4, "words")
    assert last["scores"] == {"rouge2_recall": 0.5, "memog": 0.25}
    assert flood["links"][1] == ["a", "ar", "en", [1], [1, 2]]
    assert len(flood["references"]) == 4


def test_without_scores_the_summaries_come_first(tmp_path):
    sections = "//main/section/@id"
    assert written(tmp_path / "a").xpath(sections) == ["leaderboard", "summaries", "record"]
    assert written(tmp_path / "b", scored=False).xpath(sections) == ["summaries", "record"]


def test_the_leaderboard_has_names_without_the_spreadsheet_guard(tmp_path):
    rows = json.loads(written(tmp_path).get_element_by_id("run").text)["leaderboard"]
    assert f"'{ODD_SYSTEM}" in (tmp_path / "leaderboard.tsv").read_text()
    assert {row["system"] for row in rows} == {"lead", "last", ODD_SYSTEM}


def test_alignment_figures_are_shares_of_sentences(tmp_path):
    # Of ten sentences, six are linked one to one, three are in one link, and one is in none.
    table = words(written(tmp_path).get_element_by_id("alignment"))
    assert "Arabic – English 2 60.0% 30.0% 10.0%" in table


def test_markup_in_titles_warnings_and_config_adds_no_element(tmp_path):
    page = written(tmp_path, listing_warnings=[MARKUP], settings={"events": [MARKUP[:48]]})
    assert not page.xpath("//img | //b")
    assert len(page.xpath("//script[not(@type='application/gzip')]")) == 2
    assert MARKUP in words(page.get_element_by_id("warnings"))
    assert MARKUP[:48] in words(page.get_element_by_id("config"))


def test_a_password_in_an_address_is_left_out(tmp_path):
    address = "https://ann:s3cret@example.org/news.zip"
    page = written(tmp_path, settings={"events": [address]}, listing_warnings=[address])
    assert "s3cret" not in (tmp_path / "report.html").read_text(encoding="utf-8")
    assert "example.org/news.zip" in words(page.get_element_by_id("config"))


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


def test_a_damaged_table_leaves_no_page(tmp_path):
    run = small_run(tmp_path)
    run.batches[-1].sentences[0].write_text("cut")
    with pytest.raises(PolysumError, match=r"sentences\.parquet"):
        write_report(tmp_path / "report.html", run)
    assert not list(tmp_path.glob("*report.html"))
