"""The events of a run: their files, languages and batches."""

import logging
from collections import defaultdict
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import asdict
from pathlib import Path
from typing import Any

from polysum.download import verify
from polysum.errors import PolysumError
from polysum.events.archives import is_archive
from polysum.events.catalog import Document, list_documents, list_summaries
from polysum.events.gaps import warn_of_gaps
from polysum.plan.batches import batch_events
from polysum.plan.fingerprints import fingerprint
from polysum.plan.sources import Source, parse_source

logger = logging.getLogger(__name__)


def event_sources(settings: Mapping[str, Any]) -> tuple[list[Path], dict[str, Source]]:
    """The sources that can be listed at once, and by key those that must be unpacked first."""
    ready, packed = [], {}
    for entry in settings["events"]:
        source = parse_source(entry, settings["cache"])
        if not source.url and not source.path.exists():
            raise PolysumError(f"config events: {source.path}: no such file or folder")
        if source.url or (source.path.is_file() and is_archive(source.path)):
            packed[fingerprint(source.identity)] = source
        else:
            if source.path.is_file():
                verify(source.path, source.options.get("sha256"))
            ready.append(source.path)
    return ready, packed


class Inputs:
    def __init__(self, settings: Mapping[str, Any], sources: Sequence[Path]) -> None:
        outside = [
            each["summaries"] for each in settings["systems"].values() if "summaries" in each
        ]
        own = [settings["results"], settings["cache"], *outside]
        skipped = [Path(folder).expanduser().resolve() for folder in own]
        origins = _origins(settings, sources)
        documents = list_documents(sources, settings["encodings"], skipped, origins)
        found = sorted({d.language for d in documents if d.kind == "article"})
        self.languages: list[str] = settings.get("languages", found)
        views = {
            code for system in settings["systems"].values() for code in system.get("views", [])
        }
        self.read_languages = sorted(views.union(self.languages))
        if missing := sorted(set(self.read_languages) - set(found)):
            raise PolysumError(
                f"config: the events have no articles in {', '.join(missing)}, "
                f"only in {', '.join(found)}"
            )
        documents = _with_outside_systems(documents, settings)
        documents = [d for d in documents if d.language in self.read_languages]
        warn_of_gaps(documents)
        self.events = {d.event for d in documents if d.kind == "article"}
        self.outside_systems = {d.name for d in documents if d.kind == "summary"}
        if strangers := sorted({d.event for d in documents} - self.events):
            logger.warning("No articles for these events, so no scores: %s", ", ".join(strangers))
        self.batches = batch_events(self.events, settings["batch_size"])
        batch_of = {event: batch for batch, events in self.batches.items() for event in events}
        self._documents: dict[tuple[str, str], list[Document]] = defaultdict(list)
        for document in documents:
            if document.event in self.events:
                self._documents[batch_of[document.event], document.kind].append(document)

    def documents(self, batch: str, kind: str) -> list[dict[str, Any]]:
        return [asdict(document) for document in self._documents[batch, kind]]

    def content(self, batch: str, kind: str) -> str:
        """Changes with what the documents say, but not with where or when they were saved."""
        found = self._documents[batch, kind]
        return fingerprint(
            [[d.event, d.language, d.name, d.encoding, d.markup, d.digest] for d in found]
        )

    def batches_with(self, kind: str) -> list[str]:
        return [batch for batch in self.batches if self._documents[batch, kind]]

    def batches_of(self, events: Iterable[str]) -> list[str]:
        return [batch for batch, held in self.batches.items() if not set(events).isdisjoint(held)]


def _origins(settings: Mapping[str, Any], folders: Sequence[Path]) -> dict[Path, str]:
    """Each unpacked folder's archive. A download goes by name, as its URL may hold a password."""
    entries = (parse_source(entry, settings["cache"]) for entry in settings["events"])
    packed = {fingerprint(source.identity): source for source in entries}
    sources = {folder: packed[folder.name] for folder in folders if folder.name in packed}
    return {folder: s.path.name if s.url else str(s.path) for folder, s in sources.items()}


def _with_outside_systems(documents: list[Document], settings: Mapping[str, Any]) -> list[Document]:
    if not settings["scoring"]["participants"]:
        documents = [d for d in documents if d.kind != "summary"]
    if clash := {d.name for d in documents if d.kind == "summary"} & set(settings["systems"]):
        raise PolysumError(
            f"config systems.{min(clash)}: a participant in the events has that name"
        )
    for name, system in settings["systems"].items():
        if "summaries" in system:
            folder = Path(system["summaries"]).expanduser().resolve()
            if not folder.is_dir():
                raise PolysumError(f"config systems.{name}.summaries: {folder}: no such folder")
            documents = documents + list_summaries(name, folder, settings["encodings"])
    return documents
