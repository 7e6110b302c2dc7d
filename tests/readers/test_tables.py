import datetime
import io
import json
import zipfile

import docx
import openpyxl
import pytest

from polysum.core.errors import PolysumError
from tests.readers.saving import BRIDGE, DAY, FERRY, OUTLET, delimited, read, texts

ONE, TWO = BRIDGE.sentences[0], FERRY.sentences[0]
MERGED = [["Date", "Outlet", "Text"], [str(DAY), OUTLET, ONE], ["", "Post", TWO]]


def saved(document):
    document.save(buffer := io.BytesIO())
    return buffer.getvalue()


def merged_xlsx():
    book = openpyxl.Workbook()
    for row in [[], *MERGED]:
        book.active.append([None, *row])
    book.active.merge_cells("B3:B4")
    hidden = book.create_sheet("Old")
    hidden.append(["Text"])
    hidden.append(["Nine people died."])
    hidden.sheet_state = "hidden"
    return saved(book)


def merged_docx():
    document = docx.Document()
    table = document.add_table(3, 3)
    table.cell(1, 0).merge(table.cell(2, 0))
    for row, values in enumerate(MERGED):
        for column, value in enumerate(values):
            if value:
                table.cell(row, column).text = value
    return saved(document)


def merged_ods():
    def cell(value):
        span = ' table:number-rows-spanned="2"' * (value == str(DAY))
        own = f'<table:table-cell office:value-type="string"{span}><text:p>{value}</text:p>'
        return f"{own}</table:table-cell>" if value else "<table:covered-table-cell/>"

    rows = "".join(
        f"<table:table-row>{''.join(map(cell, row))}</table:table-row>" for row in MERGED
    )
    spaces = " ".join(
        f'xmlns:{own}="urn:oasis:names:tc:opendocument:xmlns:{own}:1.0"'
        for own in ("office", "table", "text")
    )
    sheet = f'<table:table table:name="A">{rows}</table:table>'
    with zipfile.ZipFile(buffer := io.BytesIO(), "w") as package:
        package.writestr("mimetype", "application/vnd.oasis.opendocument.spreadsheet")
        package.writestr("META-INF/manifest.xml", "<manifest/>")
        package.writestr("content.xml", f"<office:body {spaces}>{sheet}</office:body>")
    return buffer.getvalue()


@pytest.mark.parametrize("make", [merged_xlsx, merged_docx, merged_ods])
def test_a_merged_cell_counts_for_each_row_and_a_hidden_sheet_for_none(make):
    found = [(own.date, own.outlet, texts(own)) for own in read(make())]
    assert found == [(DAY, OUTLET, [ONE]), (DAY, "Post", [TWO])]


@pytest.mark.parametrize(
    "table",
    [
        [["", "Meldung"], [0, ONE], [1, TWO]],
        [["Presse"], ["Nr", "Wer", "Was"], [1, "Ann Marsh", ONE], [2, "Bo Reed", TWO]],
        [["", "title", "raw"], [0, f"{ONE[:50]}?", ONE], [1, f"{TWO[:50]}?", TWO]],
    ],
)
def test_the_one_column_of_prose_is_the_text_under_any_name(table):
    assert [texts(own) for own in read(delimited(";", table), ".csv")] == [[ONE], [TWO]]


@pytest.mark.parametrize("table", [[["", "a", "b"], [0, ONE, TWO]], [[1, ONE], [2, TWO]]])
def test_two_columns_of_prose_or_no_header_are_an_error(table):
    with pytest.raises(PolysumError, match="--column text=NAME"):
        read(delimited(",", table), ".csv")


def test_a_json_array_is_read_by_the_usual_names(caplog):
    items = [
        {"source": {"name": OUTLET}, "summary": "Soon.", "publishedAt": str(DAY), "content": ONE},
        {"content": f"<p>{TWO}</p>", "publishedAt": None},
        {"content": "A secret reference.", "kind": "reference"},
        7,
    ]
    found = [(own.date, own.outlet, texts(own)) for own in read(json.dumps(items))]
    assert found == [(DAY, OUTLET, [ONE]), (None, "", [TWO])]
    assert "item 4: is not a JSON object" in caplog.text
    with pytest.raises(PolysumError, match=r"a\.json: is truncated"):
        read(json.dumps(items)[:-20], ".json")


def test_a_json_array_of_events_keeps_its_summaries_out():
    [article] = read(json.dumps([{"document": ONE, "summary": TWO}]), ".json")
    assert texts(article) == [ONE]


@pytest.mark.parametrize(
    ("dates", "first"),
    [
        (["04/03/2024", "25/03/2024"], datetime.date(2024, 3, 4)),
        (["04/03/24", "03/25/24"], datetime.date(2024, 4, 3)),
        (["04/03/24", "25/03/24"], datetime.date(2024, 3, 4)),
        (["04/03/2024", "25/03/2024", "03/25/2024"], None),
    ],
)
def test_one_date_settles_the_order_for_its_file(dates, first):
    items = [{"date": date, "text": ONE} for date in dates]
    table = delimited(",", [["date", "text"], *(own.values() for own in items)])
    for content in "\n".join(map(json.dumps, items)), json.dumps(items), table:
        assert read(content)[0].date == first


def test_a_column_of_prose_needs_no_full_stops_in_thai():
    news = "เรือข้ามฟากที่มีผู้โดยสารแปดสิบคนเกยตื้นเมื่อวันจันทร์"
    assert texts(read(f"n,ข่าว\n1,{news}\n", ".csv", "th")[0]) == [news]
