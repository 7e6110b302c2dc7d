"""Against a server of the tests' own, on this machine."""

import asyncio
import base64
import gzip
import json
import logging
import os
import socket
import ssl
import threading

import pytest
import trustme

import polysum
from polysum.core.errors import PolysumError
from polysum.ingest import fetching
from polysum.ingest.download import download
from polysum.ingest.fetching import fetch_all
from tests.briefing.piles import BEES, CHESS, QUAKE
from tests.ingest.serving import Answer, serving, trickle

FEED = f"""<rss version="2.0"><channel><title>Star</title>
<item><title>Chess</title><link>/chess</link><description>{CHESS}</description></item>
<item><title>Bees</title><link>bees</link><description>{BEES}</description></item>
</channel></rss>""".encode()
PAGE = (
    "<html><head><title>Séisme</title>{}</head>"
    f"<body><article><p>Café. {QUAKE}</p></article></body></html>"
)
MODIFIED = "Mon, 04 Mar 2024 10:00:00 GMT"
GZIP = {"Content-Encoding": "gzip"}


@pytest.fixture
def site(monkeypatch, tmp_path):
    for name in [name for name in os.environ if name.lower().endswith("_proxy")]:
        monkeypatch.delenv(name)
    monkeypatch.setenv("POLYSUM_CACHE", str(tmp_path / "cache"))
    monkeypatch.setattr(fetching, "MOST_BYTES", 200_000)
    monkeypatch.setattr(fetching, "LONGEST_WAIT", 0)
    with serving({"/feed": Answer(FEED)}) as server:
        yield server


@pytest.fixture
def refusing():
    """The host and port of a socket that is bound and does not listen."""
    with socket.socket() as closed:
        closed.bind(("127.0.0.1", 0))
        yield f"127.0.0.1:{closed.getsockname()[1]}"


def fetch(site, answer=None):
    if answer:
        site.answers["/feed"] = answer
    [found] = fetch_all([f"{site.address}/feed"]).values()
    return found


def brief(*sources):
    return polysum.brief(list(sources), encoder="none")


def links(briefing):
    return {article.url or "" for story in briefing.stories for article in story.articles}


def conditional(body, headers):
    def answer(request):
        asked = request.headers["If-None-Match"], request.headers["If-Modified-Since"]
        is_known = {*asked} & {headers.get("ETag", "-"), headers.get("Last-Modified", "-")}
        return Answer(status=304) if is_known else Answer(body, headers=headers)

    return answer


@pytest.mark.parametrize(
    "answer",
    [Answer(FEED, 203), Answer(FEED, headers={"Link": "x" * 20_000}), Answer([FEED[:9], FEED[9:]])],
)
def test_an_unusual_answer_is_read(site, answer):
    assert fetch(site, answer).content == FEED


@pytest.mark.parametrize(
    ("answer", "cause"),
    [
        (Answer(status=404), "the server answered 404"),
        (Answer(status=429, headers={"Retry-After": 86400}), "the server answered 429"),
        (Answer(b" " * 300_000), "is over the limit"),
        (Answer(gzip.compress(b" " * 300_000), headers=GZIP), "is over the limit"),
        (Answer(b"plain", headers=GZIP), "cannot be fetched"),
        (Answer(FEED, headers={"Content-Length": 9_999}), "cannot be fetched"),
        (Answer(status=302, headers={"Location": "/feed"}), "cannot be fetched (TooManyRedirects)"),
    ],
)
def test_a_failure_names_the_host_and_the_cause(site, answer, cause):
    error = fetch(site, answer)
    assert isinstance(error, PolysumError) and str(error).startswith(f"127.0.0.1: {cause}")


def slow_header(request):
    request.wfile.write(b"HTTP/1.0 200 OK\r\nSlow: ")
    for _, piece in zip(range(40), trickle(), strict=False):
        request.wfile.write(piece)
    return Answer()


@pytest.mark.parametrize("answer", [Answer(trickle()), slow_header])
def test_a_trickle_is_given_up(site, monkeypatch, answer):
    monkeypatch.setattr(fetching, "SECONDS", 0.3)
    assert "no whole answer within 0.3 seconds" in str(fetch(site, answer))


def test_the_body_of_a_redirect_is_not_read(site):
    site.answers["/new"] = Answer(FEED)
    found = fetch(site, Answer(trickle(), 302, {"Location": "/new"}))
    assert (found.content, found.url) == (FEED, f"{site.address}/new")


