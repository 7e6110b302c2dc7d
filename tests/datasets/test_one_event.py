import io
from pathlib import Path

import pytest

from polysum.core.errors import PolysumError
from polysum.datasets.one_event import event_from_sources, event_from_texts
from polysum.readers.common import checks
from tests.datasets.making import ARTICLE, SENTENCES, events_in, texts, write


def names(event):
    return [article.name for article in event.articles]


def give_input(monkeypatch, content):
    monkeypatch.setattr("sys.stdin", io.TextIOWrapper(io.BytesIO(content)))


def test_every_way_in_reads_as_the_workflow_does(tmp_path, caplog):
    own = {"a.txt": ARTICLE, "b.md": "Old\n2020-01-01\nText."}
    files = {f"e/English/{name}": text for name, text in own.items()}
    files |= {"e/English/references/r.txt": "No.", "e/fr/a.txt": "Non.", "e/fr/b.txt": "Non."}
    expected = events_in(tmp_path, files)["e", "en"].articles
    folder = tmp_path / "e/English"
    for paths in [folder], [folder.parent], [folder / name for name in own], [folder, folder]:
        assert event_from_sources(paths, "EN").articles == expected
    assert event_from_texts({"a": own["a.txt"], "b": own["b.md"]}, "en").articles == expected
    assert not caplog.text


def test_standard_input(monkeypatch):
    give_input(monkeypatch, ARTICLE.replace("\n", "\r\n").encode("utf-16"))
    assert texts(event_from_sources([Path("-")], "en", "utf-16")) == SENTENCES
    give_input(monkeypatch, ARTICLE.encode("cp1252"))
    with pytest.raises(PolysumError, match="standard input: is not utf-8"):
        event_from_sources([Path("-")], "en")
    give_input(monkeypatch, b"")
    with pytest.raises(PolysumError, match="standard input: no article with any text"):
        event_from_sources([Path("-")], "en")
    give_input(monkeypatch, b"x" * (checks.TEXT_BYTES + 1))
    with pytest.raises(PolysumError, match="standard input: is over the limit"):
        event_from_sources([Path("-")], "en")


def test_files_of_one_name_stay_apart(tmp_path):
    write(tmp_path, {"x/a.txt": "One.", "y/a.txt": "Two."})
    event = event_from_sources([tmp_path / "x", tmp_path / "y"], "en")
    assert names(event) == [str(tmp_path / "x/a.txt"), str(tmp_path / "y/a.txt")]


def test_what_is_left_out_is_named(tmp_path, caplog):
    write(tmp_path, {"a.txt": "One.", "b.pdf": "Two.", "old/c.txt": "Three.", ".DS_Store": ""})
    assert names(event_from_sources([tmp_path], "en")) == ["a", "c"]
    assert "b.pdf" in caplog.text
    assert "DS_Store" not in caplog.text


def test_a_licence_counts_only_when_named(tmp_path):
    write(tmp_path, {"a.txt": "One.", "LICENSE": "Two."})
    assert names(event_from_sources([tmp_path], "en")) == ["a"]
    assert names(event_from_sources([tmp_path / "LICENSE"], "en")) == ["LICENSE"]


def test_multiling_sources_in_other_languages_are_left_out(tmp_path):
    write(tmp_path, {"M0000.english": ARTICLE, "M0000.french": "Non."})
    assert texts(event_from_sources([tmp_path], "en")) == SENTENCES


def test_texts_in_a_list_are_numbered():
    assert names(event_from_texts(["One.", "", "Three."], "en")) == ["1", "3"]
    assert texts(event_from_texts("One text.", "en")) == ["One text."]


@pytest.mark.parametrize(
    ("path", "language", "message"),
    [
        ("nowhere", "en", "nowhere: no such file"),
        ("e", "fr", "no article with any text in fr"),
        (".", "en", r"holds several events \(e, f\)"),
        ("e", "xx", "unknown language 'xx'"),
        ("e", "cs", r"a\.txt: is not utf-8 text.*encoding"),
    ],
)
def test_mistakes_are_named(tmp_path, path, language, message):
    write(
        tmp_path,
        {"e/en/a.txt": ARTICLE, "f/en/a.txt": ARTICLE, "e/cs/a.txt": "Řeka.".encode("cp1250")},
    )
    with pytest.raises(PolysumError, match=message):
        event_from_sources([tmp_path / path], language)


@pytest.mark.parametrize("given", [[], [None], [b"One."], ["\ud83d"], ["One."] * 1001])
def test_texts_that_make_no_event(given):
    with pytest.raises(PolysumError):
        event_from_texts(given, "en")
