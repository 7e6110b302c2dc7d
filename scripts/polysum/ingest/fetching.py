"""Feeds and pages by address, several at once. Only the addresses that the user named are asked."""

import time
from collections.abc import Iterable
from concurrent.futures import ThreadPoolExecutor
from queue import Empty, SimpleQueue
from threading import Thread
from typing import NamedTuple

from polysum.core.errors import PolysumError
from polysum.core.progress import Progress
from polysum.core.user_cache import UserCache
from polysum.ingest.links import host_name, is_address
from polysum.readers.common.checks import MEGABYTE, PAGE_BYTES

__all__ = ["Fetched", "fetch_all", "is_address"]

# This is for the whole of one answer, so that a server cannot keep a run waiting with a trickle.
SECONDS = 20
# Two such waits for a busy server still leave time for its answer.
LONGEST_WAIT = 8
MOST_BYTES = PAGE_BYTES
AT_ONCE = 8
_CHUNK = 1 << 13


class Fetched(NamedTuple):
    content: bytes
    content_type: str
    # The address after redirects. It may hold secrets: show only what `public_link` makes of it.
    url: str


def fetch_all(addresses: Iterable[str]) -> dict[str, Fetched | PolysumError]:
    """An error's message starts with the host, and has no more of the address."""
    wanted = list(dict.fromkeys(addresses))
    cache, progress = UserCache("feeds"), Progress("Fetching", len(wanted))

    def in_time(address: str) -> Fetched | PolysumError:
        # requests limits each read, but not their sum. A late thread is left to end by itself.
        answers = SimpleQueue[Fetched | str]()
        Thread(target=lambda: answers.put(_fetch(address, cache)), daemon=True).start()
        try:
            answer = answers.get(timeout=SECONDS)
        except Empty:
            answer = _too_late()
        progress.advance(1)
        return (
            PolysumError(f"{host_name(address)}: {answer}.") if isinstance(answer, str) else answer
        )

    with ThreadPoolExecutor(AT_ONCE) as pool:
        return dict(zip(wanted, pool.map(in_time, wanted), strict=True))


def _fetch(address: str, cache: UserCache) -> Fetched | str:
    """The answer, or why there is none."""
    from polysum.ingest import http  # A run on files need not wait for requests.

    deadline, content = time.monotonic() + SECONDS, bytearray()
    try:
        with (
            http.Client(LONGEST_WAIT, cache) as client,
            client.get(address, stream=True, timeout=2 * SECONDS) as response,
        ):
            if response.status_code not in (200, 203):
                return f"the server answered {response.status_code}"
            for chunk in response.iter_content(_CHUNK):
                content += chunk
                if len(content) > MOST_BYTES:
                    return f"is over the limit of {MOST_BYTES // MEGABYTE} MB for an address"
                if time.monotonic() > deadline:
                    return _too_late()
            return Fetched(bytes(content), response.headers.get("Content-Type", ""), response.url)
    except Exception as error:  # A traceback would show the address.
        return f"cannot be fetched ({http.cause_of(error)})"


def _too_late() -> str:
    return f"gave no whole answer within {SECONDS} seconds"
