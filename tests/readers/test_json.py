"""JSON as news services give it. The answers are model-written, in those services' layouts."""

import json

import pytest

from polysum.core.errors import PolysumError
from polysum.ingest.files import is_briefing
from tests.readers.saving import DAY, FERRY, OUTLET, read, texts

NEWS, WHEN = FERRY.lines[0], f"{DAY}T09:30:00Z"
ITEM = {"source": {"name": OUTLET}, "title": FERRY.title, "publishedAt": WHEN, "description": NEWS}
OTHER = {"title": "Zoo", "description": "The zoo has otters."}
GUARDIAN = {"webTitle": FERRY.title, "webPublicationDate": WHEN, "fields": {"bodyText": NEWS}}


@pytest.mark.parametrize("indent", [None, 1])
@pytest.mark.parametrize(
    "answer",
    [
        {"status": "ok", "totalResults": 1, "articles": [ITEM | {"content": None}]},
        {"results": [ITEM | {"content": "ONLY IN PAID PLANS"}], "nextPage": None},
        {"articles": [ITEM | {"description": "", "content": f"{NEWS} [+211 chars]"}]},
        {"response": {"status": "ok", "results": [GUARDIAN]}},
        {"docs": [{"headline": {"main": FERRY.title}, "abstract": NEWS, "pub_date": WHEN}]},
        {"hits": {"hits": [{"_id": "7", "_source": ITEM}]}},
        {"title": "Post", "description": "All the news.", "items": [ITEM]},
        {"meldungen": [ITEM], "links": [{"rel": "next", "url": FERRY.url}], "errors": [OTHER]},
        {"data": [ITEM | {"image": OTHER}], "summaries": [{"text": "A reference."}]},
        {"title": FERRY.title, "date": WHEN, "text": NEWS, "related": [OTHER]},
    ],
)
def test_the_evident_articles_of_an_object_are_read(answer, indent):
    [article] = read(json.dumps(answer, indent=indent))
    assert (article.title, article.date, texts(article)) == (FERRY.title, DAY, [NEWS])


def test_of_two_like_lists_the_user_names_one():
    content = json.dumps({"news": {"world": [ITEM], "local": [OTHER]}})
    with pytest.raises(PolysumError, match=r"news\.world, news\.local.*--column documents=NAME"):
        read(content, ".json")
    [article] = read(content, ".json", columns={"documents": "news.local"})
    assert article.title == "Zoo"


def test_a_list_that_is_passed_over_is_named(caplog):
    [article] = read(json.dumps({"sponsored": [OTHER], "articles": [ITEM]}))
    assert article.outlet == OUTLET and "read the list articles, and not sponsored" in caplog.text


def test_a_headline_and_a_link_will_do():
    item = {"url": FERRY.url, "title": NEWS, "seendate": "20240305T093000Z"}
    [article] = read(json.dumps({"articles": [item]}))
    assert (texts(article), article.date, article.time.hour) == ([NEWS], DAY, 9)


@pytest.mark.parametrize(
    "value",
    [
        {"status": "ok", "articles": []},
        {"name": "app", "title": "App", "description": NEWS},
        {"text": NEWS, "sentences": [{"text": NEWS, "date": WHEN}]},
        {"references": [{"text": NEWS, "title": "Ann"}]},
        [NEWS],
    ],
)
def test_other_json_holds_no_article(value):
    with pytest.raises(PolysumError, match=r"a\.json: is JSON, but holds no article"):
        read(json.dumps(value), ".json")


def test_one_event_of_a_data_set_keeps_its_summary_out():
    [article] = read(json.dumps({"id": "ferry", "articles": [{"text": NEWS}], "summary": "Back."}))
    assert (article.name, texts(article)) == ("ferry/1", [NEWS])


def test_a_services_stories_are_no_briefing():
    assert not is_briefing(json.dumps({"stories": [{"id": "7"} | ITEM]}, indent=2))


def test_half_an_emoji_or_a_stray_byte_costs_a_json_feed_no_entry():
    items = [{"title": "Storks \ud83d", "content_text": NEWS}, {"title": "Caf#"}]
    content = json.dumps({"items": items, "version": "https://jsonfeed.org/version/1"}).encode()
    found = read(content.replace(b"#", b"\xe9"))
    assert [own.title for own in found] == ["Storks \ufffd", "Caf\ufffd"]
