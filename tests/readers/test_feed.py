import re

import pytest

from polysum.core.errors import PolysumError
from polysum.readers import feed
from polysum.readers.common.interface import SavedFile

TEXT = "A ferry ran aground off Skerne."
RUSSIAN = "Паром с пассажирами сел на мель у острова «Скерне» в понедельник."
OWN = f"<title>Ferry</title><description>{TEXT}</description>"
CAPTION = "The ferry leaves the harbour on a calm morning, in a photograph from the archive."


def rss(*items, charset="utf-8"):
    entries = "".join(f"<item>{item}</item>" for item in items)
    spaces = " ".join(f'xmlns:{own}="http://search.yahoo.com/mrss/"' for own in ("media", "m"))
    root = f"<rss {spaces}><channel>{entries}</channel></rss>"
    return f'<?xml version="1.0" encoding="{charset}"?>{root}'


def read(content, served_as=None):
    content = content if isinstance(content, bytes) else content.encode()
    return list(feed.read(SavedFile(content, "a.rss", served_as=served_as)))


@pytest.mark.parametrize(
    ("markup", "link"),
    [
        ("<guid>story-17</guid>", ""),
        ('<guid xml:base="https://a.example/" isPermaLink="true">17</guid>', ""),
        ("<id>tag:a.example,2024:17</id>", ""),
        ("<guid> <![CDATA[https://a.example/17]]></guid>", "https://a.example/17"),
        ('<guid isPermaLink="false">https://a.example/17</guid>', ""),
        ("<guid>17</guid><link>17</link>", "17"),
        ('<link xml:base="https://a.example/news/">17</link>', "https://a.example/news/17"),
    ],
)
def test_an_id_is_a_link_only_if_it_is_an_address(markup, link):
    assert read(rss(OWN + markup))[0].url == link


@pytest.mark.parametrize(
    "picture",
    [
        f"<media:content><media:description>{CAPTION}</media:description></media:content>",
        f'<m:title>Harbour</m:title><m:description type="plain">{CAPTION}</m:description>',
        f"<image><title>Harbour</title><link>/p</link><description>{CAPTION}</description></image>",
        '<image url="p.jpg"/><media:description/>',
        f"<media:content><dc:title>Pier</dc:title><description>{CAPTION}</description></media:content>",
        f"<x:image><title>Harbour</title><description>{CAPTION}</description></x:image>",
        f"<related><link>https://b.example/</link><description>{CAPTION}</description></related>",
    ],
)
def test_a_pictures_title_and_caption_are_not_the_entrys(picture):
    for item in picture + OWN, OWN + picture:
        [entry] = read(rss(item))
        assert (entry.title, entry.text, entry.url) == ("Ferry", TEXT, "")


@pytest.mark.parametrize(
    ("medium", "text"),
    [('type="video/mp4"', CAPTION), ('medium="image"', ""), ('url="/p.jpg?width=9"', "")],
)
def test_only_a_videos_description_stands_in_for_a_missing_text(medium, text):
    media = f"<media:title>Ferry</media:title><media:description>{CAPTION}</media:description>"
    [entry] = read(rss(f"<media:group><media:content {medium}/>{media}</media:group>"))
    assert (entry.title, entry.text) == ("Ferry", text)


@pytest.mark.parametrize(
    ("written", "meant"),
    [
        ("&#55357;&#56832;", "😀"),
        ("&#233;&#xD83D;&#xde00;", "é😀"),
        ("<![CDATA[&#55357;&#56832;]]>", "😀"),
        ("&amp;#55357;&amp;#56832;", "😀"),
        ("&#55357;", "\ufffd"),
        ("&#0;&#99999999;", "\ufffd\ufffd"),
    ],
)
def test_odd_references_cost_no_entry(written, meant):
    entries = read(rss(OWN, f"<description>Storks {written} return.</description>"))
    assert [entry.text for entry in entries] == [TEXT, f"Storks {meant} return."]


@pytest.mark.parametrize("stray", [b"\xe9", b"\x81", b"\xf0\x9f"])
def test_a_stray_byte_garbles_nothing_else(caplog, stray):
    content = rss(f"<title>{RUSSIAN}</title>", "<title>Caf#s open</title>").encode()
    titles = [entry.title for entry in read(content.replace(b"#", stray))]
    assert titles == [RUSSIAN, "Caf\ufffds open"]
    assert "a.rss: has bytes that are not utf-8 text (1)" in caplog.text


@pytest.mark.parametrize(
    ("served", "declared"),
    [("cp1252", "windows-1251"), ("utf-8", "windows-1251"), ("cp1251", "iso-8859-1")],
)
def test_of_two_charsets_a_default_gives_way_with_a_warning(caplog, served, declared):
    content = rss(f"<title>{RUSSIAN}</title>", charset=declared).encode("cp1251")
    assert read(content, served)[0].title == RUSSIAN and "read as cp1251" in caplog.text


