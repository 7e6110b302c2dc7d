"""Made-up archives in MultiLing's layouts."""

from polysum.datasets.catalog import list_documents
from polysum.ingest.archives import unpack
from tests.datasets.making import ARTICLE, places, write, zipped


def unpacked(folder, **archives):
    for name, files in archives.items():
        unpack(write(folder, {name: zipped(files)}) / name, folder / "out" / name)
    return folder / "out"


def test_2011_as_a_zip_of_zips_and_as_a_folder(tmp_path, caplog):
    sources = {"SourceTexts/M0013.Hebrew": "a", "SourceTexts/M0014.hebrew": "b", "README.txt": ""}
    references = {"Hebrew/M001.A.250": "c", "Hebrew/.directory": ""}
    peers = {"correctedSubmissions/ID10/Hebrew/M001": "d"}
    grades = {"PublishedEvaluation/README.txt": "", "PublishedEvaluation/ROUGE/hebrew.txt": ""}
    stem = "PublishedCorpusFileSet/MultiLingPilot2011"
    official = {
        f"{stem}-SourceTextsV1.0.zip": zipped(sources),
        f"{stem}-ModelSummaries.zip": zipped(references),
        f"{stem}-PeerSummaries.zip": zipped(peers),
        f"{stem}-EvaluationResults.zip": zipped(grades),
        "PublishedCorpusFileSet/licence.html": "",
    }
    folder = write(tmp_path / "folder", sources | peers | grades)
    write(folder / "Model Summaries", references)
    expected = [
        ("article", "M001", "he", "M0013"),
        ("article", "M001", "he", "M0014"),
        ("reference", "M001", "he", "A"),
        ("summary", "M001", "he", "ID10"),
    ]
    assert places(unpacked(tmp_path, download=official)) == places(folder) == expected
    assert not caplog.text


def test_2013(tmp_path):
    sources = {"SourceTextsV2b/M1047.english": ARTICLE, "SourceTextsV2b/M0001.chinese": "河水。"}
    assert places(unpacked(tmp_path, a=sources, b={"Models/english/M104.B.250": "x"})) == [
        ("article", "M000", "zh", "M0001"),
        ("article", "M104", "en", "M1047"),
        ("reference", "M104", "en", "B"),
    ]


def test_2015_whose_archives_both_hold_the_tuning_events(tmp_path, caplog):
    sources = {f"Texts/romanian/M00{n}.romanian": "a" for n in (10, 11, 40)}
    training = {
        "Training/romanian/sources/M0010.romanian": "a",
        "Training/romanian/sources/M0011.romanian": "revised",
        "Training/romanian/models/M001.C.250": "b",
    }
    folder = unpacked(tmp_path, sources=sources, training=training)
    documents = list_documents([folder / "sources", folder / "training"], {})
    assert [(d.event, d.language, d.name, "Training" in d.path) for d in documents] == [
        ("M001", "ro", "M0010", False),
        ("M001", "ro", "M0011", False),
        ("M004", "ro", "M0040", False),
        ("M001", "ro", "C", True),
    ]
    assert "M0011.romanian" in caplog.text
    assert "M0010" not in caplog.text


def test_an_archive_may_wrap_the_own_layout_in_a_folder(tmp_path):
    files = {"my events/flood/en/a.txt": ARTICLE, "my events/flood/en/references/r.txt": "x"}
    assert places(unpacked(tmp_path, own=files)) == [
        ("article", "flood", "en", "a"),
        ("reference", "flood", "en", "r"),
    ]


def test_an_event_may_be_named_as_a_language(tmp_path):
    files = {f"all/{event}/en/a.txt": "It rained." for event in ("greek", "ice", "may")}
    assert [event for _, event, *_ in places(write(tmp_path, files))] == ["greek", "ice", "may"]


def test_a_note_in_such_an_event_is_no_article(tmp_path, caplog):
    files = dict.fromkeys(["all/may/en/a.txt", "all/may/en/b.txt", "all/may/notes.txt"], "Rain.")
    assert [event for _, event, *_ in places(write(tmp_path, files))] == ["may", "may"]
    assert "all/may/notes.txt" in caplog.text
