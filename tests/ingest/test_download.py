import gzip
import hashlib
import logging
import socket
import threading
from http.server import BaseHTTPRequestHandler, HTTPServer

import pytest

from polysum.core.errors import PolysumError
from polysum.corpora.compression import open_content
from polysum.ingest.download import download, typed_name, verify
from tests.ingest.serving import Answer, serving

DATA = bytes(range(256)) * 10_000
CHECKSUM = hashlib.sha256(DATA).hexdigest()
PACKED = gzip.compress(b"Some text.\n")
ANSWERS = {
    "/data": (200, {"Content-Length": len(DATA)}, DATA),
    "/unsized": (200, {}, DATA),
    "/moved": (302, {"Location": "/data", "Content-Length": 0}, b""),
    "/labelled.gz": (200, {"Content-Encoding": "gzip"}, PACKED),
    "/set.xml": (200, {"Content-Type": "text/html"}, b"<?xml version='1.0'?>\n<dataset/>"),
    "/short": (200, {"Content-Length": len(DATA)}, DATA[:-1]),
    "/page": (200, {}, b"\n<!-- login -->\n<!DOCTYPE HTML><title>Sign in</title>"),
    "/empty": (200, {"Content-Length": 0}, b""),
    "/encoded.txt": (200, {"Content-Encoding": "gzip"}, PACKED),
    "/get?file=news.gz": (200, {}, PACKED),
    "/latest": (302, {"Location": "/labelled.gz", "Content-Length": 0}, b""),
    "/latest.txt": (302, {"Location": "/labelled.gz", "Content-Length": 0}, b""),
    "/deflated": (200, {"Content-Encoding": "deflate"}, PACKED),
    "/gone": (404, {}, b"No."),
}


# Each byte at which the server was asked to start /flaky, of which it sends a tenth at a time.
STARTS = []


def flaky(wanted):
    STARTS.append(start := int(wanted.removeprefix("bytes=").removesuffix("-")))
    if len(STARTS) in (8, 9, 10):
        return 503, {}, b""
    headers = {"Content-Length": len(DATA) - start, "ETag": '"1"'}
    headers["Content-Range"] = f"bytes {start}-{len(DATA) - 1}/{len(DATA)}"
    return 206 if start else 200, headers, DATA[start : start + 4 * 65_536]


class Handler(BaseHTTPRequestHandler):
    def do_GET(self):
        status, headers, body = ANSWERS.get(self.path) or flaky(self.headers.get("Range", "0"))
        self.send_response(status)
        for name, value in headers.items():
            self.send_header(name, value)
        self.end_headers()
        self.wfile.write(body)


@pytest.fixture(autouse=True)
def no_proxy(monkeypatch):
    monkeypatch.setenv("no_proxy", "127.0.0.1")
    monkeypatch.setattr("polysum.ingest.download.LONGEST_WAIT", 0)


@pytest.fixture(scope="module")
def site():
    with HTTPServer(("127.0.0.1", 0), Handler) as server:
        threading.Thread(target=server.serve_forever, args=[0.01]).start()
        yield f"http://127.0.0.1:{server.server_port}"
        server.shutdown()


@pytest.mark.parametrize("path", ["/data", "/unsized", "/moved"])
def test_a_download_is_whole(site, tmp_path, path):
    download(site + path, tmp_path / "new/file", CHECKSUM)
    assert [file.read_bytes() for file in (tmp_path / "new").iterdir()] == [DATA]


@pytest.mark.parametrize("path", ["/labelled.gz", "/set.xml"])
def test_misleading_headers_change_no_byte(site, tmp_path, path):
    download(site + path, tmp_path / "file", None)
    assert (tmp_path / "file").read_bytes() == ANSWERS[path][2]


def test_an_encoding_of_the_transfer_is_undone(site, tmp_path):
    download(f"{site}/encoded.txt", tmp_path / "encoded.txt", None)
    assert (tmp_path / "encoded.txt").read_bytes() == b"Some text.\n"


@pytest.mark.parametrize("path", ["/get?file=news.gz", "/latest"])
def test_the_type_survives_a_query_or_a_redirect(site, tmp_path, path):
    download(site + path, tmp_path / "file", None)
    assert typed_name(tmp_path / "file").endswith(".gz")
    with open_content(tmp_path / "file") as (stream, _):
        assert stream.read() == b"Some text.\n"


def test_a_redirect_to_a_packed_file_overrules_the_address(site, tmp_path):
    download(f"{site}/latest.txt", tmp_path / "latest.txt", None)
    assert typed_name(tmp_path / "latest.txt") == "labelled.gz"


def test_an_encoding_that_was_not_asked_for_is_refused(site, tmp_path):
    with pytest.raises(PolysumError, match="encoding deflate"):
        download(f"{site}/deflated", tmp_path / "file", None)


