"""Typed settings, checked by pydantic, with messages that a user can act on."""

import logging
import re
from collections.abc import Collection, Mapping
from pathlib import Path
from typing import Annotated, Any, Literal, TypeVar

from pydantic import (
    AfterValidator,
    BaseModel,
    BeforeValidator,
    ConfigDict,
    Discriminator,
    Field,
    Tag,
    ValidationError,
    WrapValidator,
    model_validator,
)
from pydantic_core import ErrorDetails

from polysum.core.errors import PolysumError, unknown
from polysum.text.languages import language_code

logger = logging.getLogger(__name__)
T = TypeVar("T")
_NO_VALUE = "has no value. Give it one, or remove the key."
_MESSAGES = {
    "missing": "is needed.",
    "greater_than_equal": "{0!r} is less than the minimum of {ge}",
    "less_than_equal": "{0!r} is greater than the maximum of {le}",
    "dict_type": "must hold `key: value` pairs, not {0!r}. See config/README.md.",
    "too_short": "{0!r} is too short: it needs {min_length} or more",
    "value_error": "{error}",
}


class Settings(BaseModel):
    model_config = ConfigDict(frozen=True, extra="forbid", allow_inf_nan=False, defer_build=True)

    @model_validator(mode="before")
    @classmethod
    def _check_keys(cls, given: object) -> object:
        for key, value in given.items() if isinstance(given, dict) else ():
            if key not in cls.model_fields:
                raise ValueError(unknown("key", str(key), cls.model_fields))
            if isinstance(value, bool) and cls.model_fields[key].annotation in (int, float):
                raise ValueError(f"`{key}` must be a number, not {value}")
        return given

    def plain(self) -> dict[str, Any]:
        """As JSON holds it, for a job's `params`."""
        return self.model_dump(mode="json", exclude_none=True, serialize_as_any=True)


S = TypeVar("S", bound=Settings)


def checked(kind: type[S], given: object, where: str = "", prefix: str = "config") -> S:
    """The settings, or an error that names the key at fault."""
    try:
        return kind.model_validate(given)
    except ValidationError as error:
        first = error.errors()[0]
        keys = [where, *(key for key in first["loc"] if isinstance(key, str) and key[:1] != "[")]
        place = f"{prefix} {'.'.join(filter(None, keys))}".strip() or "options"
        # The message may quote an address, which may hold a secret.
        cause = re.sub(r"(?i)(https?://)[^\s'\"]+", r"\1…", _explain(first))
        raise PolysumError(f"{place}: {cause}") from None


def without(given: Mapping[str, T], ignored: Collection[str], where: str, by: str) -> dict[str, T]:
    """Drop the keys that belong to other methods or models, with a warning if `by` names this."""
    for key in given:
        if by and key in ignored:
            logger.warning(
                "config %s: `%s` has no meaning for `%s`, and is ignored", where, key, by
            )
    return {key: value for key, value in given.items() if key not in ignored}


def _explain(error: ErrorDetails) -> str:
    found, kind = error["input"], error["type"].replace("model_type", "dict_type")
    if found is None or found == "":
        return _NO_VALUE
    if kind == "string_type" and type(found) in (int, float):
        return f"{found!r} was read as a number. Quote it, or start a path with './'."
    if kind in _MESSAGES:
        return _MESSAGES[kind].format(found, **error.get("ctx", {}))
    return f"{found!r} {error['msg'].removeprefix('Input ').removeprefix('String ')}"


def _language(name: object) -> str:
    # YAML reads Norwegian's code as false.
    if code := language_code("no" if str(name) == "False" else str(name)):
        return code
    raise ValueError(f"unknown language {name!r}. Use a code such as 'en'.")


def _distinct(given: Any, check: Any) -> Any:
    found = check(given)
    if len(set(found)) < len(given):
        raise ValueError(f"two of {list(given)} are the same language")
    return found


def _given(value: T) -> T:
    if value is None:
        raise ValueError(_NO_VALUE)
    return value


def _listed(value: object) -> object:
    return value if isinstance(value, list | None) else [value]


def _split(value: object) -> object:
    return [name.strip() for name in value.split(",")] if isinstance(value, str) else _listed(value)


def _null(value: object) -> object:
    """Turns "null" into None, since Snakemake leaves nested `--config` values as strings."""
    return None if str(value).lower() in ("null", "none") else value


def matching(pattern: str, meaning: str) -> AfterValidator:
    def check(text: str) -> str:
        if not re.fullmatch(pattern, text):
            raise ValueError(f"{text!r} is not {meaning}")
        return text

    return AfterValidator(check)


Count = Annotated[int, Field(ge=1)]
Seed = Annotated[int, Field(ge=0, le=2**32 - 1)]
Cap = Annotated[Count | None, BeforeValidator(_null)]
# A key that may be left out, but not left empty.
Omissible = Annotated[T | None, BeforeValidator(_given)]
OneOrMore = Annotated[list[T], Field(min_length=1), BeforeValidator(_listed)]
Language = Annotated[str, BeforeValidator(_language)]
Languages = Annotated[OneOrMore[Language], WrapValidator(_distinct), BeforeValidator(_split)]
ByLanguage = Annotated[dict[Language, T], WrapValidator(_distinct)]
# For a union of one value and several, whose mistakes are then reported once.
ONE, SEVERAL = Tag("[one]"), Tag("[several]")
BY_NUMBER = Discriminator(lambda given: (SEVERAL if isinstance(given, list | dict) else ONE).tag)
HeldOut = Annotated[
    Annotated[Literal["leave-one-event-out"], ONE] | Annotated[OneOrMore[str], SEVERAL], BY_NUMBER
]


class Source(Settings):
    """A file in `events`, `corpora`, `parallel` or `pretrained`. A string, or a mapping."""

    path: Omissible[Annotated[str, Field(min_length=1)]] = Field(
        None, description="A local path. In `corpora`, also a glob."
    )
    url: Omissible[str] = Field(None, description="An address, downloaded once into `cache`.")
    sha256: Omissible[Annotated[str, matching("[0-9a-fA-F]{64}", "64 hexadecimal digits")]] = Field(
        None, description="The file's checksum, in hexadecimal."
    )
    member: Omissible[str] = Field(
        None, description="The name of the corpus or vectors inside a tar or zip archive."
    )
    column: Omissible[Count] = Field(
        None, description="The column of a `.tsv` corpus that holds the text, from 1."
    )

    @property
    def file(self) -> Path:
        return Path(self.path or "")


def _source(given: object) -> object:
    if isinstance(given, dict) and ("path" in given) == ("url" in given):
        raise ValueError("give either `path` or `url`")
    return given if isinstance(given, dict | Source) else {"path": given}


GivenSource = Annotated[Source, BeforeValidator(_source, json_schema_input_type=str | Source)]
