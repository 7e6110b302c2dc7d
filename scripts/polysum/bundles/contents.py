"""What a run's bundle will hold. Its config names no address and no folder of this machine."""

import glob
import re
from collections.abc import Iterator
from pathlib import Path
from typing import Any

from polysum.bundles.manifest import INPUTS, Manifest, Model, versions_of
from polysum.core.settings import Settings, Source
from polysum.datasets.aligned import source_of, target_of
from polysum.embeddings.interface import EncoderSettings
from polysum.evaluation.settings import Scoring
from polysum.ingest.links import host_and_file, is_address
from polysum.methods.common.registry import find_method
from polysum.models.hub import NONE, Pretrained, is_none
from polysum.paths import ROOT
from polysum.pipeline.addresses import shown_config
from polysum.pipeline.config import Config
from polysum.pipeline.sources import locate, matching_files
from polysum.pipeline.stages import STAGES, Versioned

LOCAL_ENDPOINT = "http://localhost:8000/v1"


class Place(Settings):
    """One input of the config. In the bundle, `folder` stands for `base`."""

    folder: str
    base: Path
    # Files or folders under `base`.
    paths: list[Path]
    origin: str
    is_packed: bool


class Contents(Settings):
    manifest: Manifest
    config: dict[str, Any]
    requirements: dict[str, str]
    places: list[Place]
    # The run's own folders, which are no input even if they lie in one.
    left_out: list[Path]


def plan_contents(config: Config, scoring: Scoring, with_articles: bool) -> Contents:
    """`scoring` has the baseline that the run chose."""
    plain = config.model_dump(
        mode="json",
        # The table does not depend on the briefing, whose keys may name a private server.
        exclude={"results", "cache", "briefing"},
        exclude_unset=True,
        exclude_none=True,
        serialize_as_any=True,
    )
    places = _Places(config.cache, with_articles).move(plain)
    models, stored = dict(_models(config)), scoring.plain()
    for (*above, key), model in models.items():
        holder = plain
        for name in above:
            holder = holder.setdefault(name, {})
        holder[key] = model.identity
        stored |= {key: model.identity} if above == ["scoring"] else {}
    parts: list[Versioned] = [*STAGES.values(), *scoring.common.declared]
    parts += (find_method(own.select) for own in config.methods.values())
    libraries = sorted({name for part in parts for name in part.libraries})
    manifest = Manifest(
        versions=versions_of(["polysum", "python", *libraries]),
        models={".".join(keys): model for keys, model in models.items()},
        scoring=shown_config(stored),
        seed=config.seed,
    )
    return Contents(
        manifest=manifest,
        config=_for_a_colleague(plain),
        requirements=versions_of(sorted({*_pinned(), *libraries})),
        places=places,
        left_out=[Path(config.results), Path(config.cache)],
    )


def _for_a_colleague(config: dict[str, Any]) -> dict[str, Any]:
    """They put their copies of the plug-ins in the bundle's folder, and name their own server."""
    config = shown_config(config, cut_mark="")
    for system in config.get("systems", {}).values():
        if system.get("endpoint"):
            system["endpoint"] = LOCAL_ENDPOINT
    return config


def _pinned() -> Iterator[str]:
    for name in "requirements.txt", "multilingual.txt":
        yield from re.findall(r"(?m)^([\w.-]+)==", (ROOT / "envs" / name).read_text("utf-8"))


def _models(config: Config) -> Iterator[tuple[tuple[str, ...], Model]]:
    options, named = config.scoring.common, dict[tuple[str, ...], Any]()
    used = {model.name for model in map(options.model_of, options.declared) if model}
    for key in "bertscore_model", "entailment":
        named["scoring", key] = name if (name := getattr(options, key)) in used else NONE
    if config.articles:
        named["encoder",] = config.encoder
    for name, embedding in config.embeddings.items():
        if isinstance(embedding, EncoderSettings):
            named["embeddings", name, "name"] = embedding.name
    for name, system in config.methods.items():
        for key in "generator", "entailment":
            named["systems", name, key] = getattr(system, key, NONE)
    for keys, name in named.items():
        if keys[-1] == "generator" and getattr(config.systems[keys[1]], "endpoint", None):
            yield keys, _model(name, is_on_hub=False)
        elif isinstance(name, str) and not is_none(name):
            is_on_hub = not Path(name).expanduser().is_dir()
            yield keys, _model(Pretrained(name, keys[-1]).version, is_on_hub)


def _model(identity: str, is_on_hub: bool) -> Model:
    return Model(**shown_config({"identity": identity}), is_on_hub=is_on_hub)


class _Places:
    def __init__(self, cache: str, with_articles: bool) -> None:
        self._cache, self._with_articles = cache, with_articles
        self._found: dict[Path, Place] = {}

    def move(self, config: dict[str, Any]) -> list[Place]:
        """Points each of the config's inputs to its place in the bundle."""
        for source in config.get("events", []):
            self._move_source(source, self._with_articles)
        for at, name in enumerate(config.get("articles", [])):
            if not is_address(name):
                config["articles"][at] = self._moved(Source(path=name), self._with_articles)
        for system in config.get("systems", {}).values():
            # A file of outside summaries may hold their articles too.
            for key, is_packed in ("summaries", self._with_articles), ("weights", True):
                if isinstance(system.get(key), str):
                    system[key] = self._moved(Source(path=system[key]), is_packed)
        vectors = (own.get("pretrained", {}) for own in config.get("embeddings", {}).values())
        corpora = [own for each in config.get("corpora", {}).values() for own in each]
        corpora += (
            own for each in (*config.get("parallel", []), *vectors) for own in each.values()
        )
        for source in corpora:
            self._move_source(source, is_packed=False)
        return list(self._found.values())

    def _move_source(self, source: dict[str, Any], is_packed: bool) -> None:
        source["path"] = self._moved(Source(**source), is_packed)
        source.pop("url", None)

    def _moved(self, given: Source, is_packed: bool) -> str:
        source = locate(given, self._cache)
        path, base = source.file, source.file.parent
        if source.url or path.exists() or glob.escape(str(path)) == str(path):
            paths = [path, *filter(None, (target_of(path), source_of(path)))]
        else:
            base = next(folder for folder in path.parents if folder.is_dir())
            paths = [own.file for own in matching_files(given, self._cache, "corpora")]
        place = Place(
            folder=f"{INPUTS}/{len(self._found) + 1}",
            base=base,
            paths=paths,
            origin=host_and_file(source.url) if source.url else "",
            is_packed=is_packed,
        )
        return f"{self._found.setdefault(path, place).folder}/{path.relative_to(base).as_posix()}"