def test_a_broken_download_goes_on_within_a_run_and_in_the_next(site, tmp_path):
    with pytest.raises(PolysumError, match="503"):
        download(f"{site}/flaky", tmp_path / "file", CHECKSUM)
    download(f"{site}/flaky", tmp_path / "file", CHECKSUM)
    assert (tmp_path / "file").read_bytes() == DATA
    assert list(range(0, len(DATA), 4 * 65_536)) == STARTS[:7] + STARTS[10:]


def first_half(**headers):
    return Answer(DATA[: len(DATA) // 2], headers={"Content-Length": len(DATA), **headers})


def rest(request, data=DATA, **headers):
    start = int(request.headers["Range"].removeprefix("bytes=").removesuffix("-"))
    headers["Content-Range"] = f"bytes {start}-{len(data) - 1}/{len(data)}"
    return Answer(data[start:], 206, headers)


@pytest.mark.parametrize("status", [408, 429])
def test_a_busy_server_does_not_cost_the_partial_file(tmp_path, status):
    with serving({"/data": [first_half(ETag='"1"'), *[Answer(status=status)] * 3, rest]}) as site:
        with pytest.raises(PolysumError, match=f"answered {status}"):
            download(f"{site.address}/data", tmp_path / "file", CHECKSUM)
        download(f"{site.address}/data", tmp_path / "file", CHECKSUM)
    assert (tmp_path / "file").read_bytes() == DATA
    assert site.asked[-1].headers["If-Range"] == '"1"'


@pytest.mark.parametrize("heeds_if_range", [True, False])
def test_a_file_that_changed_starts_over(tmp_path, heeds_if_range):
    new = DATA[::-1]
    answers = [first_half(ETag='"1"'), Answer(new, headers={"ETag": '"2"'})]
    if not heeds_if_range:
        answers.insert(1, lambda request: rest(request, new, ETag='"2"'))
    with serving({"/data": answers}) as site:
        download(f"{site.address}/data", tmp_path / "file", None)
    assert (tmp_path / "file").read_bytes() == new


@pytest.mark.parametrize("headers", [{}, {"ETag": 'W/"1"'}])
def test_a_file_whose_version_is_unknown_is_not_resumed(tmp_path, headers):
    half = first_half(**headers, **{"Accept-Ranges": "bytes"})
    with serving({"/data": [half, Answer(DATA)]}) as site:
        with pytest.raises(PolysumError, match="broke off"):
            download(f"{site.address}/data", tmp_path / "file", CHECKSUM)
        download(f"{site.address}/data", tmp_path / "file", CHECKSUM)
    assert [request.headers["Range"] for request in site.asked] == [None, None]


def test_no_log_error_or_file_shows_the_address(tmp_path, caplog):
    caplog.set_level(logging.INFO)
    with serving({"/hush/a.txt": [first_half(ETag='"1"'), Answer(status=500)]}) as site:
        address = f"{site.address}/hush/a.txt?key=hush".replace("//", "//ann:hush@")
        with pytest.raises(PolysumError, match=r"^a\.txt from 127") as failure:
            download(address, tmp_path / "file", None)
    assert "Downloading a.txt" in caplog.text and "hush" not in f"{caplog.text} {failure.value}"
    assert [b"hush" in file.read_bytes() for file in tmp_path.iterdir()] == [False, False]


def test_the_size_is_logged_before_the_progress(site, tmp_path, caplog, monkeypatch):
    monkeypatch.setattr("polysum.core.progress.INTERVAL_SECONDS", 0)
    caplog.set_level(logging.INFO)
    download(f"{site}/data", tmp_path / "file", None)
    assert "2.6 MB" in caplog.messages[0]
    assert "100%" in caplog.messages[-1]


@pytest.mark.parametrize(
    ("path", "checksum", "cause"),
    [
        ("/data", "0" * 64, f"wrong checksum.*{CHECKSUM}"),
        ("/short", None, "broke off"),
        ("/page", None, "HTML page"),
        ("/empty", None, "empty file"),
        ("/gone", None, "404"),
    ],
)
def test_a_failure_names_the_file_and_leaves_nothing(site, tmp_path, path, checksum, cause):
    with pytest.raises(PolysumError, match=f"^{path[1:]} from 127.0.0.1: .*{cause}"):
        download(site + path, tmp_path / "file", checksum)
    assert not list(tmp_path.iterdir())


def test_a_refused_connection_is_named(tmp_path):
    with socket.socket() as deaf:
        deaf.bind(("127.0.0.1", 0))
        with pytest.raises(PolysumError, match=r"data from 127\S*: cannot be downloaded"):
            download(f"http://127.0.0.1:{deaf.getsockname()[1]}/data", tmp_path / "file", None)


def test_a_missing_file_fails_its_checksum(tmp_path):
    with pytest.raises(PolysumError, match="gone: cannot be read"):
        verify(tmp_path / "gone", CHECKSUM)
