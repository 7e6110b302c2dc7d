"""Feeds and pages by address. Only the addresses that the user named are asked for."""

import asyncio
import json
import re
from collections.abc import Iterable
from concurrent.futures import ThreadPoolExecutor
from typing import TYPE_CHECKING, NamedTuple

from polysum import __version__
from polysum.core.errors import PolysumError
from polysum.core.progress import Progress
from polysum.core.user_cache import UserCache
from polysum.readers.common.checks import MEGABYTE, PAGE_BYTES

if TYPE_CHECKING:
    from aiohttp import ClientResponse, ClientSession

# For the whole of one answer, so that a server cannot keep a run waiting with a trickle.
SECONDS = 20
MOST_BYTES = PAGE_BYTES
AT_ONCE = 8
_ADDRESS = re.compile(r"https?://", re.IGNORECASE)
_SECRET = re.compile(
    r"(?<=://)[^/?#]*(?=@)|([?&][^=&]*(?:token|key|secret|auth|pass|password|sig|signature)=)"
    r"[^&]*",
    re.I,
)
_VALIDATORS = {"ETag": "If-None-Match", "Last-Modified": "If-Modified-Since"}


class Fetched(NamedTuple):
    content: bytes
    content_type: str
    # The headers that ask whether it has changed.
    conditions: dict[str, str]


def is_address(source: object) -> bool:
    return isinstance(source, str) and _ADDRESS.match(source) is not None


def shown(address: str) -> str:
    """Without a password or a token, since a briefing is forwarded."""
    return _SECRET.sub(r"\1…", address)


def fetch_all(addresses: Iterable[str]) -> dict[str, Fetched | PolysumError]:
    cache, wanted = UserCache("feeds"), list(dict.fromkeys(addresses))
    if not wanted:
        return {}
    earlier = {address: _unpacked(kept) for address, kept in cache.get(wanted).items()}
    # In a thread, as the caller's may have an event loop of its own.
    with ThreadPoolExecutor(1) as thread:
        found = thread.submit(asyncio.run, _fetch_all(wanted, earlier)).result()
    cache.put({a: _packed(f) for a, f in found.items() if isinstance(f, Fetched) and f.conditions})
    return found


async def _fetch_all(
    addresses: list[str], earlier: dict[str, Fetched]
) -> dict[str, Fetched | PolysumError]:
    import aiohttp

    places, progress = asyncio.Semaphore(AT_ONCE), Progress("Fetching", len(addresses))

    async def attempt(session: "ClientSession", address: str) -> Fetched | PolysumError:
        async with places:
            try:
                return await _fetch(session, address, earlier.get(address))
            except TimeoutError:
                cause = f"gave no whole answer within {SECONDS} seconds"
            except PolysumError as error:
                cause = str(error)
            except (aiohttp.ClientError, ValueError) as error:
                # The library's own message may repeat the address, with its secrets.
                cause = (
                    f"cannot be fetched ({getattr(error, 'strerror', '') or type(error).__name__})"
                )
            finally:
                progress.advance(1)
        return PolysumError(f"{shown(address)}: {cause}.")

    async with aiohttp.ClientSession(
        headers={"User-Agent": f"polysum/{__version__}"},
        timeout=aiohttp.ClientTimeout(total=SECONDS),
        trust_env=True,
    ) as session:
        answers = await asyncio.gather(*(attempt(session, address) for address in addresses))
    return dict(zip(addresses, answers, strict=True))


async def _fetch(session: "ClientSession", address: str, earlier: Fetched | None) -> Fetched:
    async with session.get(address, headers=earlier.conditions if earlier else {}) as response:
        if earlier and response.status == 304:
            return earlier
        if response.status != 200:
            raise PolysumError(f"the server answered {response.status}")
        headers = response.headers
        conditions = {ask: headers[name] for name, ask in _VALIDATORS.items() if name in headers}
        return Fetched(await _body(response), headers.get("Content-Type", ""), conditions)


async def _body(response: "ClientResponse") -> bytes:
    content = bytearray()
    async for chunk in response.content.iter_any():
        content += chunk
        if max(len(content), response.content_length or 0) > MOST_BYTES:
            raise PolysumError(f"is over the limit of {MOST_BYTES // MEGABYTE} MB for an address")
    return bytes(content)


def _packed(fetched: Fetched) -> bytes:
    return json.dumps(fetched[1:]).encode() + b"\n" + fetched.content


def _unpacked(kept: bytes) -> Fetched:
    about, _, content = kept.partition(b"\n")
    return Fetched(content, *json.loads(about))
