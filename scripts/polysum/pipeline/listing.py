"""Lists a run's events: their languages, batches, budgets and queries."""

import logging
from collections import defaultdict
from collections.abc import Collection, Mapping, Sequence
from dataclasses import dataclass
from itertools import product
from pathlib import Path

from polysum.core.counting import some_of
from polysum.core.errors import (
    OnError,
    PolysumError,
    RecordedWarnings,
    condensed_warnings,
)
from polysum.core.settings import Source
from polysum.datasets import duc
from polysum.datasets.budgets import Budgets, event_budgets
from polysum.datasets.catalog import ListingOptions, list_documents, warn_of_gaps
from polysum.datasets.documents import CatalogEntry
from polysum.datasets.outside import list_summaries
from polysum.datasets.packed import is_packed
from polysum.ingest.download import verify
from polysum.methods.common.interface import translates
from polysum.pipeline.batches import batch_events
from polysum.pipeline.config import Config
from polysum.pipeline.manifests import manifest_folder, write_manifests
from polysum.pipeline.sources import identity, locate
from polysum.pipeline.stages import fingerprint

logger = logging.getLogger(__name__)


@dataclass(frozen=True)
class Listing:
    """What the plan needs to know of the events."""

    # The languages to summarize that have articles.
    languages: list[str]
    # These are `languages`, and those that are read only as translations.
    read_languages: list[str]
    outside_systems: list[str]
    # Each batch's events.
    batches: dict[str, list[str]]
    # By kind and batch: the manifest, and the megabytes of its documents.
    manifests: dict[str, dict[str, str]]
    sizes: dict[str, dict[str, float]]
    warnings: list[str]
    # The errors of files that could not be listed.
    unreadable: list[str]
    # What the data sets and `budgets` say of some events.
    budgets: Budgets
    queries: dict[str, str]
    known: dict[str, list[str]]
    # By event, the languages in which it has no articles, and a summary is still wanted.
    targets: dict[str, list[str]]
    # False if all references are in such languages.
    can_score_quotations: bool

    @property
    def all_languages(self) -> list[str]:
        return sorted(set(self.languages).union(*self.targets.values()))

    def batches_with(self, kind: str) -> list[str]:
        return [batch for batch in self.batches if batch in self.sizes[kind]]


def event_sources(config: Config) -> tuple[list[Path], dict[str, Source]]:
    """The sources that can be listed at once, and by key those that must be unpacked first."""
    ready, packed = [], {}
    for source in (locate(given, config.cache) for given in config.events):
        if not source.url and not source.file.exists():
            raise PolysumError(f"config events: {source.path}: no such file or folder")
        if source.url or is_packed(source.file):
            packed[fingerprint(identity(source))] = source
        else:
            ready.append(source.file)
    return ready, packed


def list_events(config: Config, unpacked: Sequence[Path] = ()) -> Listing:
    with condensed_warnings(), RecordedWarnings() as warnings:
        errors = list[PolysumError]()
        try:
            documents = _documents(config, unpacked, errors.append)
        except PolysumError as last:
            raise PolysumError("\n  ".join(map(str, [*errors, last]))) from None
        found = sorted({d.language for d in documents if d.kind == "article"})
        targets = _targets(config, documents, found)
        wanted = {code for own in targets.values() for code in own}
        languages = [
            code for code in config.languages or found if code in found or code not in wanted
        ]
        views = (getattr(own, "views", None) or [] for own in config.methods.values())
        read = sorted(set(languages).union(*views))
        if missing := sorted(set(read) - set(found)):
            lack = f"have no articles in {', '.join(missing)}, only in {', '.join(found)}"
            raise PolysumError("\n  ".join([*map(str, errors), f"config: the events {lack}"]))
        topics = {d.event: d for d in documents if d.kind == "topic"}

        def is_needed(own: CatalogEntry) -> bool:
            is_source = own.kind == "article" and own.event in targets
            return own.kind != "topic" and (is_source or own.language in {*read, *wanted})

        documents = [*filter(is_needed, documents)]
        documents = _with_outside_systems(documents, config, unpacked, errors.append)
        documents = [*filter(is_needed, documents)]
        quoting = [name for name, own in config.methods.items() if not translates(own)]
        if quoting and (lacking := ", ".join(sorted(wanted - {*found}))):
            warning = "No articles in %s, so no summaries in it by systems that only quote: %s"
            logger.warning(warning, lacking, some_of(quoting))
        if not config.articles:  # A pile's languages are not parallel.
            warn_of_gaps(documents)
        events = {d.event for d in documents if d.kind == "article"}
        if without_articles := sorted({d.event for d in documents} - events):
            logger.warning(
                "No articles for these events, so no scores: %s", some_of(without_articles)
            )
    sizes = dict.fromkeys(events, 0)
    for document in (d for d in documents if d.kind == "article"):
        sizes[document.event] += document.size
    batches = batch_events(sizes, config.batch_size)
    outside = sorted({d.name for d in documents if d.kind == "summary"})
    written = write_manifests(manifest_folder(config), documents, batches)
    budgets = event_budgets(documents, config.budgets, "words" not in config.model_fields_set)
    focus = _queries_and_known(events, topics)
    messages = warnings, list(map(str, errors))
    referenced = {(d.event, d.language) for d in documents if d.kind == "reference"}
    quotable = not referenced or any(code not in targets.get(own, ()) for own, code in referenced)
    return Listing(
        languages, read, outside, batches, *written, *messages, budgets, *focus, targets, quotable
    )


