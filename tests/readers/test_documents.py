"""Word files, pages, archived pages and PDFs read as their authors saw them."""

import gzip
import io

import brotli
import docx
import pytest
from backports import zstd
from docx.enum.style import WD_STYLE_TYPE
from docx.oxml import parse_xml
from docx.oxml.ns import nsdecls
from warcio.statusandheaders import StatusAndHeaders
from warcio.warcwriter import WARCWriter

from polysum.core.errors import PolysumError
from polysum.readers.common.interface import SavedFile
from polysum.readers.common.pdf_lines import read_pages
from tests.readers.saving import BRIDGE, page, read, texts

SHUT = "Six roads are shut."


def run(text, properties=""):
    return f'<w:r><w:rPr>{properties}</w:rPr><w:t xml:space="preserve">{text}</w:t></w:r>'


def field(code, result):
    begin, separate, end = (
        f'<w:r><w:fldChar w:fldCharType="{own}"/></w:r>' for own in ("begin", "separate", "end")
    )
    return f"{begin}<w:r><w:instrText>IF </w:instrText></w:r>{code}{separate}{result}{end}"


def word(*paragraphs):
    document = docx.Document()
    note = document.styles.add_style("Note", WD_STYLE_TYPE.CHARACTER)
    note.font.hidden = True
    document.styles.add_style("Aside", WD_STYLE_TYPE.CHARACTER).base_style = note
    document.styles.add_style("Draft", WD_STYLE_TYPE.PARAGRAPH).font.double_strike = True
    for at, inner in enumerate(paragraphs):
        document.element.body.insert(at, parse_xml(f"<w:p {nsdecls('w')}>{inner}</w:p>"))
    document.save(buffer := io.BytesIO())
    return buffer.getvalue()


@pytest.mark.parametrize(
    "middle",
    [
        run("are ") + run("not ", "<w:dstrike/>"),
        run("are ") + run("not ", '<w:vanish w:val="1"/>'),
        run("are ") + run("not ", '<w:rStyle w:val="Aside"/>'),
        run("are ", '<w:rStyle w:val="Aside"/><w:vanish w:val="0"/>'),
        f'<w:fldSimple w:instr="REF verb">{run("are ")}</w:fldSimple>',
        f'<w:dir w:val="ltr">{run("are ")}</w:dir>',
        field(field("", run("7")), run("are ")),
        '<w:r><w:fldChar w:fldCharType="begin"><w:ffData><w:ddList><w:result w:val="1"/>'
        '<w:listEntry w:val="were"/><w:listEntry w:val="are"/></w:ddList></w:ffData></w:fldChar>'
        '</w:r><w:r><w:fldChar w:fldCharType="end"/></w:r>' + run(" "),
        f"<w:r><w:ruby><w:rt>{run('ah')}</w:rt>"
        f"<w:rubyBase>{run('are ')}</w:rubyBase></w:ruby></w:r>",
    ],
)
def test_a_word_file_gives_the_text_that_is_shown(middle):
    draft = '<w:pPr><w:pStyle w:val="Draft"/></w:pPr>' + run("Nine people died.")
    [article] = read(word(run("Six roads ") + middle + run("shut."), draft), ".docx")
    assert texts(article) == [SHUT]


@pytest.mark.parametrize(("cap", "rest"), [("K", "eine Tiere starben."), ("A", " road is shut.")])
def test_a_drop_cap_in_word_joins_its_paragraph(cap, rest):
    frame = '<w:pPr><w:framePr w:dropCap="margin"/></w:pPr>'
    [article] = read(word(frame + run(cap), "<w:pPr/>" + run(rest)), ".docx")
    assert texts(article) == [cap + rest]


@pytest.mark.parametrize(
    "opening",
    [
        '<p><span aria-hidden="true">S</span><span class="sr-only">S</span>ix',
        '<p><span class="u-srt">S</span><span aria-hidden="true">S</span>ix',
        '<p><span aria-hidden="true"><b>S</b>ix</span><span class="sr-only">Six</span>',
        '<p><span aria-hidden="true">S</span><span aria-hidden="true">ix</span>'
        '<span class="sr-only">Six</span>',
        '<p><span role="text"><span aria-hidden="true">S</span></span>ix',
        '<p><img src="s.png" alt="S">ix',
        '<p><span class="sr-only">S</span><svg aria-hidden="true"><path/></svg>ix',
        '<p><span aria-hidden="true">S</span>\n<span class="show-for-sr">S</span>ix',
        '<div class="drop-cap">S</div><p>ix',
    ],
)
def test_a_drop_cap_on_a_page_is_read_once(opening):
    [article] = read(page(f"{opening} roads are shut.</p>{BRIDGE.html}"), ".html")
    assert texts(article) == [SHUT, *BRIDGE.sentences]


def archived(coding, payload):
    fields = [("Content-Type", "text/html"), ("Content-Encoding", coding)]
    headers = StatusAndHeaders("200 OK", fields, protocol="HTTP/1.1")
    writer = WARCWriter(buffer := io.BytesIO(), gzip=False)
    body = io.BytesIO(payload)
    writer.write_record(
        writer.create_warc_record(BRIDGE.url, "response", body, http_headers=headers)
    )
    return buffer.getvalue()


PACKERS = {"br": brotli.compress, "zstd": zstd.compress, "gzip": gzip.compress}


