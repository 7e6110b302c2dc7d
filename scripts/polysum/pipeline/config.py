"""The config's edge: a user's mapping goes in, and checked, typed settings come out."""

import datetime
from collections.abc import Mapping
from contextlib import suppress
from pathlib import Path
from typing import Annotated, Any, Literal, Self

import yaml
from pydantic import AfterValidator, Field, field_validator, model_validator

from polysum.briefing.page_options import PageOptions
from polysum.core.errors import PolysumError, condensed_warnings
from polysum.core.settings import (
    BY_NUMBER,
    ONE,
    SEVERAL,
    ByLanguage,
    Cap,
    Count,
    GivenSource,
    Languages,
    Omissible,
    OneOrMore,
    Seed,
    Settings,
    checked,
    matching,
    without,
)
from polysum.core.variants import split_point, split_seed
from polysum.embeddings.interface import EncoderSettings, ModelSettings
from polysum.embeddings.registry import model_settings
from polysum.evaluation.settings import Scoring
from polysum.fusion.settings import AutoencoderSettings
from polysum.methods import MethodSettings, WithVectors
from polysum.methods.common.registry import built_in, find_method
from polysum.methods.generate.settings import Writing, quoting_method
from polysum.paths import ROOT
from polysum.pipeline.variants import Seeds, expanded

_NAME = "a name of letters, digits and `_.-&+` that does not start with `papers-`"
Name = Annotated[str, matching(r"(?!papers-)\w[\w.&+-]*(@[\w.]+=[\w.+-]+)*", _NAME)]
Folder = Annotated[
    str,
    matching("[^{}]+", "a path without braces, which Snakemake would read as a wildcard"),
    AfterValidator(lambda path: str(Path(path).expanduser())),
]
Query = Annotated[Annotated[str, ONE] | Annotated[ByLanguage[str], SEVERAL], BY_NUMBER]


class Outside(Settings):
    """An entry of `systems` for a system that has run elsewhere."""

    summaries: str = Field(
        description="Its summaries, to score beside the others: a folder, or a file of lines."
    )


class Papers(Settings):
    """The keys of `papers`."""

    seeds: Seeds = Field(
        3, description="The seeds that the verdicts rest on: a list, or how many from `seed`."
    )
    train_once: list[Literal["cbow", "glove", "dm", "dbow", "sweep"]] = Field(
        [], description="The embeddings that are trained with the first seed only, to save time."
    )
    encoder: Omissible[Annotated[str, Field(min_length=1)]] = Field(
        None,
        description="A multilingual encoder to run the fusions on too, or `none`. By default that "
        "of `polysum brief`, if the extra `multilingual` is installed.",
    )
    training: dict[str, Any] = Field(
        {}, description="Embedding settings that every model of the reproduction takes."
    )
    doc2vec_sentences: Cap = Field(None, description="The cap on sentences for `dm` and `dbow`.")
    sweep_sentences: Cap = Field(None, description="The cap in the sweep over dimensions.")
    dimensions: OneOrMore[Count] = Field([32, 64, 128, 256], description="Those of the sweep.")
    tuning_events: OneOrMore[str] = Field(
        ["M001", "M002", "M003"], description="The events that the 2015 runs are tuned on."
    )
    autoencoder: AutoencoderSettings = Field(
        AutoencoderSettings(), description="The settings of the reproduction's autoencoders."
    )


class BriefingSettings(PageOptions):
    """The keys of `briefing`."""

    language: Omissible[Languages] = Field(
        None, description="What the reader reads. By default `languages`, or the pile's commonest."
    )
    words: Omissible[Count] = Field(
        None, description="For each story. By default `words` where the config gives it, or 80."
    )
    stories: Cap = Field(None, description="How many stories to show.")
    method: str = Field("coverage", description="The method, named as in a system's `select`.")
    query: str = Field("", description="Only stories, and sentences, that bear on this.")
    generator: Omissible[str] = Field(None, description="The model that writes the stories.")
    endpoint: Omissible[str] = Field(None, description="The generator's server.")
    translate: bool = Field(False, description="Translate the stories in other languages.")
    generator_options: dict[str, Any] = Field(
        {}, description="Further keys of a system with `select: generate`, such as `prompt`."
    )

    @property
    def writing(self) -> Writing | None:
        named = {"generator": self.generator, "endpoint": self.endpoint}
        return Writing.given(self.generator_options, self.translate, **named)

    @property
    def page(self) -> dict[str, Any]:
        return self.model_dump(include=set(PageOptions.model_fields))


class ReportSettings(Settings):
    """The keys of `report`."""

    single_file: bool = Field(False, description="Hold every event in the page, however many.")
    full_text: bool = Field(
        True, description="With `false`, articles show only the sentences that summaries quote."
    )


