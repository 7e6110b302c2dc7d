import datetime

import pytest

from polysum.core.errors import PolysumError
from polysum.datasets.catalog import list_documents
from polysum.datasets.documents import read_document
from tests.datasets.making import ARTICLE, BODY, TITLE, events_in, line, places, texts, write


@pytest.mark.parametrize(
    "content",
    [
        line(text=ARTICLE),
        line(text=ARTICLE.replace("\n", "\r\n"), title=None, date=None, kind=None),
        line(text=ARTICLE, title=TITLE, date="2024-03-05"),
        line(title=TITLE, date="5 March 2024", language="English", kind="Article"),
        line(title=TITLE, date=1709596800000),
        line(title=TITLE, date=20240305),
        "\ufeff\r\n" + line(Title=TITLE, Date="2024-03-05").replace("}\n", "}\r\n\r\n"),
    ],
)
def test_a_line_reads_as_the_file_does(tmp_path, content):
    expected = events_in(tmp_path / "folder", {"flood/en/a.txt": ARTICLE})
    assert expected["flood", "en"].articles[0].date == datetime.date(2024, 3, 5)
    assert events_in(tmp_path / "lines", {"e.jsonl": content}) == expected


def test_a_given_title_leaves_the_first_line_to_the_body(tmp_path):
    events = events_in(tmp_path, {"e.jsonl": line(title="T", text=f"A first line\n\n{BODY}")})
    assert texts(events["flood", "en"])[0] == "A first line"


def test_references_numbers_as_names_and_unused_fields(tmp_path, caplog):
    content = line(event=2024, article=1, desk="x") + line(event=2024, kind="reference")
    assert places(write(tmp_path, {"download": content}) / "download") == [
        ("article", "2024", "en", "1"),
        ("reference", "2024", "en", "a"),
    ]
    assert "unused fields: 'desk'" in caplog.text


def test_utf16_without_a_mark_needs_its_setting(tmp_path):
    files = {"e.jsonl": line().encode("utf-16-le")}
    with pytest.raises(PolysumError, match=r"e\.jsonl.*`encodings`"):
        events_in(tmp_path, files)
    assert len(texts(events_in(tmp_path, files, {"*.jsonl": "utf-16-le"})["flood", "en"])) == 3


def test_a_document_outlives_edits_to_other_lines_but_not_to_its_own(tmp_path):
    own = line(text="One\u2028line.").replace("\\u2028", "\u2028")
    [before] = list_documents([write(tmp_path, {"e.jsonl": own})], {})
    assert read_document(before) == "One\u2028line."
    after, added = list_documents([write(tmp_path, {"e.jsonl": line(article="b") + own})], {})
    assert (after, read_document(added)) == (before, BODY)
    [edited] = list_documents([write(tmp_path, {"e.jsonl": line(text="New.")})], {})
    assert read_document(edited) == "New."
    with pytest.raises(PolysumError, match="changed during the run"):
        read_document(before)


@pytest.mark.parametrize(
    ("second", "message"),
    [
        ('{"event": "e",', "is not one JSON object"),
        ("[" * 100_000, "nested too deeply"),
        ("[1]", "is not a JSON object"),
        (line(text=None), "lacks text"),
        (line(text=["One."]), "text: must be a string"),
        (line(text="\ud83d"), "surrogate"),
        (line(article=" "), "article is empty"),
        (line(kind="summary"), "kind is 'summary'"),
        (line(language="xx"), "unknown language 'xx'"),
        *[
            (line(event=e), "cannot name a file")
            for e in ("../x", "..", "", "a\\b", "a\tb", "é" * 101)
        ],
    ],
    ids=lambda value: value[:40],
)
def test_mistakes_name_the_line(tmp_path, second, message):
    with pytest.raises(PolysumError, match=rf"e\.jsonl, line 2.*{message}"):
        places(write(tmp_path, {"e.jsonl": line() + second}))


def test_two_lines_for_one_article(tmp_path):
    with pytest.raises(PolysumError, match=r"line 2: line 1 is also article a of event flood"):
        places(write(tmp_path, {"e.jsonl": line() + line(text="Other.")}))
