import pytest

from polysum.ingest.links import host_and_file, host_name, public_link, public_text

SITE = "https://post.example"
TOKEN = "9f8E7d6c5b4a3Z2y1x0w"


@pytest.mark.parametrize(
    ("named", "final", "link", "wanted"),
    [
        ("/feed", "", "story", "/story"),
        ("/feed?key=hush", "", "", ""),
        ("/feed?key=hush", "", "#top", ""),
        ("/feed?key=hush", "", "?id=7", ""),
        ("/old", "/news/feed", "story", "/news/story"),
        ("/old", "/news/2024/feed", "../story", "/news/story"),
        ("/private/hush/feed.xml", "", "/story", "/story"),
        ("/private/hush/feed.xml", "", "story", ""),
        ("/private/hush/feed.xml", "", "../../story", "/story"),
        ("/private/hush/feed.xml", "/v2/hush/feed.xml", "story", ""),
        ("/feed?key=hush", "/hush/feed", "story", ""),
        ("/feed", "/session/a8Fk3x9Q/feed", "story", ""),
        # The server repeats a token.
        ("/feed?key=hush", "", "/a?id=7&key=hush", "/a?id=7"),
        ("/feed?key=hush", "", "/a?t=hush#t=hush", "/a"),
        ("/feed?hush", "", "/a?hush", "/a"),
        ("/feed?key=a%2Bb%2F1234", "", "/a?k=a%2bb/1234&id=7", "/a?id=7"),
        (f"/feed?key={TOKEN}", "", f"/a?next=%2Fb%3Fk%3D{TOKEN}", "/a"),
        (f"/feed?key={TOKEN}", "", f"/{TOKEN}/a", ""),
        (f"/{TOKEN}.rss", "", f"/a?auth={TOKEN}", "/a"),
        (f"/{TOKEN}/feed", "", f"{SITE}/{TOKEN}/a", ""),
        ("/feed", f"/feed?session={TOKEN}", f"/a?session={TOKEN}", "/a"),
        ("/article?id=12345", "", f"{SITE}/article?id=12345", ""),
        (f"/rss/private-{TOKEN}.xml", "", f"/a?key={TOKEN}", "/a"),
        ("/private/a8Kx93Lq2Zp/feed", "", "/private/a8Kx93Lq2Zp/item/1", ""),
        # What is public stays.
        ("/feed?tag=covid19", "", "/covid19-cases", "/covid19-cases"),
        ("/feed?edition=2026-03", "", "/2026-03/fire", "/2026-03/fire"),
        ("/feed?lang=en&page=2", "", "/a?lang=en&id=2&b=%20", "/a?lang=en&id=2&b=%20"),
        ("/feed?section=world-news", "", "/world-news/a", "/world-news/a"),
        ("/feed?q=землетрясение", "", "/землетрясение/a", "/землетрясение/a"),
        ("/news/feed", "", f"{SITE}/news/a", "/news/a"),
        (
            "/ferry-sinks-20240514?k=hush",
            "",
            "/ferry-sinks-20240514",
            "/ferry-sinks-20240514",
        ),
        ("/feed", "", "http://[broken", ""),
    ],
)
def test_a_link_is_absolute_and_has_none_of_its_feeds_secrets(named, final, link, wanted):
    site = SITE.replace("//", "//ann:sesame@")
    assert public_link(link, site + named, site + (final or named)) == (wanted and SITE + wanted)


@pytest.mark.parametrize(
    ("address", "host", "download"),
    [
        (
            "https://ann:hush@post.example:8443/hush/a%20b.gz;s=hush?k=hush/x#hush",
            "post.example",
            "a b.gz from post.example",
        ),
        ("https://post.example?hush", "post.example", "post.example"),
        ("https://ann:hush/hush@post.example", "an invalid address", "an invalid address"),
        ("https://[hush", "an invalid address", "an invalid address"),
    ],
)
def test_an_address_is_named_by_its_host(address, host, download):
    assert (host_name(address), host_and_file(address)) == (host, download)


def test_a_title_or_a_text_loses_its_feeds_address_and_token():
    address = f"{SITE}/feed?key={TOKEN}"
    found = public_text(f"{address}: read {SITE}/a?k={TOKEN}", address, address)
    assert found == f"post.example: read {SITE}/a?k=…"