class Config(Settings):
    """The settings of a polysum run."""

    events: OneOrMore[GivenSource] = Field(
        [],
        description="The articles, by event: folders, archives, data sets or URLs. Without this "
        "key or `articles`, the demo's config applies.",
    )
    articles: OneOrMore[Annotated[str, Field(min_length=1)]] = Field(
        [],
        description="In place of `events`, a pile to group into stories: any of the sources of "
        "`polysum brief`.",
    )
    encoder: Omissible[Annotated[str, Field(min_length=1)]] = Field(
        None,
        description="For `articles` and the briefing: a multilingual model's name on the hub, its "
        "folder, or `none`. By default as in `polysum brief`.",
    )
    entailment: Annotated[str, Field(min_length=1)] = Field(
        "none",
        description="For the briefing's counts of sources: an entailment model's name on the "
        "hub, its folder, or `none`.",
    )
    languages: Omissible[Languages] = Field(
        None, description="The languages to summarize. By default, all that the events have."
    )
    encodings: dict[str, str] = Field(
        {}, description="File pattern to encoding, for articles and references that are not UTF-8."
    )
    columns: dict[str, str] = Field(
        {},
        description="For tables: `text`, `title`, `date`, `outlet` or `url` to its column. "
        "For a data set's rows: `documents`, `summary` or `id`.",
    )
    words: Count = Field(
        250,
        description="The budget of a summary, in whitespace-separated words. Chinese and Japanese "
        "get three bytes of UTF-8 for each.",
    )
    budgets: Annotated[
        Annotated[Literal["references"], ONE] | Annotated[dict[str, Count], SEVERAL], BY_NUMBER
    ] = Field(
        {},
        description="For an event, its own budget; or `references`, for the mean length of each "
        "event's. A data set's own budgets apply unless the config gives `words`.",
    )
    queries: dict[str, Query] = Field(
        {}, description="For an event, a question or subject, or a mapping from language to one."
    )
    known: dict[str, OneOrMore[str]] = Field(
        {}, description="For an event, the earlier events that its reader knows."
    )
    results: Folder = Field(
        "results", description="The folder for all that a run writes, logs and benchmarks too."
    )
    cache: Folder = Field(
        "results/cache",
        description="The folder for downloads, shards and embeddings. Experiments can share it.",
    )
    seed: Seed = Field(
        0, description="Seeds the bootstraps, and each embedding and system that has no `seed`."
    )
    deterministic: bool = Field(
        False,
        description="Train embeddings with one worker, so that each run gives the same bytes.",
    )
    batch_size: Omissible[Count] = Field(
        None,
        description="The most events that one job handles. "
        "By default 64, or in a run of over 2,000 events as many as hold 8 MB of articles.",
    )
    corpora: ByLanguage[OneOrMore[GivenSource]] = Field(
        {},
        description="For each language, the text that embeddings train on. Paths, globs or URLs.",
    )
    shard_mb: Count = Field(64, description="The most text that one shard holds, in megabytes.")
    parallel: list[Annotated[ByLanguage[GivenSource], Field(min_length=2)]] = Field(
        [],
        description="Line-aligned corpora, each a mapping from language to file. They give "
        "autoencoders extra training rows.",
    )
    parallel_lines: Count = Field(20000, description="The most lines taken from each of them.")
    embeddings: dict[Name, ModelSettings | EncoderSettings] = Field(
        {}, description="Named embeddings, for systems to share."
    )
    systems: dict[Name, MethodSettings | Outside] = Field(
        {"lead": {"select": "lead"}, "coverage": {"select": "coverage"}},
        min_length=1,
        validate_default=True,
        description="Named ways to summarize. Each has either `select` or `summaries`.",
    )
    briefing: BriefingSettings = Field(BriefingSettings(), description="For the target `briefing`.")
    report: ReportSettings = Field(ReportSettings(), description="For the target `report`.")
    scoring: Scoring = Field(Scoring(), description="How summaries are scored.")
    papers: Papers = Field(Papers(), description="Sizes for the target `papers`.")

    @field_validator("parallel", mode="before")
    @classmethod
    def _one_or_more(cls, given: object) -> object:
        return [given] if isinstance(given, dict) else given

    @field_validator("embeddings", "systems", mode="before")
    @classmethod
    def _each_as_declared(cls, given: object, about: Any) -> object:
        if not isinstance(given, dict):
            return given
        read, entries = model_settings if about.field_name == "embeddings" else system_settings, {}
        for name, entry in given.items():
            where = f"{about.field_name}.{split_point(name)[0]}"
            entries[name] = (
                read(entry, where) if isinstance(entry, dict) else checked(Settings, entry, where)
            )
        return entries

    @model_validator(mode="after")
    def _check_names(self) -> Self:
        if self.events and self.articles:
            raise PolysumError("config: give either `events` or `articles`, not both")
        for run, (name, seed) in zip(self.systems, map(split_seed, self.systems), strict=True):
            if seed is not None and name in self.systems:
                raise PolysumError(f"config systems.{name}: {run!r} would be ranked under its name")
        try:
            quoting_method(self.briefing.method, self.briefing.writing)
        except PolysumError as error:
            raise PolysumError(f"config briefing: {error}") from None
        for name, own in self.methods.items():
            if isinstance(own, WithVectors) and own.embedding not in self.embeddings:
                defined = ", ".join(self.embeddings) or "none"
                fault = f"there is no embedding {own.embedding!r}; `embeddings` defines {defined}"
                fault = fault if own.embedding else f"`{own.select}` needs an `embedding`"
                raise PolysumError(f"config systems.{name}: {fault}")
        return self

    @property
    def briefing_options(self) -> dict[str, object]:
        """What the briefing's reader asks for."""
        own = self.briefing
        words = own.words or (self.words if "words" in self.model_fields_set else None)
        languages = own.language or self.languages or []
        asked: dict[str, object] = {"languages": languages, "words": words}
        asked |= {"stories": own.stories, "query": own.query}
        asked |= {"writing": own.writing and own.writing.plain(), "translate": own.translate}
        return {key: value for key, value in asked.items() if value} | {
            "method": quoting_method(own.method, own.writing)
        }

    def seed_of(self, system: MethodSettings) -> int:
        # A plug-in may declare a `seed` of its own, with any default or type.
        given = system.seed if "seed" in system.model_fields_set else None
        return given if isinstance(given, int) else self.seed

    @property
    def methods(self) -> dict[str, MethodSettings]:
        return {name: own for name, own in self.systems.items() if isinstance(own, MethodSettings)}

    @property
    def outside(self) -> dict[str, Outside]:
        return {name: own for name, own in self.systems.items() if isinstance(own, Outside)}