def test_several_addresses_are_fetched_at_once(site):
    together = threading.Barrier(4, timeout=10)
    site.answers["/feed"] = lambda _: Answer(FEED) if together.wait() >= 0 else None
    found = fetch_all(f"{site.address}/feed?page={number}" for number in range(4))
    assert [each.content for each in found.values()] == [FEED] * 4


@pytest.mark.parametrize("status", [429, 503])
@pytest.mark.parametrize(("asked", "waited"), [(2, 2), (86400, 8)])
def test_a_busy_server_is_tried_again_after_a_wait(site, monkeypatch, status, asked, waited):
    monkeypatch.setattr(fetching, "LONGEST_WAIT", 8)
    waits = {}
    monkeypatch.setattr("time.sleep", lambda seconds: waits.setdefault(seconds))
    busy = Answer(status=status, headers={"Retry-After": asked})
    assert fetch(site, [busy, Answer(FEED)]).content == FEED and waited in waits


@pytest.mark.parametrize(
    ("body", "headers"),
    [
        (FEED, {"ETag": '"1"', "Cache-Control": "max-age=9999"}),
        (gzip.compress(FEED), {"Last-Modified": MODIFIED, **GZIP}),
        (
            b"%x\r\n%s\r\n0\r\n\r\n" % (len(FEED), FEED),
            {"ETag": '"1"', "Transfer-Encoding": "chunked"},
        ),
    ],
    ids=["tagged", "dated", "chunked"],
)
def test_an_unchanged_feed_is_asked_for_but_not_sent_again(site, body, headers):
    answer = conditional(body, headers | {"Content-Type": "text/xml"})
    found = {fetch(site, answer) for _ in range(3)}
    assert found == {(FEED, "text/xml", f"{site.address}/feed")}
    assert site.statuses == [200, 304, 304]
    assert fetch(site, Answer(b"new")).content == b"new"


def test_no_store_is_not_cached(site, tmp_path):
    headers = {"ETag": '"1"', "Last-Modified": MODIFIED, "Cache-Control": "no-store"}
    assert {fetch(site, conditional(FEED, headers)).content for _ in range(2)} == {FEED}
    assert site.statuses == [200, 200]
    assert b"Chess" not in (tmp_path / "cache/feeds/cache.db").read_bytes()


def test_a_cached_feed_that_moves_is_still_read(site):
    site.answers["/new"] = answer = conditional(FEED, {"ETag": '"1"'})
    fetch(site, answer)
    moved = Answer(status=301, headers={"Location": "/new"})
    assert [fetch(site, moved).content for _ in range(2)] == [FEED] * 2


@pytest.mark.parametrize(
    ("variable", "value"),
    [
        ("ALL_PROXY", "http://127.0.0.1:{}"),
        ("http_proxy", "127.0.0.1:{}"),
        ("http_proxy", "localhost:{}"),
        ("http_proxy", "https://127.0.0.1:{}"),
    ],
)
def test_a_proxy_is_used_for_feeds_and_downloads(site, monkeypatch, tmp_path, variable, value):
    tls = None
    if value.startswith("https"):
        authority, tls = trustme.CA(), ssl.create_default_context(ssl.Purpose.CLIENT_AUTH)
        authority.issue_cert("127.0.0.1").configure_cert(tls)
        authority.cert_pem.write_to_path(tmp_path / "trusted.pem")
        monkeypatch.setenv("REQUESTS_CA_BUNDLE", str(tmp_path / "trusted.pem"))
    with serving({"/feed": Answer(b"by proxy")}, tls) as proxy:
        monkeypatch.setenv(variable, value.format(proxy.server_port))
        assert fetch(site).content == b"by proxy"
        download(f"{site.address}/feed", tmp_path / "file", None)
    assert (tmp_path / "file").read_bytes() == b"by proxy" and not site.asked


def test_a_proxy_with_an_unknown_certificate_is_refused(site, monkeypatch):
    tls = ssl.create_default_context(ssl.Purpose.CLIENT_AUTH)
    trustme.CA().issue_cert("127.0.0.1").configure_cert(tls)
    with serving({}, tls) as proxy:
        monkeypatch.setenv("http_proxy", proxy.address)
        assert "certificate verify failed" in str(fetch(site))
    assert not site.asked and not proxy.asked


