"""The editor's standing choices, in a command and in the workflow alike."""

from typing import Annotated

from pydantic import AfterValidator, BeforeValidator, Field

from polysum.core.settings import Cap, Settings, matching

TOPICS = 10
_LONGEST_TITLE = 200


def _terms(given: object) -> object:
    """A comma parts terms, as a list does."""
    texts = [given] if isinstance(given, str) else given
    if isinstance(texts, list | tuple) and all(isinstance(own, str) for own in texts):
        return [term.strip() for own in texts for term in own.split(",")]
    return given


def _named(given: object) -> object:
    """A list has `NAME=QUERY`, as a command line does, or a name that is its own query."""
    texts = [given] if isinstance(given, str) else given
    if not (isinstance(texts, list | tuple) and all(isinstance(own, str) for own in texts)):
        return given
    found = dict[str, list[str]]()
    for name, sign, query in (own.partition("=") for own in texts):
        found.setdefault(name.strip(), []).append(query if sign else name)
    return found


def _title(text: str) -> str:
    if len(line := " ".join(text.split())) > _LONGEST_TITLE:
        raise ValueError(f"is over {_LONGEST_TITLE} characters. Put the rest in the note.")
    return line


Term = Annotated[str, matching(r"(?s)(?!(?:category|section|words):\W*$).*\w.*", "a word or more")]
Terms = Annotated[list[Term], BeforeValidator(_terms, json_schema_input_type=str | list[str])]

Queries = dict[Term, Annotated[Terms, Field(min_length=1)]]


class PageOptions(Settings):
    title: Annotated[str, AfterValidator(_title)] = Field(
        "", description="The briefing's own title."
    )
    note: str = Field("", description="The editor's note, which stands under the title.")
    topics: Cap = Field(
        None, description=f"How many topics are told in full. By default {TOPICS}, or `stories`."
    )
    watch: Annotated[Queries, BeforeValidator(_named)] = Field(
        {}, description="From the name of a section to its query, or to a list of queries."
    )
    mute: Terms = Field(
        [], description="Words, categories of feeds and sections of sites to leave out."
    )
