import io
import zipfile
from pathlib import Path

import docx
import pytest
from fpdf import FPDF

import polysum
from polysum.core.errors import PolysumError
from polysum.core.event_tables import load_events
from polysum.datasets.catalog import ListingOptions, list_documents
from polysum.datasets.from_catalog import write_events
from tests.readers import saving
from tests.readers.saving import BRIDGE, DAY, FERRY, OUTLET, STORIES, read, texts

WAYS = {
    "plain": str.encode,
    "windows": lambda text: text.replace("\n", "\r\n").encode("utf-8-sig"),
    "notepad": lambda text: text.replace("\n", "\r\n").encode("utf-16"),
    "old mac": lambda text: text.replace("\n", "\r").encode(),
}


def assert_both_stories(content, name):
    for suffix in Path(name).suffix, "":
        found = read(content, suffix)
        assert [(a.title, a.date, a.outlet, texts(a)) for a in found] == [
            (story.title, DAY, OUTLET, story.sentences) for story in STORIES
        ]
        if not name.startswith(("nexis", "factiva", "indexed", "inbox")):
            assert [article.url for article in found] == [story.url for story in STORIES]


@pytest.mark.parametrize("way", WAYS)
@pytest.mark.parametrize("name", saving.TEXT_FORMATS)
def test_a_text_format_gives_its_articles_however_it_was_saved(name, way):
    assert_both_stories(WAYS[way](saving.TEXT_FORMATS[name]()), name)


@pytest.mark.parametrize("name", saving.BINARY_FORMATS)
def test_a_binary_format_gives_its_articles(name):
    assert_both_stories(saving.BINARY_FORMATS[name](), name)


@pytest.mark.parametrize(
    "content",
    [saving.word(), saving.pdf(), saving.pdf((120, 297)), saving.pdf((90, 60))],
    ids=["word", "a4", "narrow", "small pages with a footer"],
)
def test_a_document_gives_the_sentences_of_its_plain_text(content):
    [article] = read(content)
    assert (article.title, article.date, texts(article)) == (BRIDGE.title, DAY, BRIDGE.sentences)


def test_a_pdf_makes_hyphenated_words_whole():
    lines = ["The council has closed the bridge after its engi-", "neers found cracks in a well-"]
    [article] = read(saving.pdf(lines=[*lines, "known pier."]))
    assert texts(article) == [
        "The council has closed the bridge after its engineers found cracks in a well-known pier."
    ]


def test_a_feed_is_read_in_the_charset_that_it_declares():
    text = saving.rss().replace("utf-8", "iso-8859-1").replace("Ferry returns", "Ferry’s back")
    assert read(text.encode("cp1252"))[1].title == "Ferry’s back"


def test_an_entry_with_no_text_is_its_headline():
    [article] = read("<rss><channel><item><title>Bridge falls</title></item></channel></rss>")
    assert texts(article) == ["Bridge falls"]


@pytest.mark.parametrize(
    ("description", "is_text"),
    [
        ('<a href="/{n}">Comments</a>', False),
        ("submitted by /u/reader{n} [link] [comments]", False),
        ("<p>Article URL: https://a.example/{n}</p><p>Points: {n}</p>", False),
        ("More to follow on our site.", False),
        ("Some {n} people died.", True),
    ],
)
def test_a_label_that_every_entry_has_is_not_its_text(description, is_text):
    titles = dict(enumerate(["Bridge falls", "Volcano erupts", "Airline fails"], 2))
    item = "<item><title>{}</title><description><![CDATA[{}]]></description></item>"
    items = "".join(item.format(title, description.format(n=n)) for n, title in titles.items())
    wanted = [[description.format(n=n) if is_text else title] for n, title in titles.items()]
    assert list(map(texts, read(f"<rss><channel>{items}</channel></rss>"))) == wanted


@pytest.mark.parametrize("header", [["Text", "Body"], ["Wording", "Body copy"]])
def test_unclear_columns_are_listed_and_can_be_named(header):
    table = saving.delimited(table=[header, ["One.", "Two."]])
    with pytest.raises(
        PolysumError, match=f"a.csv: .*'{header[0]}', '{header[1]}'.*--column text="
    ):
        read(table, ".csv")
    assert texts(read(table, ".csv", columns={"text": header[1].upper()})[0]) == ["Two."]


def test_a_named_column_that_the_table_lacks_is_warned_of(caplog):
    table = saving.delimited(table=[["Abstract", "Full story"], ["One.", "Two."]])
    assert texts(read(table, ".csv", columns={"text": "full_story"})[0]) == ["Two."]
    assert not caplog.text
    assert texts(read(table, ".csv", columns={"text": "Ful story"})[0]) == ["One."]
    assert "a.csv: has no column 'Ful story'" in caplog.text


@pytest.mark.parametrize(("other", "month"), [("25/03/2024", 3), ("03/25/2024", 5)])
def test_one_clear_date_gives_the_order_of_its_column(other, month):
    table = saving.delimited(table=[["date", "text"], ["05/03/2024", "One."], [other, "Two."]])
    assert read(table, ".csv")[0].date.month == month


def bomb():
    with zipfile.ZipFile(buffer := io.BytesIO(), "w", zipfile.ZIP_DEFLATED) as package:
        package.writestr("word/document.xml", b" " * 60_000_000)
    return buffer.getvalue()


