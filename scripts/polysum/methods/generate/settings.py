"""How a summary is written or translated, in a command and in the workflow alike."""

from collections.abc import Mapping
from pathlib import Path
from typing import Self

from pydantic import Field, field_validator

from polysum.core.errors import PolysumError
from polysum.core.settings import Omissible, checked
from polysum.methods.common.summarizer import DEFAULT_METHOD
from polysum.models.generator import GeneratorSettings
from polysum.readers.common.checks import read_short_text

_PLACES = "{sources}", "{text}"


class Writing(GeneratorSettings):
    prompt: Omissible[str] = Field(None, description="A template for the prompt, or its file.")
    translation_prompt: Omissible[str] = Field(
        None, description="A template for translating a sentence, or its file."
    )
    extract: float = Field(3, ge=1, description="The generator reads this many times the budget.")
    whole_articles: bool = Field(False, description="It reads the articles in place of an extract.")
    write: bool = Field(True, description="With `false`, the generator only translates.")

    @field_validator("prompt", "translation_prompt", mode="before")
    @classmethod
    def _template(cls, given: object) -> object:
        """A file is replaced by its text, so that a job's `params` hold the template itself."""
        if not isinstance(given, str | Path) or any(place in str(given) for place in _PLACES):
            return given
        try:
            template = read_short_text(Path(given).expanduser())
        except (PolysumError, OSError) as error:
            raise ValueError(f"is no template with {{sources}} or {{text}}. {error}") from None
        if not any(place in template for place in _PLACES):
            raise ValueError(f"{given} has neither {{sources}} nor {{text}}, for the articles")
        return template

    @classmethod
    def given(
        cls, options: Mapping[str, object] | None, translate: bool, **named: object
    ) -> Self | None:
        """From the arguments of `summarize` or `brief`. None if they name no generator."""
        chosen = {**(options or {}), **{key: own for key, own in named.items() if own}}
        if named["generator"] is None:
            if chosen or translate:
                raise PolysumError(f"{next(iter(chosen), 'translate')}: needs a generator.")
            return None
        return checked(cls, chosen | {"generator": str(named["generator"])}, prefix="")


def quoting_method(method: str, writing: Writing | None) -> str:
    """The method that makes the extract. In a command, `generate` only asks for a generator."""
    if method == "generate" and not writing:
        raise PolysumError("The method generate needs a generator.")
    return DEFAULT_METHOD if method == "generate" else method
