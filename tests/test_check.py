"""The texts are model-written, and their people and places invented."""

import io
import json
import sys
from pathlib import Path

import pytest

import polysum
from polysum import PolysumError
from polysum.cli.main import main
from tests.places import DEMO

STORM = DEMO / "events/harbour-storm"
TOLL = "A fire at a dance hall in Wexmoor killed 12 people and injured 40 on Sunday, police said."
ARTICLES = {
    "monday": f"Blaze guts Wexmoor landmark\n2025-04-07\n\n{TOLL} The blaze started near the "
    "stage. The owner, Daniel Harker, has not been arrested. Mayor Alice Renwick blamed the "
    "builders for the locked exits. In 1998 a fire at a Wexmoor hotel killed 5 people.",
    "wednesday": "Wexmoor mourns\n2025-04-09\n\nThe death toll has risen to 87, the ministry said. "
    "Four injured dancers are being treated at a burns clinic in Ostmere. The owner, Daniel "
    "Harker, has been arrested. Police denied that the fire was started deliberately.",
}
# A source, and the same with a figure, a name and a negation changed.
CHANGES = {
    "ar": (
        "افتتح الوزير خالد منصور 14 مدرسة جديدة في المدينة.",
        "14>٤١",
        "خالد>أحمد",
        "افتتح>لم يفتتح",
    ),
    "de": (
        "Jonas Albrecht hat die 14 Schulen am Montag eröffnet.",
        "14>41",
        "Jonas>Peter",
        "Montag>Montag nicht",
    ),
    "el": (
        "Ο Νίκος Παππάς άνοιξε 14 νέα σχολεία στην πόλη.",
        "14>41",
        "Νίκος>Πέτρος",
        "άνοιξε>δεν άνοιξε",
    ),
    "en": (
        "Mayor Renwick has opened 14 schools in the town.",
        "14>forty",
        "Renwick>Harker",
        "has>hasn't",
    ),
    "fi": (
        "Pormestari Virtanen on avannut 14 uutta koulua.",
        "14>41",
        "Virtanen>Korhonen",
        " on > ei ole ",
    ),
    "hi": ("मंत्री राकेश वर्मा ने शहर में 14 नए स्कूल खोले।", "14>४१", "राकेश>सुरेश", "खोले>नहीं खोले"),
    "ja": ("田中市長は市内で14の新しい学校を開設した。", "14>41", "田中>佐藤", "した>しなかった"),
    "ru": (
        "Мэр Орлов открыл в городе 14 новых школ.",
        "14>41",
        "Орлов>Соколов",
        "открыл>не открыл",
    ),
    "sv": (
        "Kommunen öppnade 14 nya skolor i Norrvik.",
        "14>41",
        "Norrvik>Sundby",
        "öppnade>öppnade inte",
    ),
    "th": ("นายกเทศมนตรีเปิดโรงเรียนใหม่ 14 แห่งในจังหวัดระยอง", "14>41", "ระยอง>ชลบุรี", "เปิด>ไม่เปิด"),
    "zh": ("市长王建国在市区开办了14所新学校。", "14>41", "王建国>张伟东", "开办了>没有开办"),
}


def checked(text, articles=ARTICLES, language=None):
    return polysum.check(text, articles, language, entailment="none").sentences


def places(citations):
    return [citation.place for citation in citations]


@pytest.mark.parametrize(
    ("text", "verdict", "evidence"),
    [
        ("The blaze started near the stage.", "supported", [("monday", 1)]),
        ("The death toll has risen to 87.", "supported", [("wednesday", 0)]),
        ("Blaze guts Wexmoor landmark", "supported", [("monday", -1)]),
        ("In 1998 a fire at a Wexmoor hotel killed 5 people.", "supported", [("monday", 4)]),
        ("The owner, Daniel Harker, has been arrested.", "supported", [("wednesday", 2)]),
        (
            "The blaze started near the stage, and Mayor Alice Renwick blamed the builders.",
            "supported",
            [("monday", 1), ("monday", 3)],
        ),
        (TOLL, "outdated", [("wednesday", 0)]),
        ("The owner, Daniel Harker, has not been arrested.", "outdated", [("wednesday", 2)]),
        ("The death toll has risen to 78, the ministry said.", "contradicted", [("wednesday", 0)]),
        ("The blaze did not start near the stage.", "contradicted", [("monday", 1)]),
        ("The fire was started deliberately.", "contradicted", [("wednesday", 3)]),
        (f"{TOLL[:-1]}, blaming sabotage.", "unconfirmed", []),
        ("The king visited the town on Thursday.", "unconfirmed", []),
        ("The blaze started near the stage because of a faulty lamp.", "unconfirmed", []),
    ],
)
def test_a_sentence_gets_its_verdict_and_evidence(text, verdict, evidence):
    [sentence] = checked(text)
    assert (sentence.text, sentence.verdict, places(sentence.evidence)) == (text, verdict, evidence)