LAUGHS = '<!DOCTYPE rss [<!ENTITY a "haha"><!ENTITY b "&a;&a;">]><rss><channel>&b;</channel></rss>'
BAD = {
    "scan.pdf": (lambda: saving.pdf(lines=[]), "no text layer"),
    "locked.pdf": (lambda: saving.pdf(password="secret"), "encrypted"),
    "half.pdf": (lambda: saving.pdf()[:500], "damaged"),
    "half.rss": (lambda: saving.rss().encode()[:-200], "truncated"),
    "half.json": (lambda: saving.json_feed().encode()[:-50], "truncated"),
    "half.warc": (lambda: saving.warc()[:-50], "truncated"),
    "half.warc.gz": (lambda: saving.warc(compress=True)[:-50], "damaged"),
    "half.xlsx": (lambda: saving.workbook()[:-50], "damaged"),
    "half.csv": (lambda: b'title,text\nA,"One', "truncated"),
    "unquoted.csv": (lambda: b"title,text\nA,One, two", "row 2 has more cells"),
    "bomb.docx": (bomb, "unpacks to 60 MB"),
    "laughs.xml": (LAUGHS.encode, "entities"),
    "sitemap.xml": (lambda: b"<urlset></urlset>", "not an RSS"),
    "package.json": (lambda: b'{"name": "a"}', "holds no article"),
    "sound.mp3": (lambda: b"ID3\x04", "unknown kind"),
}


@pytest.mark.parametrize("name", BAD)
def test_a_bad_file_is_an_error_by_name_and_a_warning_in_a_folder(tmp_path, caplog, name):
    make, cause = BAD[name]
    (tmp_path / name).write_bytes(make())
    with pytest.raises(PolysumError, match=f"{name}: .*{cause}"):
        polysum.summarize(tmp_path / name, "en")
    (tmp_path / "a.txt").write_text(FERRY.lines[0])
    assert str(polysum.summarize(tmp_path)) == FERRY.lines[0]
    assert name in caplog.text


def test_rtf_is_named_whatever_its_suffix():
    with pytest.raises(PolysumError, match="is RTF"):
        read(r"{\rtf1\ansi The bridge fell.}", ".txt")


def test_an_event_folder_takes_every_format_and_its_table_keeps_the_source(tmp_path, caplog):
    (folder := tmp_path / "events/e/en").mkdir(parents=True)
    (folder / "a.txt").write_text(saving.nexis_text(), encoding="utf-8")
    (folder / "a.pdf").write_bytes(saving.pdf())
    (folder / "b.csv").write_text(f"Copy,Outlet,URL\nIt fell.,{OUTLET},{FERRY.url}")
    (folder / "notes.json").write_text("{}")
    tables = tmp_path / "articles.parquet", tmp_path / "sentences.parquet"
    write_events(
        list_documents([tmp_path / "events"], {}, ListingOptions(columns={"text": "copy"})), *tables
    )
    articles = load_events(tables[:1], tables[1:])["e", "en"].articles
    assert {article.name: (article.outlet, article.url) for article in articles} == {
        "a/1": (OUTLET, ""),
        "a/2": (OUTLET, ""),
        "a.pdf": ("", ""),
        "b": (OUTLET, FERRY.url),
    }
    assert "notes.json" in caplog.text


def test_a_citation_has_the_outlet_and_the_address():
    last = polysum.summarize(saving.rss()).cited().splitlines()
    assert f"{FERRY.lines[0]} [1/2, {OUTLET}, 2024-03-05 23:30 UTC-05:00, {FERRY.url}]" in last


def test_the_language_is_that_of_most_articles_and_another_is_named(caplog):
    french = (
        "Le conseil a fermé le vieux pont lundi, après la découverte de fissures dans ses piles."
    )
    articles = {"a": french, "b": BRIDGE.lines[0], "c": FERRY.lines[0]}
    summary = polysum.summarize(articles)
    assert summary.language == "en" and {s.article for s in summary.sentences} == {"b", "c"}
    assert "article a: is in French, and this summary in English" in caplog.text
    assert polysum.summarize(french).language == "fr"


def test_a_table_is_known_below_notes_and_its_serial_dates_are_read():
    notes = [[f"# Note {number}"] for number in range(8)]
    [article] = read(saving.delimited(table=[*notes, ["date", "text"], ["45356.5", "One."]]))
    assert (article.date, article.time.hour, texts(article)) == (DAY, 12, ["One."])
    with pytest.raises(PolysumError, match="no column is known to hold the text"):
        read("title,date,url\nBridge,2024-03-05,https://courier.example\n")


def test_a_printed_page_loses_its_menu_its_note_marks_and_the_browsers_lines():
    document = FPDF()
    document.add_page()
    document.set_font("helvetica", size=11)
    document.write_html(
        "<p>3/9/24, 10:15 AM Kell Courier</p><p>Home News Sport</p><h1>Bridge Shut</h1>"
        "<p>It has stood since 1820<sup>3</sup> and never closed.</p>"
        "<p>https://courier.example/bridge 1/1</p>"
    )
    [article] = read(bytes(document.output()))
    assert (article.title, article.date) == ("Bridge Shut", None)
    assert texts(article) == ["It has stood since 1820 and never closed."]


def test_a_word_table_of_clippings_has_an_article_a_row():
    document = docx.Document()
    table = document.add_table(0, 2)
    for row in ("Headline", "Text"), ("A", "One."), ("B", "Two."):
        for cell, text in zip(table.add_row().cells, row, strict=True):
            cell.text = text
    document.save(saved := io.BytesIO())
    assert [(a.title, texts(a)) for a in read(saved.getvalue())] == [
        ("A", ["One."]),
        ("B", ["Two."]),
    ]


def test_a_blogs_footer_is_no_part_of_its_entry():
    footer = "&lt;p&gt;The post Ferry appeared first on Kell Courier.&lt;/p&gt;</description>"
    assert texts(read(saving.rss().replace("</description>", footer))[1]) == FERRY.sentences
