import json

import pytest

import polysum
from polysum.core.event_tables import load_events
from polysum.datasets.catalog import list_documents
from polysum.datasets.from_catalog import write_events

BODY = "The council closed the old bridge on Tuesday after the river rose above its arches."


def moment(source):
    return source.date.isoformat(), source.time and source.time.isoformat()


@pytest.mark.parametrize(
    ("language", "line", "time"),
    [
        ("en", "March 5, 2024", None),
        ("en", "March 5, 2024 9:40 PM", "21:40:00"),
        ("en", "March 5, 2024 12:10 a.m.", "00:10:00"),
        ("en", "5 March 2024 21:40 GMT", "21:40:00+00:00"),
        ("en", "2024-03-05T23:40:00-05:00", "23:40:00-05:00"),
        ("fr", "Publié le 5 mars 2024 à 21h40", "21:40:00"),
        ("de", "05.03.2024, 21:40 Uhr", "21:40:00"),
        ("en", "Tue 5 Mar 2024 21.40 GMT", "21:40:00+00:00"),
        ("fi", "5.3.2024 klo 6.20", "06:20:00"),
        ("zh", "2024.03.05", None),
        ("zh", "2024年3月5日 21:40", "21:40:00"),
    ],
)
def test_a_date_line_keeps_its_time_and_zone(language, line, time):
    [sentence] = polysum.summarize(f"Bridge closed\n{line}\n\n{BODY}", language).sentences
    assert moment(sentence) == ("2024-03-05", time)


def test_a_page_keeps_its_time_of_publication(tmp_path):
    meta = '<meta property="article:published_time" content="2024-03-05T21:40:00+01:00">'
    page = f"<html><head>{meta}</head><body><article><p>{BODY}</p></article></body></html>"
    (tmp_path / "a.html").write_text(page)
    [sentence] = polysum.summarize(tmp_path, "en").sentences
    assert moment(sentence) == ("2024-03-05", "21:40:00+01:00")


def test_the_tables_keep_times_and_articles_are_ordered_across_zones(tmp_path):
    dates = {"a": "2024-03-05T20:00:00-05:00", "b": "2024-03-06T08:00:00+09:00", "c": 1709632800}
    rows = (
        {"event": "e", "language": "en", "article": name, "text": BODY, "date": date}
        for name, date in dates.items()
    )
    (tmp_path / "e.jsonl").write_text("\n".join(map(json.dumps, rows)))
    tables = tmp_path / "articles.parquet", tmp_path / "sentences.parquet"
    write_events(list_documents([tmp_path / "e.jsonl"], {}), *tables)
    articles = load_events(tables[:1], tables[1:])["e", "en"].articles
    assert [(article.name, *moment(article)) for article in articles] == [
        ("c", "2024-03-05", "10:00:00+00:00"),
        ("b", "2024-03-06", "08:00:00+09:00"),
        ("a", "2024-03-05", "20:00:00-05:00"),
    ]
