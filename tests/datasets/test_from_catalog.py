import textwrap
import unicodedata

import pytest
from hypothesis import given
from hypothesis import strategies as st

from polysum.core import event_tables, tables
from polysum.core.errors import PolysumError
from polysum.datasets.catalog import list_documents, warn_of_gaps
from polysum.datasets.from_catalog import read_events, write_events, write_references
from tests.datasets.making import ARTICLE, BODY, SENTENCES, events_in, line, texts, write

SAVED_AGAIN = {
    "bom": "\ufeff" + ARTICLE,
    "crlf": ARTICLE.replace("\n", "\r\n"),
    "cr": ARTICLE.replace("\n", "\r"),
    "decomposed": unicodedata.normalize("NFD", ARTICLE),
    "trailing spaces": ARTICLE.replace("\n", " \t\n"),
    "more blank lines": "\n\n" + ARTICLE.replace("\n", "\n\n"),
    "no blank lines": ARTICLE.replace("\n\n", "\n"),
    "wrapped": "\n".join(textwrap.fill(row, 80) for row in ARTICLE.split("\n")),
    "rules": "-----\n" + ARTICLE.replace("\n\n", "\n-----\n"),
    "next line": ARTICLE.replace("the old", "the\x85old"),
    "line separator": ARTICLE.replace("the old", "the\u2028old"),
}


def dated(date):
    return f"Title\n{date}\nText."


def order(event):
    return [(article.name, str(article.date)) for article in event.articles]


@pytest.mark.parametrize("variant", SAVED_AGAIN)
def test_a_file_saved_again_reads_the_same(tmp_path, variant):
    clean = events_in(tmp_path, {"e/en/a.txt": ARTICLE})
    assert texts(clean["e", "en"]) == SENTENCES
    assert events_in(tmp_path, {"e/en/a.txt": SAVED_AGAIN[variant]}) == clean


@pytest.mark.parametrize("encoding", ["cp1250", "utf-16-le"])
def test_other_encodings_are_read_only_when_named(tmp_path, encoding):
    write(tmp_path, {"e/cs/a.txt": "Řeka stoupla.".encode(encoding), "e/en/a.txt": ARTICLE})
    czech, english = list_documents([tmp_path], {})
    assert texts(read_events([english])["e", "en"]) == SENTENCES
    with pytest.raises(PolysumError, match=r"cs/a\.txt.*`encodings`"):
        read_events([czech])
    assert texts(events_in(tmp_path, {}, {"cs/a.txt": encoding})["e", "cs"]) == ["Řeka stoupla."]


def test_date_order_with_dates_from_translations(tmp_path, caplog):
    files = {
        "e/en/a.txt": dated("2024-03-09"),
        "e/en/b.txt": dated("2024-03-05"),
        "e/fr/a.txt": "Titre\nTexte.",
        "e/fr/b.txt": dated("mardi cinq mars 2024"),
    }
    events = events_in(tmp_path, files)
    expected = [("b", "2024-03-05"), ("a", "2024-03-09")]
    assert order(events["e", "en"]) == order(events["e", "fr"]) == expected
    assert not caplog.text


def test_an_undated_article_keeps_its_place_in_file_order(tmp_path):
    files = {"1.txt": dated("2024-03-09"), "2.txt": "Text.", "10.txt": dated("2024-03-05")}
    events = events_in(tmp_path, {f"e/en/{name}": text for name, text in files.items()})
    assert order(events["e", "en"]) == [("10", "2024-03-05"), ("2", "None"), ("1", "2024-03-09")]


@pytest.mark.parametrize("empty", ["", " \n-----\n", "Title\nMarch 5, 2024\n"])
def test_an_empty_article_is_named_and_left_out(tmp_path, caplog, empty):
    events = events_in(tmp_path, {"e/en/a.txt": empty, "e/en/b.txt": "Text.", "f/en/c.txt": empty})
    assert {key: order(event) for key, event in events.items()} == {("e", "en"): [("b", "None")]}
    assert "a.txt: is empty" in caplog.text
    assert "c.txt: is empty" in caplog.text


def test_gaps_in_a_translation_are_named(tmp_path, caplog):
    names = ["e/en/a", "e/en/b", "e/en/c", "e/fr/a", "e/fr/b", "storm/en/a"]
    warn_of_gaps(list_documents([write(tmp_path, {f"{n}.txt": "Text." for n in names})], {}))
    assert caplog.messages == [
        "Events with no articles in fr: storm",
        "Event e, c: missing in fr",
    ]


