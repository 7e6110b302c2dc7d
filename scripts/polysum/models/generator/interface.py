"""What a generator is asked, what it answers, and how it is set."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from typing import Any, Literal, Protocol
from urllib.parse import urlsplit

from pydantic import Field, field_validator

from polysum.core.errors import PolysumError
from polysum.core.settings import Count, Omissible, Settings
from polysum.core.task import Budget
from polysum.text.outlets import host_of

KEY = "POLYSUM_API_KEY"
# A chat model follows instructions, T5 a short prefix, and other models get the text alone.
Style = Literal["chat", "t5", "plain"]


class GeneratorError(PolysumError):
    """A generator gave no reply that can be used."""


class ReplyError(GeneratorError):
    """One reply is empty, cut off or over the context. The generator itself works."""


class GeneratorSettings(Settings):
    generator: str = Field(
        min_length=1,
        description="A model's name on the hub or its folder; with `endpoint`, its name there.",
    )
    endpoint: Omissible[str] = Field(
        None, description="An OpenAI-compatible server, such as `http://localhost:11434/v1`."
    )
    temperature: float = Field(0, ge=0, description="Above 0, replies are sampled.")
    max_tokens: Omissible[Count] = Field(
        None, description="The longest reply. By default it follows from the budget or sentence."
    )
    decoding: dict[str, Any] = Field(
        {},
        description="Further arguments of transformers' `generate`, or fields of a request to the "
        "`endpoint`, where `null` removes a field.",
    )
    at_once: Count = Field(4, description="How many requests run together.")
    timeout: float = Field(
        300, gt=0, le=86400, description="The seconds that the `endpoint` has for one reply."
    )

    @field_validator("endpoint")
    @classmethod
    def _holds_no_secret(cls, address: str) -> str:
        if not (address.lower().startswith(("http://", "https://")) and host_of(address)):
            raise ValueError("must be a whole address, which starts with http or https")
        if "@" in address or urlsplit(address).query:
            raise ValueError(f"must hold no login and no query. Put a key in ${KEY}.")
        return address


@dataclass(frozen=True)
class Request:
    prompt: str
    max_tokens: int
    # A reply that is cut off only beyond this budget has lost nothing that could be used.
    budget: Budget | None = None
    seed: int = 0


@dataclass(frozen=True)
class Reply:
    text: str
    is_cut: bool = False


class Backend(Protocol):
    """A way to run a model."""

    @property
    def identity(self) -> str:
        """What decides its replies, besides the request and the decoding settings."""

    @property
    def style(self) -> Style: ...

    def fits(self, request: Request) -> bool:
        """False if the request is known to be over the model's context."""

    def answer(self, requests: Sequence[Request]) -> Iterator[Reply | GeneratorError]:
        """One answer for each request, in their order."""
