import pytest

from polysum.core.errors import PolysumError
from polysum.core.tables import SCORES, SUMMARIES, read_rows, write_rows
from polysum.evaluation.outside import outside_summary
from polysum.evaluation.scores import score_summaries
from polysum.evaluation.settings import Scoring

SETTINGS = Scoring(metrics=["rouge1_recall"])
REFERENCES = {
    ("storm", "en"): ["The harbour closed.", "Boats sank."],
    ("storm", "el"): ["Το λιμάνι έκλεισε."],
    ("flood", "el"): ["Το σχολείο έκλεισε."],
}


def summary(system="ours", language="en", event="storm", text="The boats sank."):
    return outside_summary(system, language, event, text, multiling_participant=True)


def test_a_summary_is_scored_against_its_own_event_and_keeps_its_note(tmp_path):
    write_rows(tmp_path / "in.parquet", SUMMARIES, [summary("ID10")])
    rows = score_summaries(read_rows([tmp_path / "in.parquet"], SUMMARIES), REFERENCES, SETTINGS)
    write_rows(tmp_path / "out.parquet", SCORES, rows)
    assert read_rows([tmp_path / "out.parquet"], SCORES) == [
        {
            "system": "ID10",
            "language": "en",
            "event": "storm",
            "metric": "rouge1_recall",
            "value": 3 / 5,
            "references": 2,
            "note": "MultiLing 2011 topline: read the references",
            "length": 3,
            "budget": None,
            "key": rows[0]["key"],
            "is_over": False,
        }
    ]


def test_summaries_that_are_held_back_or_have_no_references_get_no_score():
    summaries = [summary() | {"scored": False}, summary(event="flood"), summary("empty", text="")]
    rows = score_summaries(summaries, REFERENCES, SETTINGS)
    assert [(row["system"], row["value"]) for row in rows] == [("empty", 0)]


def test_a_score_is_kept_until_its_summary_references_settings_or_version_change():
    earlier = [row | {"value": -1} for row in score_summaries([summary()], REFERENCES, SETTINGS)]

    def is_kept(text="The boats sank.", references=REFERENCES, settings=SETTINGS, **options):
        [row] = score_summaries(
            [summary("new", text=text)], references, settings, earlier=earlier, **options
        )
        return row["value"] == -1

    assert is_kept()
    assert not (
        is_kept("Boats.") or is_kept(references={("storm", "en"): ["Rain."]}) or is_kept(version=2)
    )
    assert not is_kept(settings=SETTINGS.model_copy(update={"stem": True}))


def test_only_the_2011_baseline_and_topline_are_marked():
    assert "baseline" in summary("ID9")["note"]
    assert not summary("ID1")["note"]
    assert not outside_summary("ID10", "en", "storm", "", multiling_participant=False)["note"]


def test_an_empty_reference_is_refused_with_its_event():
    with pytest.raises(PolysumError, match=r"storm \(en\).*Reference 2 of 2 is empty"):
        score_summaries([summary()], {("storm", "en"): ["Boats sank.", "\n"]}, SETTINGS)


def test_perl_tokens_warn_once_for_each_language_that_they_ruin(caplog):
    summaries = [summary(language=language, event=event) for event, language in REFERENCES]
    score_summaries(summaries, REFERENCES, SETTINGS)
    score_summaries(summaries, REFERENCES, Scoring(tokens="perl", metrics=["memog"]))
    assert not caplog.messages
    score_summaries(summaries, REFERENCES, Scoring(tokens="perl"))
    assert [message.split(":")[0] for message in caplog.messages] == ["References in el"]


def test_a_run_stops_if_rouge_score_disagrees(monkeypatch):
    settings = Scoring(metrics=["rougeL_recall"], cross_check=True)
    assert score_summaries([summary()], REFERENCES, settings)[0]["value"] == 1
    monkeypatch.setattr("polysum.evaluation.rouge._common_length", lambda *_: 1)
    with pytest.raises(RuntimeError, match=r"rougeL_recall is 0\.5, but rouge-score gives 1\.0"):
        score_summaries([summary()], REFERENCES, settings)
