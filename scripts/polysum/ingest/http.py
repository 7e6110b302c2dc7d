"""The one HTTP client, for feeds, corpora and generators: requests, retries and CacheControl."""

import time
from collections.abc import Collection
from email.utils import formatdate
from typing import Any

import requests
from cachecontrol import CacheControlAdapter
from cachecontrol.cache import BaseCache
from cachecontrol.heuristics import BaseHeuristic
from requests.adapters import HTTPAdapter
from urllib3 import HTTPResponse, Retry

from polysum import __version__
from polysum.core.user_cache import KEPT_SECONDS, UserCache

# The server is busy or slow for now.
TEMPORARY = 408, 429, 502, 503, 504
RETRIES = 2


class Client(requests.Session):
    """Takes its proxy from the environment, and tries again when a server is busy.

    It waits as `Retry-After` says, but at most `longest_wait` seconds a try. With a `cache`, it
    still asks the server each time, which need not send again what has not changed.
    """

    def __init__(
        self, longest_wait: int, cache: UserCache | None = None, busy: Collection[int] = TEMPORARY
    ) -> None:
        super().__init__()
        # A broken connection is not tried again, since urllib3 would log the address.
        retry = Retry(
            total=RETRIES,
            connect=0,
            read=0,
            other=0,
            allowed_methods=None,
            status_forcelist=busy,
            backoff_factor=min(longest_wait, 1) / 2,
            retry_after_max=longest_wait,
            raise_on_status=False,
        )
        adapter = _Adapter(max_retries=retry)
        if cache:
            adapter = _CachingAdapter(_Store(cache), heuristic=_KeepDated(), max_retries=retry)
            self.headers["Cache-Control"] = "max-age=0"
        for scheme in "http://", "https://":
            self.mount(scheme, adapter)
        self.headers["User-Agent"] = f"polysum/{__version__}"
        self.hooks["response"].append(_drop_body_of_redirect)

    def send(self, request: requests.PreparedRequest, **options: Any) -> requests.Response:
        # A redirect inherits these, which were meant for the old address or for a proxy.
        for header in "If-None-Match", "If-Modified-Since", "Proxy-Authorization":
            request.headers.pop(header, None)
        # requests would read the host of `localhost:3128` as a scheme.
        options["proxies"] = {
            scheme: proxy if "://" in proxy else f"http://{proxy}"
            for scheme, proxy in options["proxies"].items()
        }
        return super().send(request, **options)


def cause_of(error: BaseException) -> str:
    """Why a request failed. The libraries' own messages repeat the address, with its secrets."""
    chain = [error]
    for each in chain:
        earlier = each.__cause__, each.__context__, *each.args
        chain += [own for own in earlier if isinstance(own, BaseException) and own not in chain]
    reasons = [each.strerror for each in chain if isinstance(each, OSError) and each.strerror]
    cause = str(reasons[-1]) if reasons else type(chain[-1]).__name__
    is_of_proxy = any("Proxy" in type(each).__name__ for each in chain)
    return f"the proxy cannot be used: {cause}" if is_of_proxy else cause


def _drop_body_of_redirect(response: requests.Response, **_: object) -> None:
    """requests would read all of it into memory, whatever its size."""
    if response.is_redirect:
        response.close()


class _Adapter(HTTPAdapter):
    def cert_verify(self, conn: Any, url: str, verify: Any, cert: Any) -> None:
        """For an http address, requests would not check the certificate of an https proxy."""
        super().cert_verify(conn, "https://", verify, cert)


class _CachingAdapter(_Adapter, CacheControlAdapter):
    pass


class _KeepDated(BaseHeuristic):
    """CacheControl keeps an answer that has an ETag, but not one that has only a date."""

    def update_headers(self, response: HTTPResponse) -> dict[str, str]:
        if "Last-Modified" not in response.headers:
            return {}
        return {"Date": formatdate(), "Expires": formatdate(time.time() + KEPT_SECONDS)}


class _Store(BaseCache):
    def __init__(self, cache: UserCache) -> None:
        self._cache = cache

    def get(self, key: str) -> bytes | None:
        return self._cache.get([key]).get(key)

    def set(self, key: str, value: bytes, expires: object = None) -> None:
        self._cache.put({key: value})

    def delete(self, key: str) -> None:
        self._cache.delete(key)