def test_a_proxy_gets_its_password_also_after_a_redirect(site, monkeypatch):
    moved = Answer(status=302, headers={"Location": "/new"})
    with serving({"/feed": moved, "/new": Answer(FEED)}) as proxy:
        monkeypatch.setenv("http_proxy", proxy.address.replace("//", "//ann:hush@"))
        fetch(site)
    wanted = f"Basic {base64.b64encode(b'ann:hush').decode()}"
    assert [request.headers["Proxy-Authorization"] for request in proxy.asked] == [wanted] * 2


@pytest.mark.parametrize("scheme", ["http", "https", "socks5", "gopher"])
def test_a_proxy_that_cannot_be_used_is_an_error(site, monkeypatch, tmp_path, refusing, scheme):
    monkeypatch.setenv("ALL_PROXY", f"{scheme}://ann:hush@{refusing}")
    with pytest.raises(PolysumError) as failure:
        download(f"{site.address}/feed", tmp_path / "file", None)
    for message in str(failure.value), str(fetch(site)):
        assert "the proxy cannot be used" in message and "hush" not in message
    assert not site.asked


def test_relative_links_resolve_against_the_final_address(site):
    site.answers["/old"] = Answer(status=301, headers={"Location": "/news/feed"})
    site.answers["/news/feed"] = Answer(FEED)
    found = links(brief(f"{site.address}/old"))
    assert found == {f"{site.address}/chess", f"{site.address}/news/bees"}


def test_a_json_feeds_links_resolve_too(site):
    items = [{"url": "/chess", "content_text": CHESS}, {"id": "7", "content_text": BEES}]
    feed = json.dumps({"version": "https://jsonfeed.org/version/1.1", "items": items})
    site.answers["/feed"] = Answer(feed.encode())
    assert links(brief(f"{site.address}/feed")) == {f"{site.address}/chess", ""}


@pytest.mark.parametrize("canonical", ["", "https://star.example/quake"])
def test_a_page_is_read_in_its_servers_charset_and_cites_its_canonical_address(site, canonical):
    page = PAGE.format(f'<link rel="canonical" href="{canonical}">' * bool(canonical))
    headers = {"Content-Type": "text/html; charset=iso-8859-1"}
    site.answers["/page"] = Answer(page.encode("latin-1"), headers=headers)
    briefing = brief(f"{site.address}/page?key=hush")
    assert briefing.stories[0].headline == "Séisme" and links(briefing) == {canonical}


def test_no_format_or_log_shows_an_address(site, tmp_path, caplog, refusing):
    caplog.set_level(logging.INFO)
    site.answers |= {"/hush/feed": Answer(FEED), "/hush/junk": Answer(b"<rss><channel>")}
    places = [f"{site.address}/hush/{end}" for end in ("feed", "junk", "gone")]
    places += [f"http://{refusing}/hush", "http://127.0.0.1:hush/"]
    addresses = [f"{place}?code=hush".replace("//", "//ann:hush@") for place in places]
    entries = "".join(f'<outline text="{own}" xmlUrl="{own}"/>' for own in addresses)
    (tmp_path / "feeds.opml").write_text(f"<opml><body>{entries}</body></opml>")
    briefing = brief(tmp_path / "feeds.opml")
    assert len(briefing.skipped) == 4 and links(briefing) == {f"{site.address}/chess", ""}
    assert site.asked[0].headers["Authorization"].startswith("Basic ")
    pages = [briefing.render(format) for format in ("html", "markdown", "json", "atom")]
    assert "hush" not in "".join([*pages, caplog.text])


def test_a_fetched_list_of_feeds_is_not_followed(site):
    listing = f"<opml><body><outline xmlUrl='{site.address}/hidden'/></body></opml>"
    site.answers["/list"] = Answer(listing.encode())
    [skipped] = brief(f"{site.address}/feed", f"{site.address}/list").skipped
    assert "a list of feeds" in skipped.reason and len(site.asked) == 2


def test_it_works_inside_an_event_loop_and_without_a_cache(site, tmp_path, caplog):
    (tmp_path / "cache").write_text("not a folder")

    async def as_in_a_notebook():
        return fetch(site)

    assert asyncio.run(as_in_a_notebook()).content == FEED
    assert "cannot be used as a cache" in caplog.text
