"""Lists and fingerprints the articles, references and topics of events, without parsing them."""

import logging
from collections import Counter, defaultdict
from collections.abc import Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass, field, replace
from pathlib import Path

from polysum.core.counting import some_of
from polysum.core.errors import OnError, PolysumError, stop, tolerated
from polysum.core.files import read_text
from polysum.datasets import duc, layouts
from polysum.datasets.aligned import source_of, target_of
from polysum.datasets.documents import (
    CatalogEntry,
    digest,
    file_document,
    is_one_article,
    order,
)
from polysum.datasets.leaks import without_leaks
from polysum.datasets.line_files import LineFile, defines_events
from polysum.ingest import filenames
from polysum.ingest.filenames import Parts
from polysum.readers.common import checks
from polysum.readers.common.checks import check_encodings, encoding_of
from polysum.readers.common.fields import check_columns

logger = logging.getLogger(__name__)


@dataclass(frozen=True)
class ListingOptions:
    # Folders that hold no events though they may lie in a source, such as the results.
    skipped: Sequence[Path] = ()
    # The archive that a folder was unpacked from, for messages.
    origins: Mapping[Path, str] = field(default_factory=dict)
    columns: Mapping[str, str] = field(default_factory=dict)
    # The language of a data set that declares none. Without it, that is detected.
    language: str | None = None
    needs_articles: bool = True
    keeps_leaks: bool = False
    # It is called for each file or line that cannot be listed.
    on_error: OnError = stop


DEFAULT_OPTIONS = ListingOptions()


def list_documents(
    sources: Sequence[Path], encodings: Mapping[str, str], options: ListingOptions = DEFAULT_OPTIONS
) -> list[CatalogEntry]:
    """Everything in these folders and files, by kind, event, language and name."""
    check_encodings(encodings.values())
    check_columns(options.columns)
    lister = _Lister(encodings, options)
    listed = (found for source in sources for found in lister.source(source, sources))
    documents = unique(listed, options.on_error)
    if options.needs_articles and not options.keeps_leaks:
        documents = without_leaks(documents)
    counts = Counter((d.event, d.language) for d in documents if d.kind == "article")
    if not counts and options.needs_articles:
        raise PolysumError(
            f"{', '.join(options.origins.get(path, str(path)) for path in sources)}: holds no "
            f"articles. They go in {layouts.OWN_LAYOUT}, a JSONL file or a known data set's "
            "layout. For the folder of one event, use `polysum summarize`."
        )
    for (event, language), count in counts.items():
        checks.check_count(event, language, count)
    return documents


@dataclass(frozen=True)
class _Lister:
    encodings: Mapping[str, str]
    options: ListingOptions

    def source(self, source: Path, sources: Sequence[Path]) -> Iterator[CatalogEntry]:
        if not source.exists():
            raise PolysumError(f"{source}: no such file or folder of events.")
        if source.is_dir():
            yield from self._folder(source, self.options.origins.get(source, ""))
        elif role := duc.role(source.parts):
            yield self._file(role, source, "")
        elif duc.may_hold_topics(source.name):
            yield from self._topics(source, "")
        elif (articles := source_of(source)) is None:
            yield from self._lines(source, "")
        elif articles not in sources:
            yield from self._lines(articles, "")

    def _folder(self, folder: Path, archive: str) -> Iterator[CatalogEntry]:
        kept = list(filenames.walk(folder, self.options.skipped))
        roles = {parts: layouts.multiling_role(parts) for parts in kept}
        from_nist = _duc_roles(folder, kept, archive)
        is_shared_task, unplaced = any(roles.values()) or bool(from_nist), []
        own_layout = layouts.OwnLayout(kept)
        for parts in kept:
            path, origin = folder.joinpath(*parts), archive and f"{archive}: {'/'.join(parts)}"
            role = roles[parts] or from_nist.get(parts) or own_layout.role(parts)
            with tolerated(self.options.on_error):
                if role and not defines_events(path, self._encoding(path), self.options.columns):
                    yield self._file(role, path, origin)
                elif path.suffix.lower() in (".jsonl", ".ndjson") or target_of(path):
                    yield from list(self._lines(path, origin))
                elif duc.may_hold_topics(path.name):
                    yield from self._topics(path, origin)
                elif not (_is_a_target(path) or (is_shared_task and _is_auxiliary(parts))):
                    if not is_shared_task:
                        layouts.check_language_folder(parts, origin or str(path))
                    unplaced.append(parts)
        layout = f"{layouts.OWN_LAYOUT}, or references/<name>.txt"
        warn_of_unplaced(archive or folder, unplaced, layout)

    def _encoding(self, path: Path) -> str:
        return encoding_of(str(path), self.encodings)

    def _file(self, role: layouts.Role, path: Path, origin: str) -> CatalogEntry:
        found = file_document(role, str(path), self._encoding(path), origin)
        is_table = role.kind == "article" and self.options.columns
        return replace(found, columns=dict(self.options.columns)) if is_table else found

    def _lines(self, path: Path, origin: str) -> Iterator[CatalogEntry]:
        encoding = self._encoding(path)
        given = self.options.columns, self.options.language, self.options.on_error
        return LineFile(path, encoding, origin, *given).documents()

    def _topics(self, path: Path, origin: str) -> Iterator[CatalogEntry]:
        encoding = self._encoding(path)
        topics = list(duc.topics(read_text(path, encoding, checks.ENCODING_ADVICE)))
        if not topics:
            logger.warning("%s: holds no topics of DUC or TAC.", origin or path)
        for event, query in topics:
            where = str(path), encoding, digest(query.encode()), "text", origin
            yield CatalogEntry("topic", event, duc.LANGUAGE, "topic", *where, query=query)