def system_settings(given: Mapping[str, Any], where: str) -> MethodSettings | Outside:
    """An entry of `systems`, checked as its method declares."""
    if ("select" in given) == ("summaries" in given):
        raise PolysumError(f"config {where}: give either `select` or `summaries`")
    name = str(given.get("select", "summaries"))
    try:
        kind = find_method(name).settings if "select" in given else Outside
    except PolysumError as error:
        raise PolysumError(f"config {where}.select: {error}") from None
    # The other methods are imported only for a key that this one lacks.
    ignored = [
        key
        for key in given.keys() - kind.model_fields.keys()
        if any(key in find_method(other).settings.model_fields for other in built_in())
    ]
    return checked(kind, without(given, ignored, where, name), where)  # type: ignore[return-value]


def read_config(config: Mapping[str, Any]) -> Config:
    """The user's config, over the demo's where it names no events or articles."""
    given = _as_json(config if {"events", "articles"} & {*config} else _overlay(_demo(), config))
    for key in "events", "articles":
        if type(given.get(key)) in (int, float):
            given[key] = _folder_named(given[key])
    # Each run of a system would repeat its warnings.
    with condensed_warnings():
        return checked(Config, expanded(given))


def _as_json(value: Any) -> Any:
    """YAML reads the name of a folder 2024-03-05 as a date, and a key 2015 as a number."""
    if isinstance(value, Mapping):
        return {str(key): _as_json(item) for key, item in value.items()}
    if isinstance(value, list):
        return [_as_json(item) for item in value]
    return value.isoformat() if isinstance(value, datetime.date) else value


def _demo() -> dict[str, Any]:
    """The demo's config, with its data found from any working directory."""
    demo = yaml.safe_load((ROOT / "config/config.yaml").read_bytes())
    demo["events"] = str(ROOT / demo["events"])
    for paths in demo["corpora"].values():
        paths[:] = [str(ROOT / path) for path in paths]
    return demo


def _overlay(base: Mapping[str, Any], over: Mapping[str, Any]) -> dict[str, Any]:
    merged = dict(base)
    for key, value in over.items():
        both = isinstance(value, Mapping) and isinstance(base.get(key), Mapping)
        merged[key] = _overlay(base[key], value) if both else value
    return merged


def _folder_named(number: float) -> str | float:
    """`--config events=2024_01` arrives as 202401: find the one folder that reads as it."""
    matches = []
    for path in Path().iterdir():
        with suppress(ValueError):
            if float(path.name) == number:
                matches.append(path.name)
    return matches[0] if len(matches) == 1 else number
