import io
import os
import shutil
import sys
from types import SimpleNamespace

import pytest

from polysum import PolysumError
from polysum.ingest.pile import read_pile
from polysum.ingest.walker import ReadOptions
from tests.briefing.piles import BEES, CHESS, DAY_ONE, save
from tests.places import DEMO


def read(*sources):
    return read_pile(sources, ReadOptions())


def names(pile):
    return [each.name for each in pile.articles]


def test_folders_and_archives_are_read_through_and_names_made_unique(tmp_path):
    for name in "a/x.txt", "a/deep/x.txt", "a/x~2.txt", "b/x.txt", "b/.hidden.txt":
        (path := tmp_path / name).parent.mkdir(parents=True, exist_ok=True)
        path.write_text(CHESS)
    shutil.make_archive(tmp_path / "a/packed", "gztar", tmp_path / "b")
    (tmp_path / "a/loop").symlink_to(tmp_path / "a")
    pile = read(tmp_path / "a", tmp_path / "a/x.txt")
    assert (sorted(names(pile)), pile.skipped) == (["x", "x~2", "x~3", "x~4"], [])
    assert all(s.article == c.name for c in pile.articles for s in c.sentences)


def test_each_bad_file_is_listed_and_costs_only_itself(tmp_path):
    save(tmp_path / "good.jsonl", DAY_ONE)
    expected = {
        "broken.pdf": (b"%PDF-1.4 no", "damaged"),
        "cut.zip": (b"PK\x03\x04", "damaged"),
        "empty.txt": (b"", "is empty"),
        "feeds.opml": (b"<opml><body><outline xmlUrl='x'/></body></opml>", "name its file"),
        "latin.txt": ("Un café très serré.".encode("latin-1"), "--encoding"),
        "photo.png": (b"\x89PNG\r\n", "picture"),
    }
    for name, (content, _) in expected.items():
        (tmp_path / name).write_bytes(content)
    os.mkfifo(tmp_path / "pipe")
    pile = read(tmp_path, tmp_path / "absent")
    reasons = {each.source.removeprefix(f"{tmp_path.name}/"): each.reason for each in pile.skipped}
    assert len(pile.articles) == 6 and reasons.keys() == {*expected, "pipe", "absent"}
    assert all(cause in reasons[name] for name, (_, cause) in expected.items())


def test_a_bad_member_is_named_by_its_archive(tmp_path):
    (tmp_path / "in").mkdir()
    (tmp_path / "in/a.txt").write_text(CHESS)
    (tmp_path / "in/b.pdf").write_text("no")
    archive = shutil.make_archive(tmp_path / "out", "zip", tmp_path / "in")
    assert [each.source for each in read(archive).skipped] == ["out.zip: b.pdf"]


def test_a_line_needs_only_text_and_a_bad_one_costs_only_itself(tmp_path):
    lines = [
        {"text": CHESS},
        {"title": "x"},
        {"text": BEES, "article": 7, "language": "German"},
        {"text": BEES, "kind": "reference"},
    ]
    (path := save(tmp_path / "p.jsonl", lines)).write_text(path.read_text() + "{broken\n")
    pile = read(path)
    assert [(c.name, c.language) for c in pile.articles] == [("p/1", "en"), ("7", "de")]
    assert [each.source.removeprefix("p.jsonl, ") for each in pile.skipped] == [
        "line 2",
        "line 5",
        "references",
    ]


@pytest.mark.parametrize(("content", "count"), [(CHESS, 1), ('{"text": "Rain fell."}\n' * 3, 3)])
def test_standard_input(monkeypatch, content, count):
    monkeypatch.setattr(sys, "stdin", SimpleNamespace(buffer=io.BytesIO(content.encode())))
    assert len(read("-").articles) == count


def test_a_file_may_hold_more_articles_than_an_event(tmp_path):
    (path := tmp_path / "rows.csv").write_text("title,text\n" + "Rain,It rained all day.\n" * 1001)
    assert len(read(path).articles) == 1001


def test_a_short_entry_takes_the_language_of_its_file(tmp_path):
    french = "Les vendanges ont commencé lundi dans la vallée, avec trois semaines d'avance."
    save(tmp_path / "a.jsonl", DAY_ONE)
    save(tmp_path / "b.jsonl", [{"text": french}, {"text": "OM : 2-0."}])
    assert [each.language for each in read(tmp_path).articles[-2:]] == ["fr", "fr"]


def test_references_are_never_articles():
    pile = read(DEMO / "events/rail-strike/en")
    assert len(pile.articles) == 4 and "reference" in pile.skipped[0].reason


def test_a_pile_without_an_article_says_why(tmp_path):
    (tmp_path / "a.txt").write_text("")
    with pytest.raises(PolysumError, match=r"no article.*\n.*a\.txt: is empty"):
        read(tmp_path)
