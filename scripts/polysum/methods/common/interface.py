"""What a method declares. The config's checks, the docs, the plan and a job's inputs follow.

Its settings class says what it needs, by deriving from `WithVectors`, `WithTranslations`,
`CrossLingual`, `Focused`, `Judged`, `Written`, `Tuned` or `Trained`.
"""

import inspect
from collections.abc import Callable, Collection, Mapping, Sequence
from dataclasses import dataclass
from functools import cached_property
from pathlib import Path
from typing import Any, ClassVar, Self

from pydantic import Field, model_validator

from polysum.core.records import Event
from polysum.core.settings import HeldOut, Languages, Omissible, Seed, Settings
from polysum.core.summary import Pick, Summary
from polysum.core.task import Task
from polysum.fusion.settings import AutoencoderSettings, Fit, FusionName
from polysum.methods.common.plugins import run_plugin

_HELD_OUT = "`leave-one-event-out`, or a list of events, which are then not scored."
# For each setting, the values to try.
Grid = Mapping[str, Sequence[Any]]


class MethodSettings(Settings):
    select: str = ""
    seed: Omissible[Seed] = Field(
        None,
        description="Seeds the method, its training and its autoencoder. By default the run's.",
    )


class WithTranslations(MethodSettings):
    """The method gets `task.translations`."""

    views: Omissible[Languages] = Field(
        None, description="The languages whose translations lend evidence. By default none."
    )


class Focused(MethodSettings):
    """The method gets `task.query`, `task.known` and, in a briefing, `task.sentence_weights`."""

    focus: bool = Field(True, description="Follow the config's `queries` and `known`.")


class CrossLingual(MethodSettings):
    """The method also gets tasks whose event has no articles, and only `task.translations`."""

    translate: bool = Field(
        True, description="Also summarize in a language in which an event has no articles."
    )


def translates(settings: MethodSettings) -> bool:
    return isinstance(settings, CrossLingual) and settings.translate


class Judged(MethodSettings):
    """The method asks whether sentences agree, which an entailment model can help to decide."""

    entailment: str = Field(
        "none", min_length=1, description="An entailment model's name or folder, or `none`."
    )


class Written(Judged):
    """The user chooses how the text that the method writes is checked."""

    check: bool = Field(
        True, description="Drop what the sources do not support. `false` gives the raw baseline."
    )


class WithVectors(MethodSettings):
    """The method gets `task.vectors`."""

    embedding: str = Field("", description="An entry of `embeddings`.")
    fusion: FusionName = Field("none", description="How a sentence's views become one vector.")
    views: Omissible[Languages] = Field(
        None, description="The languages to fuse, by default all. Only these are summarized."
    )
    autoencoder: Omissible[AutoencoderSettings] = Field(
        None, description="For `ae` and `dae`, the autoencoder's settings."
    )

    @model_validator(mode="after")
    def _check_fusion(self) -> Self:
        if self.fusion == "none" and self.views:
            raise ValueError("`views` needs a `fusion`: mean, concat, ae or dae")
        if self.autoencoder and not self.fit:
            raise ValueError(f"`autoencoder` has no meaning for the fusion `{self.fusion}`")
        if self.fusion == "ae" and self.autoencoder and self.autoencoder.noise != "masking":
            raise ValueError("`ae` adds no noise: for `noise`, use the fusion `dae`")
        return self

    @property
    def fit(self) -> Fit | None:
        chosen = self.autoencoder or AutoencoderSettings()
        return chosen.fit_for(self.fusion) if self.fusion in ("ae", "dae") else None


class Tuned(MethodSettings):
    """The settings in `GRID` can be chosen on references."""

    GRID: ClassVar[Grid] = {}
    tune: Omissible[HeldOut] = Field(
        None, description=f"Choose the numeric settings by ROUGE-2: {_HELD_OUT}"
    )


class Trained(MethodSettings):
    """The method has a `Trainer`, and finds the file to use in `weights`."""

    train: Omissible[HeldOut] = Field(
        None, description=f"Fit the weights on the run's references: {_HELD_OUT}"
    )
    weights: Omissible[str] = Field(None, description="A file in place of the default weights.")

    @model_validator(mode="after")
    def _check_source(self) -> Self:
        if self.train and self.weights:
            raise ValueError("give either `train` or `weights`")
        if getattr(self, "tune", None):
            raise ValueError("`tune` cannot hold events out of weights that it does not fit")
        return self


# Fits on the events of these names, and writes the weights to this file.
Fitter = Callable[[Collection[str], Path], None]


@dataclass(frozen=True)
class Trainer:
    # Does, once for tasks with references and a seed, the work that all folds share.
    prepare: Callable[[Sequence[Task], int], Fitter]
    default: Path
    # Whether the weights in this file were fitted on this event.
    has_seen: Callable[[Path, Event], bool]


@dataclass(frozen=True)
class Method:
    """`function` takes a task, and its settings if it has any. Its docstring describes the method.

    It returns a `Summary`, or, if it only quotes, the `Pick`s to make one of. A plug-in may also
    return text, which is treated as a generator's reply.
    """

    function: Callable[..., Any]
    # Raise it whenever the summaries change.
    version: int = 1
    # The distributions whose versions decide them, and the files whose content does.
    libraries: tuple[str, ...] = ()
    files: tuple[Path, ...] = ()
    # Only with this does it get `task.references`, and its scores are marked.
    references: bool = False
    trainer: Trainer | None = None
    # For a plug-in, the name by which the user chose it.
    plugin: str = ""
    # It takes several tasks and the settings, and is faster than `function` for each in turn.
    together: Callable[..., list[Summary]] | None = None
    # For a plug-in, what makes a summary of the text that it returns.
    from_text: Callable[[str, Task, Written], Summary] | None = None

    @cached_property
    def _hints(self) -> list[Any]:
        parameters = inspect.signature(self.function, eval_str=True).parameters
        return [parameter.annotation for parameter in parameters.values()][1:2]

    @property
    def settings(self) -> type[MethodSettings]:
        declared = (hint for hint in self._hints if hint is not inspect.Parameter.empty)
        return next(declared, Written if self.plugin else MethodSettings)

    def __call__(self, task: Task, settings: MethodSettings | None = None) -> Summary:
        given = [settings or self.settings() for _ in self._hints]
        if self.plugin:
            found = run_plugin(self.plugin, self.function, task, *given)
            if isinstance(found, Summary):
                return found
            assert self.from_text
            return self.from_text(
                found, task, settings if isinstance(settings, Written) else Written()
            )
        found = self.function(task, *given)
        return found if isinstance(found, Summary) else Summary.quoting(task.event, found)

    def all(self, tasks: Sequence[Task], settings: MethodSettings) -> list[Summary]:
        if self.together and not self.plugin:
            return self.together(tasks, settings)
        return [self(task, settings) for task in tasks]


def method(**declared: Any) -> Callable[[Callable[..., Summary | Sequence[Pick] | str]], Method]:
    """A decorator that takes the other fields of `Method`."""
    return lambda function: Method(function, **declared)
