"""Against a server of the tests' own, on this machine."""

import asyncio
import gzip
import socket
import threading
import time
from contextlib import suppress
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer

import pytest

from polysum.ingest import fetching
from polysum.ingest.pile import read_pile
from polysum.ingest.walker import ReadOptions
from tests.briefing.piles import BEES, CHESS, QUAKE

FEED = f"""<rss version="2.0"><channel><title>Star</title>
<item><title>Chess</title><link>/chess</link><description>{CHESS}</description></item>
<item><title>Bees</title><link>bees</link><description>{BEES}</description></item>
</channel></rss>""".encode()
PAGE = f"<html><title>Séisme</title><body><article><p>Café. {QUAKE}</p></article></body></html>"
MODIFIED = "Mon, 04 Mar 2024 10:00:00 GMT"
ANSWERS = {
    "/tagged": (200, {"ETag": '"1"', "Content-Type": "text/plain"}, FEED),
    "/dated": (200, {"Last-Modified": MODIFIED, "Content-Encoding": "gzip"}, gzip.compress(FEED)),
    "/moved": (301, {"Location": "/dated"}, b""),
    "/page": (200, {"Content-Type": "text/html; charset=iso-8859-1"}, PAGE.encode("latin-1")),
    "/list": (200, {}, b"<opml><body><outline xmlUrl='/hidden'/></body></opml>"),
    "/huge": (200, {}, b" " * 300_000),
    "/bomb": (200, {"Content-Encoding": "gzip"}, gzip.compress(b" " * 300_000)),
    "/down": (503, {}, b""),
    "/slow": (200, {}, b""),
}


class Handler(BaseHTTPRequestHandler):
    def do_GET(self):
        status, headers, body = ANSWERS[self.path.partition("?")[0]]
        if self.headers["If-None-Match"] == '"1"' or self.headers["If-Modified-Since"] == MODIFIED:
            status, body = 304, b""
        self.server.asked.append((self.path, status))
        self.send_response(status)
        for name, value in headers.items():
            self.send_header(name, value)
        self.end_headers()
        with suppress(OSError):
            self.wfile.write(body)
            while self.path == "/slow":
                self.wfile.write(b" ")
                time.sleep(0.05)

    def log_message(self, *_):
        pass


@pytest.fixture
def server(monkeypatch, tmp_path):
    monkeypatch.setenv("no_proxy", "127.0.0.1")
    monkeypatch.setenv("POLYSUM_CACHE", str(tmp_path / "cache"))
    monkeypatch.setattr(fetching, "MOST_BYTES", 200_000)
    with ThreadingHTTPServer(("127.0.0.1", 0), Handler) as own:
        own.asked, own.address = [], f"http://127.0.0.1:{own.server_port}"
        threading.Thread(target=own.serve_forever, args=[0.01]).start()
        yield own
        own.shutdown()


def read(*sources):
    return read_pile(sources, ReadOptions())


def test_an_opml_file_gives_its_feeds_and_lists_those_that_fail(server, tmp_path, monkeypatch):
    monkeypatch.setattr(fetching, "SECONDS", 3)
    with socket.socket() as closed:
        closed.bind(("127.0.0.1", 0))
        causes = {
            f"{server.address}/down": "answered 503",
            f"{server.address}/huge": "over the limit",
            f"{server.address}/bomb": "over the limit",
            f"{server.address}/slow": "within 3 seconds",
            f"{server.address}/list": "a list of feeds",
            f"http://127.0.0.1:{closed.getsockname()[1]}/": "cannot be fetched",
            (tmp_path / "private.txt").as_uri(): "no http or https address",
        }
        feeds = "".join(
            f'<outline xmlUrl="{url}"/>' for url in [f"{server.address}/tagged", *causes]
        )
        text = f'<?xml version="1.0"?>\n<opml><body><outline>{feeds}</outline></body></opml>'
        (tmp_path / "feeds.xml").write_text(text, encoding="utf-16")
        pile = read(tmp_path / "feeds.xml")
    assert [each.url for each in pile.articles] == [
        f"{server.address}/{end}" for end in ("chess", "bees")
    ]
    reasons = {each.source: each.reason for each in pile.skipped}
    assert reasons.keys() == causes.keys() and all(causes[url] in reasons[url] for url in causes)
    assert {path for path, _ in server.asked} <= ANSWERS.keys() and len(server.asked) == 6


@pytest.mark.parametrize("path", ["/tagged", "/dated"])
def test_an_unchanged_feed_is_not_sent_again(server, path):
    first, second = (read(server.address + path).articles for _ in range(2))
    assert server.asked == [(path, 200), (path, 304)]
    assert first == second != []


def test_a_page_is_read_in_its_servers_charset_and_cites_its_address(server):
    [page] = read(f"{server.address}/page").articles
    assert page.body.startswith("Café.") and page.url == f"{server.address}/page"


def test_secrets_in_an_address_are_not_shown(server):
    secret = f"{server.address}/down?keyword=1&api_key=hush".replace("//", "//ann:hush@")
    [skipped] = read(f"{server.address}/moved", secret).skipped
    assert skipped.source.endswith("/down?keyword=1&api_key=…") and "hush" not in str(skipped)


def test_it_works_inside_an_event_loop_and_without_a_cache(server, tmp_path, caplog):
    (tmp_path / "cache").write_text("not a folder")

    async def as_in_a_notebook():
        return read(f"{server.address}/tagged")

    assert len(asyncio.run(as_in_a_notebook()).articles) == 2
    assert "cannot be used as a cache" in caplog.text
