import dataclasses
import json
import subprocess
import sys
import unicodedata

import pytest

from polysum.core.errors import PolysumError
from polysum.datasets.catalog import list_documents
from polysum.datasets.documents import CatalogEntry
from polysum.datasets.outside import list_summaries
from polysum.readers.common import checks
from tests.datasets.making import ARTICLE, places, write
from tests.places import ROOT


def test_own_layout_is_listed_in_file_order(tmp_path, caplog):
    names = ["en/10.txt", "en/2.md", "en/b.html", "en/references/x.txt", "fr/2.txt"]
    write(tmp_path / "flood", {name: f"{ARTICLE * ('ref' not in name)}." for name in names})
    assert places(tmp_path) == [
        ("article", "flood", "en", "2"),
        ("article", "flood", "en", "10"),
        ("article", "flood", "en", "b"),
        ("article", "flood", "fr", "2"),
        ("reference", "flood", "en", "x"),
    ]
    assert not caplog.text


@pytest.mark.parametrize("name", ["EN/a.txt", "English/a.TXT", "eng/a.Txt"])
def test_spellings_of_a_language_and_a_suffix(tmp_path, name):
    assert places(write(tmp_path, {f"e/{name}": ARTICLE})) == [("article", "e", "en", "a")]


@pytest.mark.parametrize("name", ["a b", "été", "v1.2", "{x}", 'it\'s "so"', "=SUM(1)", "<script>"])
def test_odd_names_stay_text(tmp_path, name):
    stored = unicodedata.normalize("NFD", name)
    write(tmp_path, {f"{stored}/en/{stored}.txt": ARTICLE})
    assert places(tmp_path) == [("article", name, "en", name)]


def test_junk_is_ignored_and_other_files_are_named(tmp_path, caplog):
    junk = [".directory", "e/.DS_Store", "__MACOSX/e/en/b.txt", "e/en/Thumbs.db", "e/en/._a.txt"]
    write(tmp_path, dict.fromkeys(["e/en/a.html", "e/en/a_files/frame.html", *junk], ARTICLE))
    assert len(places(tmp_path)) == 1
    assert not caplog.text
    others = ["e/en/b.png", "e/c.txt", "e/en/old/d.txt", "e/en/my/f.txt", "e/en/references/g.md"]
    assert len(places(write(tmp_path, dict.fromkeys(others, ARTICLE)))) == 1
    assert all(name in caplog.text for name in others)


def test_links_are_followed_but_not_in_circles(tmp_path):
    write(tmp_path, {"elsewhere/en/a.txt": ARTICLE, "events/.keep": ""})
    (tmp_path / "events/flood").symlink_to(tmp_path / "elsewhere")
    (tmp_path / "elsewhere/again").symlink_to(tmp_path / "events")
    assert places(tmp_path / "events") == [("article", "flood", "en", "a")]


def test_the_digest_follows_the_content_and_documents_travel_as_plain_data(tmp_path):
    write(tmp_path, {"e/en/a.txt": "One.", "e/en/b.txt": "One.", "e/en/c.txt": "Two."})
    a, b, c = list_documents([tmp_path], {})
    assert a.digest == b.digest != c.digest
    assert CatalogEntry(**json.loads(json.dumps(dataclasses.asdict(a)))) == a


@pytest.mark.parametrize(
    ("pattern", "expected"),
    [
        ("a[1].txt", "cp1250"),
        ("*.TXT", "cp1250"),
        ("cs/*", "cp1250"),
        ("s/*", "utf-8"),
        ("b.txt", "utf-8"),
    ],
)
def test_encodings_match_the_end_of_the_path(tmp_path, pattern, expected):
    write(tmp_path, {"e/cs/a[1].txt": "Řeka".encode("cp1250")})
    [document] = list_documents([tmp_path], {pattern: "cp1250"})
    assert document.encoding == expected


@pytest.mark.parametrize(
    ("files", "message"),
    [
        ({"e/englsh/a.txt": "x"}, "englsh/a.txt.*unknown language 'englsh'"),
        ({"e/en/a.txt": "x", "e/en/a.md": "y"}, "a.md and .*a.txt are both article a"),
        ({"e/en/a.txt": "x", "e/English/a.txt": "y"}, "are both article a of event e in en"),
        ({"a.txt": "x"}, "holds no articles.*<event>/<language>"),
        ({"e/en/references/a.txt": "x"}, "holds no articles"),
        ({"e/en/a.txt": "x" * (checks.TEXT_BYTES + 1)}, "a.txt: is over the limit of 2 MB"),
        ({f"e/en/{n}.txt": "x" for n in range(1001)}, "e has 1,001 articles in en"),
        ({"e/en/\udce9.txt": "x"}, "name that is not UTF-8"),
    ],
)
def test_mistakes_are_named(tmp_path, files, message):
    with pytest.raises(PolysumError, match=message):
        places(write(tmp_path, files))


def test_a_missing_path_and_an_unknown_encoding(tmp_path):
    with pytest.raises(PolysumError, match="nowhere: no such file"):
        places(tmp_path / "nowhere")
    for encoding in "cp125", "base64":
        with pytest.raises(PolysumError, match=f"Unknown encoding '{encoding}'"):
            list_documents([tmp_path], {"*.txt": encoding})


def test_outside_summaries_in_both_layouts(tmp_path, caplog):
    write(tmp_path, {"en/flood v1.2.txt": "x", "Greek/M003": "", "en/scores.csv": ""})
    found = list_summaries("theirs", tmp_path, {})
    assert [(d.kind, d.name, d.language, d.event) for d in found] == [
        ("summary", "theirs", "el", "M003"),
        ("summary", "theirs", "en", "flood v1.2"),
    ]
    assert "en/scores.csv" in caplog.text
    with pytest.raises(PolysumError, match="holds no summaries for theirs"):
        list_summaries("theirs", tmp_path / "en", {})
    with pytest.raises(PolysumError, match="nowhere: no such file"):
        list_summaries("theirs", tmp_path / "nowhere", {})


@pytest.mark.parametrize(
    ("module", "absent"),
    [
        ("datasets.catalog", {"pyarrow", "dateparser", "regex"}),
        ("ingest.archives", {"pyarrow", "dateparser", "regex"}),
        ("datasets.from_catalog", {"pandas", "nltk", "trafilatura"}),
        ("datasets.one_event", {"pyarrow", "pandas", "nltk", "trafilatura", "markdown_it"}),
    ],
)
def test_light_paths_stay_light(module, absent):
    code = f"import sys, polysum.{module}; print(*sys.modules)"
    loaded = subprocess.check_output([sys.executable, "-c", code], cwd=ROOT / "scripts", text=True)
    assert not absent & set(loaded.split())