def test_utf_8_is_read_whatever_is_stated(caplog):
    assert read(rss(f"<title>{RUSSIAN}</title>", charset="koi8-r"), "cp1252")[0].title == RUSSIAN
    assert not caplog.text


def test_a_feed_in_a_charset_that_nothing_states_is_refused():
    with pytest.raises(PolysumError, match=r"a\.rss: is not utf-8 text.*--encoding"):
        read(rss(f"<title>{RUSSIAN}</title>").encode("cp1251"))


def test_bare_ampersands_stay_as_written():
    link = "https://a.example/?id=4&copy=1&sect=2"
    text = "<description>AT&T; R&D &amp; <![CDATA[M&amp;S]]> caf&eacute;.</description>"
    [entry] = read(rss(f"<title>Q&A on B&Q</title>{text}<link>{link}</link>"))
    assert (entry.title, entry.text, entry.url) == ("Q&A on B&Q", "AT&T; R&D & M&S café.", link)


@pytest.mark.parametrize(
    "name", ["yandex:full-text", "full_text", "turbo:content", "x:articleBody", "story"]
)
def test_full_text_is_read_from_an_element_of_its_own(name):
    [entry] = read(rss(f"{OWN}<{name}><![CDATA[<p>{TEXT}</p><p>Tugs came.</p>]]></{name}>"))
    assert entry.text == f"{TEXT}\n\nTugs came."


@pytest.mark.parametrize(
    "tail",
    [
        ' <a href="/x" class="more-link">Olvass tovább: Ferry runs aground off Skerne</a>',
        '</p><p><a href="https://a.example/1?utm_source=rss">Devamını oku</a>',
        ' [<a href="/x">Lue lisää</a>]',
        " Weiterlesen →",
        " Continue reading on Medium »",
        ' Continue reading "Ferry"',
        ' [caption id="1"]The fire of 2019.[/caption]',
        '</p><p>Der Beitrag <a href="https://a.example/1">Ferry</a> erschien zuerst auf '
        '<a href="https://a.example">Post</a>.',
        " Continue reading Ferry →",
        '</p><p class="wp-caption-text">The fire of 2019.',
    ],
)
def test_an_invitation_to_read_on_or_a_caption_is_no_text(tail):
    item = f"<link>https://a.example/1</link><description><![CDATA[<p>{TEXT}{tail}</p>]]></description>"
    assert read(rss(item))[0].text == TEXT


@pytest.mark.parametrize(
    "text",
    [
        'It hit <a href="https://a.example/1">the pier</a>',
        'It sank. <a href="/x">Nobody died.</a>',
        'It sank. <a href="https://a.example/1">Divers</a> went down.',
        "Pupils now read more.",
    ],
)
def test_a_link_that_is_part_of_the_news_stays(text):
    item = f"<link>https://a.example/1</link><description><![CDATA[{text}]]></description>"
    assert read(rss(item))[0].text == re.sub("<.*?>", "", text)


@pytest.mark.parametrize(
    ("site", "whole"),
    [
        ("<link>https://a.example/news/</link>", "https://a.example/news/17"),
        ('<link rel="self" href="https://a.example/secret/feed?key=1"/>', "https://a.example/17"),
        ("", "17"),
    ],
)
def test_a_saved_feeds_links_are_resolved_against_its_site(site, whole):
    content = rss(f"{OWN}<link>17</link>").replace("<channel>", f"<channel>{site}").encode()
    assert read(content)[0].url == whole
    assert next(feed.read(SavedFile(content, "a", is_fetched=True))).url == "17"


def test_an_entry_of_many_links_comes_back_whole():
    """Quadratic time would take minutes here."""
    links = '<a href="/x">word</a> ' * 20_000
    [entry] = read(rss(f"<description><![CDATA[{links}]]></description>"))
    assert len(entry.text.split()) == 20_000


def test_a_nul_costs_no_entry():
    assert read(rss("<title>Ferry\0sinks</title>"))[0].title == "Ferry sinks"


def test_an_enclosed_pictures_description_is_no_text():
    item = f'<title>Ferry</title><enclosure url="p.jpg"/><m:description>{CAPTION}</m:description>'
    assert read(rss(item))[0].text == ""


def test_a_word_after_a_bare_ampersand_is_no_reference():
    [entry] = read(rss("<description><![CDATA[Rock&reggae at ?a&copy=1,&nbsp too]]></description>"))
    assert entry.text == "Rock&reggae at ?a&copy=1, too"


def test_one_date_settles_the_order_for_a_feed():
    items = (f"{OWN}<pubDate>{date}</pubDate>" for date in ("04/03/2024", "Mon 25/03/2024"))
    assert [entry.date for entry in read(rss(*items))] == ["2024-03-04", "2024-03-25"]


def test_an_entry_of_many_unclosed_elements_comes_back_whole():
    """Quadratic time would take minutes here."""
    for tags in "<a>" * 20_000, "".join(f"<a{number}>" for number in range(20_000)):
        assert read(rss(OWN + tags))[0].text == TEXT
