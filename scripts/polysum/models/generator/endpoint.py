"""A model behind an OpenAI-compatible server. Nothing is sent to any other address."""

import ipaddress
import json
import os
from collections.abc import Iterator, Sequence
from contextlib import suppress
from multiprocessing import TimeoutError as LateError
from multiprocessing.pool import ThreadPool
from typing import Any

from polysum.core.errors import PolysumError
from polysum.ingest.links import host_name
from polysum.models.generator.interface import (
    KEY,
    GeneratorError,
    GeneratorSettings,
    Reply,
    Request,
    Style,
)

CONNECT_SECONDS = 10
LONGEST_WAIT = 30
MOST_BYTES = 4_000_000
_PATH = "/chat/completions"
# These answers concern one request. After any other fault, the server is not asked again.
_OF_ONE_REQUEST = 400, 413, 422, 500
_SHOWN_CHARACTERS = 200
# Local servers take any key, such as `none`. A reply may hold so short a one as a word of its own.
_SHORTEST_SECRET = 12


class Endpoint:
    style: Style = "chat"

    def __init__(self, settings: GeneratorSettings) -> None:
        self._settings, self._host = settings, host_name(str(settings.endpoint))
        base = str(settings.endpoint).rstrip("/").removesuffix(_PATH)
        # Servers keep the API under /v1, which users often leave out.
        self._address = base + "/v1" * (base.count("/") == 2) + _PATH
        self.identity = f"{settings.generator} at {self._address}"
        self._key = os.environ.get(KEY, "").strip()
        if not (self._key.isascii() and self._key.isprintable()):
            raise PolysumError(f"${KEY}: must be one line of ASCII.")
        self._down: GeneratorError | None = None

    def fits(self, request: Request) -> bool:
        return True

    def answer(self, requests: Sequence[Request]) -> Iterator[Reply | GeneratorError]:
        # requests limits each read, but not their sum. This pool can leave a late thread behind.
        with ThreadPool(self._settings.at_once) as pool:
            waiting = [pool.apply_async(self._ask, [request]) for request in requests]
            for answer in waiting:
                try:
                    yield answer.get(0 if self._down else self._settings.timeout)
                except LateError:
                    late = f"gave no whole reply within {self._settings.timeout:g} seconds"
                    yield self._down or self._give_up(late)

    def _ask(self, request: Request) -> Reply | GeneratorError:
        from polysum.ingest import http  # A run without a server need not wait for requests.

        if self._down:
            return self._down
        content = bytearray()
        try:
            with http.Client(LONGEST_WAIT, busy=(*http.TEMPORARY, 500)) as client:
                # Text for a server on this machine must not leave it through a proxy.
                client.trust_env = not _is_loopback(self._host)
                response = client.post(
                    self._address,
                    json=self._body(request),
                    # Without `auth`, requests would send a login from .netrc.
                    auth=self._authorize,
                    allow_redirects=False,
                    stream=True,
                    timeout=(CONNECT_SECONDS, 2 * self._settings.timeout),
                )
                for chunk in response.iter_content(1 << 13):
                    content += chunk
                    if len(content) > MOST_BYTES:
                        return self._give_up(f"sent more than {MOST_BYTES:,} bytes")
        except Exception as error:  # A traceback could show the key.
            return self._give_up(f"cannot be reached ({http.cause_of(error)})")
        text = content.decode(errors="replace")
        status = response.status_code
        return self._reply(text) if status == 200 else self._refusal(status, text)

    def _body(self, request: Request) -> dict[str, Any]:
        own = self._settings
        body = {
            "model": own.generator,
            "messages": [{"role": "user", "content": request.prompt}],
            "max_tokens": request.max_tokens,
            "temperature": own.temperature,
            "seed": request.seed if own.temperature else None,
            "stream": False,
        }
        return {name: value for name, value in (body | own.decoding).items() if value is not None}

    def _authorize(self, request: Any) -> Any:
        if self._key:
            request.headers["Authorization"] = f"Bearer {self._key}"
        return request

    def _reply(self, answer: str) -> Reply | GeneratorError:
        with suppress(ValueError, LookupError, TypeError, AttributeError, RecursionError):
            choice = json.loads(answer)["choices"][0]
            if isinstance(text := choice["message"].get("content") or "", str):
                is_cut = choice.get("finish_reason") in ("length", "content_filter")
                is_secret = len(self._key) >= _SHORTEST_SECRET
                return Reply(self._without_key(text) if is_secret else text, is_cut)
        return GeneratorError(f"{self._host}: its answer is no chat completion.")

    def _refusal(self, status: int, answer: str) -> GeneratorError:
        if status in (401, 403):
            # Such an answer often quotes a part of the key.
            advice = f"refused ${KEY}" if self._key else f"wants a key in ${KEY}"
            return self._give_up(f"answered {status}, and {advice}")
        said = " ".join(self._without_key(_message_in(answer)).split())[:_SHOWN_CHARACTERS]
        said = "a redirect, which is not followed" if 300 <= status < 400 else said
        cause = f"answered {status}" + f" ({said})" * bool(said)
        if status not in _OF_ONE_REQUEST:
            return self._give_up(cause)
        return GeneratorError(f"{self._host}: {cause}.")

    def _give_up(self, cause: str) -> GeneratorError:
        self._down = self._down or GeneratorError(f"{self._host}: {cause}.")
        return self._down

    def _without_key(self, text: str) -> str:
        return text.replace(self._key, "…") if self._key else text


def _message_in(answer: str) -> str:
    """Servers put it in `error.message`, `error`, `message` or `detail`."""
    with suppress(ValueError, AttributeError, RecursionError):
        found = json.loads(answer)
        found = found.get("error") or found.get("detail") or found
        return str(found.get("message", "") if isinstance(found, dict) else found)
    return ""


def _is_loopback(host: str) -> bool:
    with suppress(ValueError):
        return ipaddress.ip_address(host).is_loopback
    return host == "localhost"