def _targets(
    config: Config, documents: Sequence[CatalogEntry], found: Collection[str]
) -> dict[str, list[str]]:
    """By event, the languages without articles that its references or the config ask for."""
    held = {(d.event, d.language) for d in documents if d.kind == "article"}
    events = {event for event, _ in held}
    wanted = {(d.event, d.language) for d in documents if d.kind == "reference"}
    if any(map(translates, config.methods.values())):
        wanted.update(product(events, set(config.languages or ()).difference(found)))
    targets = defaultdict(list)
    for event, language in sorted(wanted - held):
        if event in events and language in (config.languages or [language]):
            targets[event].append(language)
    return dict(targets)


def _queries_and_known(
    events: Collection[str], topics: Mapping[str, CatalogEntry]
) -> tuple[dict[str, str], dict[str, list[str]]]:
    """The queries, and the earlier events. A topic of DUC or TAC applies to all its sets."""
    queries, known = {}, {}
    for event in sorted(events):
        topic = topics.get(event) or topics.get(event.partition("-")[0])
        if topic and (topic.event == event or topic.name == "topic"):
            queries[event] = topic.query
            earlier = duc.earlier_sets(event) if topic.name == "topic" else []
            if earlier := [name for name in earlier if name in events]:
                known[event] = earlier
    return queries, known


def _documents(config: Config, unpacked: Sequence[Path], on_error: OnError) -> list[CatalogEntry]:
    ready, packed = event_sources(config)
    for source in (locate(given, config.cache) for given in config.events):
        if source.file in ready and source.file.is_file():
            verify(source.file, source.sha256)
    own = [config.results, config.cache, *(each.summaries for each in config.outside.values())]
    skipped = [Path(folder).expanduser().resolve() for folder in own]
    # A download goes by its name, as its URL may hold a password.
    names = {key: each.file.name if each.url else str(each.path) for key, each in packed.items()}
    origins = {folder: names[folder.name] for folder in unpacked if packed}
    language = (
        config.languages[0] if len(config.languages or ()) == 1 and config.languages else None
    )
    options = ListingOptions(skipped, origins, config.columns, language, on_error=on_error)
    return list_documents([*ready, *unpacked], config.encodings, options)


def _with_outside_systems(
    documents: list[CatalogEntry], config: Config, unpacked: Sequence[Path], on_error: OnError
) -> list[CatalogEntry]:
    if not config.scoring.participants:
        documents = [d for d in documents if d.kind != "summary"]
    if clash := {d.name for d in documents if d.kind == "summary"} & set(config.systems):
        raise PolysumError(
            f"config systems.{min(clash)}: a participant in the events has that name"
        )
    folders = {folder.name: folder for folder in unpacked}
    given = (locate(each, config.cache) for each in config.events if config.outside)
    places = [
        folders.get(fingerprint(identity(own)), own.file)
        if own.url or is_packed(own.file)
        else own.file
        for own in given
    ]
    for name, system in config.outside.items():
        if not (source := Path(system.summaries).expanduser().resolve()).exists():
            raise PolysumError(f"config systems.{name}.summaries: {source}: no such folder or file")
        found = list_summaries(name, source, config.encodings, documents, places, on_error)
        documents = documents + found
    return documents
