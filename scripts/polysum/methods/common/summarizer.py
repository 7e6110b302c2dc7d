"""A method of the registry with its settings, as `summarize` and `brief` run it."""

from dataclasses import dataclass, replace
from pathlib import Path

import numpy as np

from polysum.analysis.relations import Known
from polysum.core.errors import PolysumError
from polysum.core.settings import checked
from polysum.core.summary import Summary
from polysum.core.task import Task
from polysum.methods.common.interface import (
    Focused,
    Judged,
    Method,
    MethodSettings,
    Trained,
    WithVectors,
)
from polysum.methods.common.registry import find_method

DEFAULT_METHOD = "coverage"


@dataclass(frozen=True)
class Summarizer:
    method: Method
    settings: MethodSettings

    @classmethod
    def named(cls, name: str = DEFAULT_METHOD, **given: object) -> "Summarizer":
        """`given` has the settings that the user chose. One that is None or False is left out."""
        if not isinstance(name, str):
            raise PolysumError(f"method: must be a name or a path as a str, not {name!r}.")
        method = find_method(name)
        kind = method.settings
        if method.references or issubclass(kind, WithVectors):
            needs = "references" if method.references else "an embedding"
            raise PolysumError(f"The method {name} needs {needs}, so use it with `polysum run`.")
        chosen = {key: value for key, value in given.items() if value}
        if lacking := sorted(chosen.keys() - kind.model_fields.keys()):
            raise PolysumError(f"{lacking[0]}: the method {name} has no such setting.")
        if method.trainer and issubclass(kind, Trained):
            chosen.setdefault("weights", str(method.trainer.default))
        return cls(method, checked(kind, {"select": name, **chosen}, prefix=f"method {name}"))

    def checking_with(self, entailment: str | Path | None) -> "Summarizer":
        """A method that is `Judged` then uses this entailment model."""
        if entailment is None or not isinstance(self.settings, Judged):
            return self
        settings = self.settings.model_copy(update={"entailment": str(entailment)})
        return replace(self, settings=settings)

    @property
    def follows_queries(self) -> bool:
        return isinstance(self.settings, Focused)

    def __call__(self, task: Task) -> Summary:
        """A method that is not `Focused` is given only the sentences that the reader may get."""
        task = task if self.follows_queries else _narrowed(task)
        if not task.event.sentences:
            return Summary(task.event.language, ())
        return self.method(task, self.settings)


def _narrowed(task: Task) -> Task:
    """The task without the sentences that the reader knows, or whose weight is 0."""
    event = task.event
    is_wanted = ~np.array(Known(event, task.known).flags(), bool)
    if task.sentence_weights is not None:
        is_wanted &= task.sentence_weights > 0
    articles = (
        replace(own, sentences=tuple(s for s in own.sentences if is_wanted[event.indices[s.place]]))
        for own in event.articles
    )
    narrowed = replace(event, articles=tuple(own for own in articles if own.sentences))
    return Task(narrowed, task.budget, task.seed)