@pytest.mark.parametrize("coding", PACKERS)
def test_an_archived_page_is_unpacked_whole_and_within_the_limit(coding, caplog):
    html, pack = page(BRIDGE.html).encode(), PACKERS[coding]
    for payload in pack(html), html:
        assert texts(read(archived(coding, payload), ".warc")[0]) == BRIDGE.sentences
    for payload, cause in (pack(html)[:-30], "damaged"), (pack(html + b" " * 21_000_000), "limit"):
        caplog.clear()
        with pytest.raises(PolysumError, match="holds no article"):
            read(archived(coding, payload), ".warc")
        assert cause in caplog.text


def glyphs_pdf(glyphs, as_chrome=False):
    """One line of right-to-left glyphs, each mapped to the letters that it stands for."""
    codes = {glyph: 32 if glyph == " " else 65 + at for at, glyph in enumerate(glyphs)}
    pairs = "".join(
        f"<{code:x}> <{own.encode('utf-16-be').hex()}>\n" for own, code in codes.items()
    )
    letters = f"begincmap {len(codes)} beginbfchar\n{pairs}endbfchar endcmap"
    drawn = f"BT /F 12 Tf 50 50 Td <{bytes(codes[own] for own in reversed(glyphs)).hex()}> Tj ET"
    if as_chrome:
        spans = (
            f"/Span<</ActualText<FEFF{ord(own):04X}>>> BDC <{codes[own]:x}> Tj EMC"
            for own in reversed(glyphs)
        )
        drawn = f"BT /ReversedChars BMC /F 12 Tf 50 50 Td {' '.join(spans)} EMC ET"
    objects = [
        "<</Type/Catalog/Pages 2 0 R>>",
        "<</Type/Pages/Kids[3 0 R]/Count 1>>",
        "<</Type/Page/Parent 2 0 R/MediaBox[0 0 300 99]/Contents 5 0 R"
        "/Resources<</Font<</F 4 0 R>>>>>>",
        "<</Type/Font/Subtype/Type1/BaseFont/Helvetica/ToUnicode 6 0 R>>",
        *(f"<</Length {len(own)}>>stream\n{own}\nendstream" for own in (drawn, letters)),
    ]
    body = "".join(f"{at} 0 obj\n{own}\nendobj\n" for at, own in enumerate(objects, 1))
    return f"%PDF-1.4\n{body}trailer<</Root 1 0 R>>\n%%EOF".encode()


@pytest.mark.parametrize(
    ("glyphs", "words"),
    [
        (["لا", " ", "ا", "لأ", "م", " ", "ا", "لم", "ا", "ء"], {"لا", "الأم", "الماء"}),
        (["\ufefb", " ", "ا", "\ufef7", "م"], {"لا", "الأم"}),
    ],
)
def test_an_arabic_ligature_keeps_the_order_of_its_letters(glyphs, words):
    [[line]] = read_pages(SavedFile(glyphs_pdf(glyphs), "a.pdf"))
    assert set(line.text.split()) == words


@pytest.mark.parametrize(
    ("content", "suffix"),
    [("{}", ".txt"), (page("<p>{}</p>"), ".html"), ('{{"text": "{}"}}', ".jsonl")],
)
def test_windows_marks_that_became_controls_are_mended(content, suffix):
    [article] = read(content.format("The \x93c\x9cur\x94 isn\x92t\x85 worth \x805."), suffix)
    assert texts(article) == ["The “cœur” isn’t… worth €5."]


RUSSIAN = "Мост через реку закрыли до весны."


@pytest.mark.parametrize(
    ("content", "suffix"),
    [
        (RUSSIAN.encode("utf-16"), ".txt"),
        (RUSSIAN.encode("utf-8-sig"), ".txt"),
        *(
            (template.format(own, RUSSIAN).encode(real), suffix)
            for own, real in [("koi8-r", "koi8-r"), ("utf-8", "utf-8"), ("utf-8", "cp1251")]
            for template, suffix in [
                ('<html><meta charset="{}"><body><article><p>{}</p></article></html>', ".html"),
                (
                    '<?xml version="1.0" encoding="{}"?><rss><item><title>{}</title></item></rss>',
                    "",
                ),
            ]
        ),
    ],
)
def test_the_users_encoding_counts_only_where_the_file_states_no_true_one(content, suffix):
    assert texts(read(content, suffix, "ru", encoding="cp1251")[0]) == [RUSSIAN]


def test_an_archived_page_may_be_packed_twice():
    payload = brotli.compress(gzip.compress(page(BRIDGE.html).encode()))
    assert texts(read(archived("gzip, br", payload), ".warc")[0]) == BRIDGE.sentences


def test_a_stray_byte_costs_no_page(caplog):
    content = page(f"{BRIDGE.html}<!-- # -->", '<meta charset="utf-8">').encode()
    assert texts(read(content.replace(b"# -->", b"\xe9 -->"), ".html")[0]) == BRIDGE.sentences
    assert "a.html: has bytes that are not utf-8 text (1)" in caplog.text


def test_a_page_in_another_charset_than_it_declares_is_refused():
    content = page(f"<p>{RUSSIAN}</p>", '<meta charset="utf-8">').encode("cp1251")
    with pytest.raises(PolysumError, match=r"a\.html: is not utf-8 text.*--encoding"):
        read(content, ".html")


@pytest.mark.parametrize(
    "text", ["Six roads are <del>not </del>shut.", "<p>Six <s>new</s> roads are shut.</p>"]
)
def test_markdown_loses_what_its_html_strikes_out(text):
    assert texts(read(text, ".md")[0]) == [SHUT]


@pytest.mark.parametrize("words", ["لا توجد", "אין נפגעים"])
def test_a_browsers_pdf_keeps_the_order_of_a_words_letters(words):
    [[line]] = read_pages(SavedFile(glyphs_pdf(words, as_chrome=True), "a.pdf"))
    assert set(line.text.split()) == set(words.split())
