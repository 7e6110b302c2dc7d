"""A model that writes: one of transformers', or one behind an OpenAI-compatible server."""

import json
import re
from collections.abc import Sequence

from polysum.core.progress import Progress
from polysum.core.user_cache import UserCache
from polysum.models.generator.endpoint import Endpoint
from polysum.models.generator.interface import (
    Backend,
    GeneratorError,
    GeneratorSettings,
    Reply,
    ReplyError,
    Request,
    Style,
)
from polysum.models.generator.local import LocalModel

__all__ = [
    "Generator",
    "GeneratorError",
    "GeneratorSettings",
    "Reply",
    "ReplyError",
    "Request",
    "Style",
]

# A reasoning model thinks aloud first. Its chat template may hold the opening tag.
_THOUGHTS = re.compile(r"\A.*</think>|<think>.*", re.DOTALL)


class Generator:
    """Replies are cached by request. A fault stands in its reply's place, and is not cached."""

    def __init__(self, settings: GeneratorSettings) -> None:
        self.settings = settings
        self.backend: Backend = Endpoint(settings) if settings.endpoint else LocalModel(settings)
        self._cache = UserCache("replies")

    def replies(self, requests: Sequence[Request], task: str) -> list[Reply | GeneratorError]:
        """`task` names the work in the lines of progress."""
        keys = {request: self._key(request) for request in requests}
        stored = self._cache.get(keys.values())
        found: dict[Request, Reply | GeneratorError] = {
            request: self._usable(request, Reply(*json.loads(stored[key])))
            for request, key in keys.items()
            if key in stored
        }
        # Prompts of like length share a batch, which saves padding.
        new = [request for request in keys if request not in found]
        new.sort(key=lambda request: (request.max_tokens, request.seed, len(request.prompt)))
        progress = Progress(task, len(new))
        for request, answer in zip(new, self.backend.answer(new), strict=True):
            own = self._usable(request, answer) if isinstance(answer, Reply) else answer
            if isinstance(own, Reply):
                self._cache.put({keys[request]: json.dumps([own.text, own.is_cut]).encode()})
            found[request] = own
            progress.advance(1)
        return [found[request] for request in requests]

    def _key(self, request: Request) -> str:
        own = self.settings
        asked = request.prompt, request.max_tokens, request.seed if own.temperature else None
        decoding = float(own.temperature), own.decoding
        return json.dumps([self.backend.identity, *asked, *decoding], sort_keys=True)

    def _usable(self, request: Request, reply: Reply) -> Reply | ReplyError:
        name, budget = self.settings.generator, request.budget
        text = _THOUGHTS.sub("", reply.text).encode(errors="replace").decode().strip()
        if reply.is_cut and not (budget and budget.cost(text) > budget.limit):
            return ReplyError(
                f"{name}: its reply was cut off. `max_tokens` was {request.max_tokens:,}."
            )
        if not any(map(str.isalnum, text)):
            return ReplyError(f"{name}: its reply is empty.")
        return Reply(text, reply.is_cut)