def test_languages_with_articles_of_their_own_have_no_gaps(tmp_path, caplog):
    names = ["e/en/post", "e/en/times", "e/fr/matin"]
    warn_of_gaps(list_documents([write(tmp_path, {f"{n}.txt": "Text." for n in names})], {}))
    assert not caplog.text


def test_tables_read_back_as_the_events(tmp_path):
    files = {"e/en/a.txt": ARTICLE, "e/en/b.txt": dated("2020-01-01"), "e/en/references/r.txt": "R"}
    documents = list_documents([write(tmp_path / "events", files)], {})
    articles, sentences = tmp_path / "a.parquet", tmp_path / "s.parquet"
    write_events(documents, articles, sentences)
    assert event_tables.load_events([articles], [sentences]) == read_events(documents)
    bodies = [row["body"] for row in tables.read_rows([articles], tables.ARTICLES)]
    assert bodies == ["Text.", BODY.strip()]


def test_references_keep_their_spaces_and_their_order(tmp_path):
    files = {
        "a.txt": ARTICLE,
        "references/10.txt": "...",
        "references/2.txt": "\ufeff A  b\r\nc \r",
    }
    write(tmp_path / "events/e/en", files)
    table = tmp_path / "r.parquet"
    write_references(reversed(list_documents([tmp_path / "events"], {})), table)
    assert event_tables.load_references([table]) == {("e", "en"): (" A  b\nc \n", "...")}


def test_an_empty_reference_is_an_error(tmp_path):
    documents = list_documents(
        [write(tmp_path, {"e/en/a.txt": "A.", "e/en/references/r.txt": " \n"})], {}
    )
    with pytest.raises(PolysumError, match=r"r\.txt: this reference is empty"):
        write_references(documents, tmp_path / "r.parquet")
    assert not (tmp_path / "r.parquet").exists()


PIECES = [*"\n\n .,:-#<>", "---\n", "title: ", "<p>", "March", "Tuesday", "5", "2024", "२००६", "年"]
TEXTS = st.lists(st.sampled_from(PIECES) | st.text(max_size=8), max_size=40).map("".join)
NAMES = ["e/en/a.txt", "e/hi/a.md", "e/zh/a.html", "M0000.arabic", "e.jsonl"]


@pytest.mark.parametrize("name", NAMES)
@given(content=TEXTS | st.binary(), date=TEXTS)
def test_readers_give_clean_sentences_or_our_own_error(tmp_path_factory, name, content, date):
    if name.endswith(".jsonl") and isinstance(content, str):
        content = line(text=content, date=date)
    try:
        events = events_in(tmp_path_factory.mktemp("any"), {name: content})
    except PolysumError:
        return
    for text in (text for event in events.values() for text in texts(event)):
        assert text == unicodedata.normalize("NFC", " ".join(text.split())) != ""


FRENCH = (
    "La mairie a fermé le vieux pont lundi, car la rivière est montée de trois mètres dans la "
    "nuit. Les ingénieurs vont examiner les piles dès que les eaux auront baissé."
)


def test_an_article_in_another_language_is_named(tmp_path, caplog):
    files = {"e/en/a.txt": ARTICLE, "e/fr/a.txt": FRENCH}
    events_in(tmp_path, files | {"e/en/scores.txt": "Lyon 2, Le Havre 1. " * 5})
    assert not caplog.text
    events_in(tmp_path, {"e/en/b.txt": FRENCH})
    assert caplog.messages == [
        f"{tmp_path}/e/en/b.txt: is given as English, but reads more like French."
    ]


def test_a_control_character_ends_no_line_and_no_sentence(tmp_path):
    text = "Title\n\nThe \x93old\x94 bridge \x96 of stone \x96 closed. It held."
    assert len(events_in(tmp_path, {"e/en/a.txt": text})["e", "en"].sentences) == 2


def test_one_date_settles_the_order_for_a_file_of_events(tmp_path):
    line = (
        '{{"event": "{}", "language": "en", "article": "a", "date": "{}", "text": "It rained."}}\n'
    )
    write(tmp_path, {"a.jsonl": line.format("e", "04/03/2024") + line.format("f", "03/25/2024")})
    events = read_events(list_documents([tmp_path / "a.jsonl"], {}))
    assert str(events["e", "en"].articles[0].date) == "2024-04-03"
