"""A server of the tests' own, on the loopback interface. It can stand in for a proxy too."""

import threading
import time
from collections.abc import Iterable
from contextlib import contextmanager, suppress
from dataclasses import dataclass, field
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from types import SimpleNamespace
from urllib.parse import urlsplit


@dataclass
class Answer:
    # Anything but bytes is sent piece by piece, with no length.
    body: bytes | Iterable[bytes] = b""
    status: int = 200
    headers: dict = field(default_factory=dict)


def trickle():
    while True:
        yield b" "
        time.sleep(0.05)


class _Handler(BaseHTTPRequestHandler):
    def do_GET(self):
        self.body = self.rfile.read(int(self.headers.get("Content-Length", 0)))
        asked = SimpleNamespace(path=self.path, headers=self.headers, body=self.body)
        self.server.asked.append(asked)
        answer = self.server.answers.get(urlsplit(self.path).path, Answer(status=404))
        if isinstance(answer, list):
            answer = answer.pop(0) if answer[1:] else answer[0]
        with suppress(OSError):
            self._send(answer(self) if callable(answer) else answer)

    def do_HEAD(self):
        self.do_GET()

    def do_POST(self):
        self.do_GET()

    def _send(self, answer):
        self.server.statuses.append(answer.status)
        self.send_response(answer.status)
        is_sized = isinstance(answer.body, bytes) and "Transfer-Encoding" not in answer.headers
        size = {"Content-Length": len(answer.body)} if is_sized else {}
        for name, value in (size | answer.headers).items():
            self.send_header(name, value)
        self.end_headers()
        if self.command != "HEAD":
            self.wfile.writelines([answer.body] if isinstance(answer.body, bytes) else answer.body)

    def log_message(self, *_):
        pass


@contextmanager
def serving(answers, tls=None):
    """For each path: an answer, a function from the request to one, or a list to give in turn."""
    with ThreadingHTTPServer(("127.0.0.1", 0), _Handler) as server:
        if tls:
            server.socket = tls.wrap_socket(server.socket, server_side=True)
        server.answers, server.asked, server.statuses = answers, [], []
        server.address = f"http{'s' if tls else ''}://127.0.0.1:{server.server_port}"
        threading.Thread(target=server.serve_forever, args=[0.01]).start()
        try:
            yield server
        finally:
            server.shutdown()