def _is_auxiliary(parts: Parts) -> bool:
    """Whether a shared task's file is a README, a licence or a second copy of a summary."""
    return layouts.is_auxiliary(parts) or duc.role(parts[-1:]) is not None


def _is_a_target(path: Path) -> bool:
    return (source := source_of(path)) is not None and source.exists()


def _duc_roles(folder: Path, files: Sequence[Parts], archive: str) -> dict[Parts, layouts.Role]:
    roles = {parts: role for parts in files if (role := duc.role((folder.name, *parts)))}
    summaries = [parts for parts, role in roles.items() if role.kind != "article"]
    if any(map(duc.is_for_rouge, summaries)):
        for parts in (parts for parts in summaries if not duc.is_for_rouge(parts)):
            del roles[parts]
    folders: dict[str, Parts] = {}
    for parts, role in roles.items():
        if role.kind == "article" and folders.setdefault(role.event, parts[:-1]) != parts[:-1]:
            both = " and ".join("/".join(own) for own in (folders[role.event], parts[:-1]))
            raise PolysumError(
                f"{archive or folder}: {both} are both {role.event}. Name the folder of one task."
            )
    return roles


def unique(documents: Iterable[CatalogEntry], on_error: OnError = stop) -> list[CatalogEntry]:
    places: dict[tuple[str, str, str, str], CatalogEntry] = {}
    conflicting = []
    for new in sorted(documents, key=_may_hold_several):
        if _may_hold_several(new) and (new.kind, new.event, new.language, new.name) in places:
            new = replace(new, name=new.name + Path(new.path).suffix)
        old = places.setdefault((new.kind, new.event, new.language, new.name), new)
        if old.digest == new.digest:
            continue
        # Both archives of MultiLing 2015 hold the tuning events, and users cannot edit them.
        if old.markup == new.markup == "multiling":
            conflicting.append(new.file)
            continue
        what = f"{new.kind} {new.name} of event {new.event} in {new.language}"
        if old.path != new.path:
            raise PolysumError(
                f"{old.file} and {new.file} are both {what}, and they differ. Rename or remove one."
            )
        cause = f"line {old.line} is also {what}, and they differ. Rename or remove one"
        on_error(PolysumError(f"{new.file}, line {new.line}: {cause}."))
    if conflicting:
        logger.warning("Left out for a differing copy found earlier: %s", some_of(conflicting))
    return sorted(places.values(), key=order)


def _may_hold_several(document: CatalogEntry) -> bool:
    """Such a file may share its stem with an article, as `a.pdf` does with `a.txt`."""
    return not is_one_article(document.markup)


def warn_of_unplaced(folder: Path | str, unplaced: Sequence[tuple[str, ...]], layout: str) -> None:
    if unplaced:
        listed = some_of(["/".join(parts) for parts in unplaced])
        logger.warning("%s: left out what is not %s: %s", folder, layout, listed)


def warn_of_gaps(documents: Iterable[CatalogEntry]) -> None:
    articles: dict[str, dict[str, set[str]]] = defaultdict(lambda: defaultdict(set))
    events: dict[str, set[str]] = defaultdict(set)
    for document in documents:
        if document.kind == "article":
            articles[document.event][document.language].add(document.name)
            events[document.language].add(document.event)
    for language, missing in _gaps(events).items():
        logger.warning("Events with no articles in %s: %s", language, missing)
    for event, names in articles.items():
        for language, missing in _gaps(names).items():
            logger.warning("Event %s, %s: missing in %s", event, missing, language)


def _gaps(names: dict[str, set[str]]) -> dict[str, str]:
    """The names that each language lacks, and that a language with half of its names has."""
    gaps = {}
    for language, own in names.items():
        alike = [other for other in names.values() if 2 * len(own & other) >= len(own)]
        if missing := set().union(*alike) - own:
            gaps[language] = some_of(sorted(missing), 5)
    return gaps
