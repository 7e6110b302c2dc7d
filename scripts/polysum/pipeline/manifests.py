"""The events of a run, listed and hashed once, as a manifest for each batch and kind of document.

A manifest is named by what its documents say, and not by where or when they were saved. As a job's
input, it therefore reruns the job just when they change.
"""

import json
import logging
import os
import time
from collections import defaultdict
from collections.abc import Collection, Iterable, Mapping, Sequence
from contextlib import suppress
from dataclasses import dataclass
from itertools import product
from pathlib import Path

from polysum import __version__
from polysum.core.errors import (
    OnError,
    PolysumError,
    RecordedWarnings,
    condensed,
    condensed_warnings,
)
from polysum.core.files import write_text
from polysum.core.settings import Source
from polysum.datasets import duc
from polysum.datasets.aligned import source_of, target_of
from polysum.datasets.budgets import Budgets, event_budgets
from polysum.datasets.catalog import ListingOptions, list_documents, warn_of_gaps
from polysum.datasets.documents import CatalogEntry, manifest_text
from polysum.datasets.outside import list_summaries
from polysum.datasets.packed import is_packed
from polysum.ingest.download import verify
from polysum.ingest.filenames import some_of
from polysum.methods.common.interface import translates
from polysum.paths import PACKAGE
from polysum.pipeline.batches import batch_events
from polysum.pipeline.config import Config
from polysum.pipeline.sources import file_stamps, identity, locate
from polysum.pipeline.stages import fingerprint
from polysum.readers.common.checks import MEGABYTE

logger = logging.getLogger(__name__)
_SETTLED_NANOSECONDS = 2_000_000_000
# A stored listing holds only for the code that made it.
_LISTING_CODE = (path for name in ("datasets", "ingest") for path in (PACKAGE / name).glob("*.py"))
_CODE = __version__, max(path.stat().st_mtime_ns for path in _LISTING_CODE)
KINDS = "article", "reference", "summary"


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


def shared_listing(config: Config, unpacked: Sequence[Path], is_first: bool) -> Listing:
    """The first process of a run lists the events, if any has changed. Its jobs read the result."""
    index = _folder(config) / "listing.json"
    key = fingerprint([config.plain(), sorted(config.model_fields_set), str(unpacked), _CODE])
    stamp = _stamp(config, unpacked) if is_first else None
    with suppress(OSError, KeyError, TypeError, ValueError):
        kept = json.loads(index.read_bytes())[key]
        listing = Listing(**kept["listing"])
        manifests = (Path(path) for own in listing.manifests.values() for path in own.values())
        if not is_first or (stamp and stamp == kept["stamp"] and all(map(Path.exists, manifests))):
            for message in condensed(listing.warnings) if is_first else ():
                logger.warning("%s", message)
            return listing
    listing = list_events(config, unpacked)
    if is_first:
        write_text(index, json.dumps({key: {"stamp": stamp, "listing": vars(listing)}}))
    return listing


def _stamp(config: Config, unpacked: Sequence[Path]) -> str | None:
    """A hash of the files' sizes and times. It is None if a file is too new for those to tell."""
    places = [*event_sources(config)[0], *unpacked]
    places += filter(None, [f(path) for path in places for f in (target_of, source_of)])
    places += (Path(own.summaries).expanduser().resolve() for own in config.outside.values())
    stamps = file_stamps(places, config)
    is_settled = all(time.time_ns() - own[-1] > _SETTLED_NANOSECONDS for own in stamps)
    return fingerprint([stamps, [str(place) for place in places]]) if is_settled else None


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
    written = _write_manifests(_folder(config), documents, batches)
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


def remove_stale_manifests(config: Config, listing: Listing) -> None:
    current = {path for by_batch in listing.manifests.values() for path in by_batch.values()}
    for path in _folder(config).glob("batch*.json"):
        if str(path) not in current:
            path.unlink(missing_ok=True)


def _folder(config: Config) -> Path:
    # Not among the results, which a dry run leaves alone.
    return Path(".snakemake/polysum", fingerprint(config.results))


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


def _write_manifests(
    folder: Path, documents: Iterable[CatalogEntry], batches: Mapping[str, Sequence[str]]
) -> tuple[dict[str, dict[str, str]], dict[str, dict[str, float]]]:
    batch_of = {event: batch for batch, events in batches.items() for event in events}
    grouped = defaultdict(list)
    for document in documents:
        grouped[document.kind, batch_of.get(document.event)].append(document)
    paths: dict[str, dict[str, str]] = {kind: {} for kind in KINDS}
    sizes: dict[str, dict[str, float]] = {kind: {} for kind in KINDS}
    for kind, batch in product(KINDS, batches):
        own = grouped[kind, batch]
        content = [
            [d.event, d.language, d.name, d.encoding, d.markup, d.digest, *d.columns.items()]
            + [d.day_place] * bool(d.day_place)
            for d in own
        ]
        path = folder / f"{batch}.{kind}.{fingerprint(content)}.json"
        _write_keeping_time(path, manifest_text(own))
        paths[kind][batch] = str(path)
        if own:
            sizes[kind][batch] = sum(document.size for document in own) / MEGABYTE
    return paths, sizes


def _write_keeping_time(path: Path, text: str) -> None:
    """Files that have only moved change their manifest, but rerun nothing."""
    before = path.stat() if path.exists() else None
    if not before or path.read_text(encoding="utf-8") != text:
        write_text(path, text)
        if before:
            os.utime(path, ns=(before.st_atime_ns, before.st_mtime_ns))