@pytest.mark.parametrize("language", CHANGES)
def test_a_copy_is_supported_but_not_with_a_figure_name_or_negation_changed(language):
    source, *changes = CHANGES[language]
    assert [own.verdict for own in checked(source, source, language)] == ["supported"]
    for changed in (source.replace(*change.split(">")) for change in changes):
        for text, article in (changed, source), (source, changed):
            [sentence] = checked(text, article, language)
            assert sentence.verdict in ("contradicted", "unconfirmed"), text


@pytest.mark.parametrize(
    "text",
    [
        "The owner, Alice Renwick, has been arrested.",
        "Four injured dancers are being treated at a burns clinic in Wexmoor.",
        "The death toll has risen to 40.",
        TOLL.replace("12 people and injured 40", "40 people and injured 12"),
    ],
)
def test_a_name_or_figure_from_elsewhere_in_the_sources_gives_no_support(text):
    assert checked(text)[0].verdict in ("contradicted", "unconfirmed")


def test_a_copy_with_only_stop_words_is_supported():
    assert checked("It is us.", f"{TOLL} It is us.")[0].verdict == "supported"


def test_a_first_report_does_not_contradict_the_figure_that_replaced_it():
    assert checked(TOLL.replace("12", "87"))[0].verdict != "contradicted"


def test_nothing_is_outdated_without_dates_or_once_a_later_report_restores_it():
    higher = TOLL.replace("12", "19")
    dated = [f"2025-04-0{day}\n\n{text}" for day, text in enumerate([TOLL, higher, TOLL], 1)]
    dated[2] += " Seven names had been counted twice."
    verdicts = [checked(TOLL, own)[0].verdict for own in (dated[:2], dated, [TOLL, higher])]
    assert verdicts == ["outdated", "supported", "supported"]


def test_the_marks_of_lists_and_footnotes_are_not_figures():
    lines = "The blaze started near the stage.", "The death toll has risen to 87."
    for text in "1. {} [1]\n2. {}[2]", "- {}\n- {}", "{}\n{}\n\n---\n":
        found = [(own.text, own.verdict) for own in checked(text.format(*lines))]
        assert found == [(line, "supported") for line in lines]


@pytest.mark.parametrize("language", ["en", "fr", "el"])
def test_a_summary_of_quotations_is_supported_by_its_articles(language):
    summary = polysum.summarize(STORM, language, 80)
    found = checked(summary, STORM, language)
    assert [(own.text, own.verdict) for own in found] == [
        (own.text, "supported") for own in summary.sentences
    ]


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ("", "summary: is empty"),
        (" \n- …\n", "summary: is empty"),
        ("Un incendie a fait douze morts dans une salle de bal.", "is in French, but .* English"),
        ("舞厅发生火灾，造成十二人死亡。", "is in Chinese, but .* English"),
        (__file__, "give a Path"),
        (Path("absent.txt"), "absent.txt: cannot be read"),
        (["A list."], "must be a string"),
    ],
)
def test_a_text_that_cannot_be_checked_is_an_error(text, message):
    with pytest.raises(PolysumError, match=message):
        checked(text)


@pytest.fixture
def run(tmp_path, capsys, monkeypatch):
    for name, text in ARTICLES.items():
        (tmp_path / f"{name}.txt").write_text(text)

    def run(text, *options):
        monkeypatch.setattr(sys, "stdin", io.TextIOWrapper(io.BytesIO(text.encode())))
        status = main(["check", "-", str(tmp_path), "--entailment", "none", *options])
        return status, *capsys.readouterr()

    return run


def test_the_command_shows_the_evidence_and_fails_only_when_strict(run):
    status, printed, _ = run(TOLL)
    assert status == 0 and printed.splitlines() == [
        f"outdated: {TOLL}",
        "  later: The death toll has risen to 87, the ministry said. [wednesday, 2025-04-09]",
        f"  earlier: {TOLL} [monday, 2025-04-07]",
        "",
        "1 outdated. Judged by words alone.",
    ]
    assert run(TOLL, "--strict")[:2] == (1, printed)
    assert run("The blaze started near the stage.", "--strict")[0] == 0
    assert run("")[::2] == (
        1,
        "polysum: error: standard input: is empty, so there is nothing to check.\n",
    )


def test_the_json_cites_each_piece_of_evidence(run):
    found = json.loads(run(TOLL, "--json")[1])
    [sentence] = found["sentences"]
    assert (found["language"], found["entailment"], sentence["verdict"]) == ("en", None, "outdated")
    assert {"article": "wednesday", "position": 0, "date": "2025-04-09"}.items() <= (
        sentence["evidence"][0].items()
    )
    assert sentence["nearest"][0]["quote"] == TOLL
