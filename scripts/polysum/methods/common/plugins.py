"""Running a user's method. Its faults get a message, and it cannot win by breaking the rules."""

from collections.abc import Callable
from dataclasses import replace
from typing import Any

from polysum.core.errors import PolysumError
from polysum.core.plugins import explaining_faults
from polysum.core.records import Citation, Event
from polysum.core.summary import CitedSentence, Pick, Summary
from polysum.core.task import Task
from polysum.text.tokens import tokenize


def run_plugin(
    name: str, function: Callable[..., Any], task: Task, *settings: object
) -> Summary | str:
    """The plug-in's summary, or the text that it wrote."""
    where = f"{name}, on event {task.event.name} ({task.event.language})"
    with explaining_faults(where):
        found = function(task, *settings)
        found = found if isinstance(found, Summary | str) else list(found)
    if isinstance(found, str):
        if not tokenize(found):
            raise PolysumError(f"{where}: returned a text with no sentence.")
        return found
    summary = _checked(found, task.event, where)
    if (cost := sum(task.budget.cost(own.text) for own in summary.sentences)) > task.budget.limit:
        raise PolysumError(f"{where}: chose {cost} {task.budget.unit}, over {task.budget.limit}.")
    return summary


def _checked(found: Summary | list[Any], event: Event, where: str) -> Summary:
    if not isinstance(found, Summary):
        own = set(event.sentences)
        if all(isinstance(pick, Pick) and pick.sentence in own for pick in found):
            return Summary.quoting(event, found)
        raise PolysumError(
            f"{where}: must return a list of `Pick`s of the event's own sentences, a `Summary` "
            "or a text."
        )
    sentences = tuple(found.sentences)
    if not all(_is_cited(sentence, event) for sentence in sentences):
        raise PolysumError(
            f"{where}: each sentence of its `Summary` must be a `CitedSentence` with one line of "
            "text, and with one or more citations from `task.event.cite`."
        )
    return Summary(
        event.language, tuple(replace(s, citations=tuple(s.citations)) for s in sentences)
    )


def _is_cited(sentence: object, event: Event) -> bool:
    if not (isinstance(sentence, CitedSentence) and isinstance(sentence.text, str)):
        return False
    text, citations = sentence.text, sentence.citations
    is_line = bool(text.strip()) and "\n" not in text
    is_listed = isinstance(citations, tuple | list) and bool(citations)
    return is_line and is_listed and all(_is_genuine(citation, event) for citation in citations)


def _is_genuine(citation: object, event: Event) -> bool:
    index = event.indices.get(citation.place) if isinstance(citation, Citation) else None
    return index is not None and citation == event.cite(event.sentences[index])
