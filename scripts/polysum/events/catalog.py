"""Lists and fingerprints articles, references and finished summaries, without parsing them."""

import hashlib
import json
import logging
from collections import Counter, defaultdict
from collections.abc import Iterable, Iterator, Mapping, Sequence
from dataclasses import astuple, dataclass, field, replace
from pathlib import Path
from types import MappingProxyType

from polysum.core.errors import PolysumError
from polysum.core.files import read_bytes
from polysum.events import filenames, jsonl, layouts
from polysum.events.filenames import some_of
from polysum.readers.common import checks
from polysum.readers.common.checks import check_encodings, encoding_of
from polysum.readers.common.fields import check_columns
from polysum.readers.common.interface import Saved, all_formats, format_of, identify

logger = logging.getLogger(__name__)


@dataclass(frozen=True)
class Document:
    kind: str  # article, reference or summary
    event: str
    language: str
    name: str  # of the article, the reference or the system
    path: str
    encoding: str
    digest: str
    # A format's name, or jsonl for the line of `path` that has this digest.
    markup: str = "text"
    # The archive and the member, where `path` is an unpacked copy that the user never saw.
    origin: str = ""
    # For a table, the config's column for each field.
    columns: dict[str, str] = field(default_factory=dict, hash=False)

    @property
    def file(self) -> str:
        return self.origin or self.path

    @property
    def label(self) -> str:
        if self.markup != "jsonl":
            return self.file
        return f"{self.file}, {self.kind} {self.name} of {self.event} ({self.language})"


def list_documents(
    sources: Sequence[Path],
    encodings: Mapping[str, str],
    skipped: Sequence[Path] = (),
    origins: Mapping[Path, str] = MappingProxyType({}),
    columns: Mapping[str, str] = MappingProxyType({}),
) -> list[Document]:
    """Everything in these folders and JSONL files, by kind, event, language and name.

    `skipped` are folders that hold no events though they may lie in a source, such as the results.
    `origins` has the archive that a folder was unpacked from, for messages.
    """
    check_encodings(encodings.values())
    check_columns(columns)
    documents = _unique(
        replace(found, columns=dict(columns)) if found.kind == "article" else found
        for source in sources
        for found in _list_source(source, encodings, skipped, origins.get(source, ""))
    )
    counts = Counter((d.event, d.language) for d in documents if d.kind == "article")
    if not counts:
        raise PolysumError(
            f"{', '.join(origins.get(path, str(path)) for path in sources)}: holds no articles. "
            f"They go in {layouts.OWN_LAYOUT}, a MultiLing layout or a JSONL file. "
            "For the folder of one event, use `polysum summarize`."
        )
    for (event, language), count in counts.items():
        checks.check_count(event, language, count)
    return documents


def list_summaries(system: str, folder: Path, encodings: Mapping[str, str]) -> list[Document]:
    """An outside system's finished summaries."""
    check_encodings(encodings.values())
    layout = "<language>/<event>.txt or <Language>/M000"
    documents, strays = [], []
    for parts in filenames.walk(folder):
        path = str(folder.joinpath(*parts))
        if role := layouts.summary_role(system, parts, path):
            documents.append(_file_document(role, path, encodings))
        else:
            strays.append(parts)
    if not documents:
        raise PolysumError(f"{folder}: holds no summaries for {system}. They go in {layout}.")
    _warn_of_strays(folder, strays, layout)
    return _unique(documents)


def manifest_text(documents: Iterable[Document]) -> str:
    return json.dumps([astuple(document) for document in documents])


def read_manifest(path: Path) -> list[Document]:
    return [Document(*fields) for fields in json.loads(path.read_bytes())]


def in_order(documents: Iterable[Document], kind: str) -> list[Document]:
    """The documents of one kind, by event, language and name."""
    return sorted((document for document in documents if document.kind == kind), key=_order)


def digest(content: bytes) -> str:
    return hashlib.sha256(content).hexdigest()[:32]


def _list_source(
    source: Path, encodings: Mapping[str, str], skipped: Sequence[Path], archive: str
) -> Iterator[Document]:
    if not source.exists():
        raise PolysumError(f"{source}: no such file or folder of events.")
    return (
        _list_folder(source, encodings, skipped, archive)
        if source.is_dir()
        else _list_lines(source, encodings)
    )


def _list_folder(
    folder: Path, encodings: Mapping[str, str], skipped: Sequence[Path], archive: str
) -> Iterator[Document]:
    inside = [path.relative_to(folder).parts for path in skipped if folder in path.parents]
    kept = (p for p in filenames.walk(folder) if not any(p[: len(own)] == own for own in inside))
    files = {parts: layouts.multiling_role(parts) for parts in kept}
    is_multiling = any(files.values())
    strays = []
    for parts, role in files.items():
        path = str(folder.joinpath(*parts))
        origin = archive and f"{archive}: {'/'.join(parts)}"
        if role := role or layouts.own_role(parts):
            yield _file_document(role, path, encodings, origin)
        elif path.lower().endswith(".jsonl"):
            yield from _list_lines(Path(path), encodings, origin)
        elif not is_multiling:
            layouts.check_language_folder(parts, origin or path)
            strays.append(parts)
        elif not layouts.is_paperwork(parts):
            strays.append(parts)
    _warn_of_strays(archive or folder, strays, f"{layouts.OWN_LAYOUT}, or references/<name>.txt")


def _list_lines(path: Path, encodings: Mapping[str, str], origin: str = "") -> Iterator[Document]:
    encoding, unknown = encoding_of(str(path), encodings), set[str]()
    for number, line in jsonl.read_lines(path, encoding):
        label = f"{origin or path}, line {number}"
        record = jsonl.parse_record(line, label)
        unknown.update(record.unknown)
        language = layouts.known_language(record.language, label)
        role = _checked(layouts.Role(record.kind, record.event, language, record.article), label)
        yield Document(*role, str(path), encoding, digest(line.encode()), "jsonl", origin)
    if unknown:
        logger.warning(
            "%s: unused fields: %s", origin or path, filenames.some_of(sorted(map(repr, unknown)))
        )


def _file_document(
    role: layouts.Role, path: str, encodings: Mapping[str, str], origin: str = ""
) -> Document:
    unmarked = all_formats()["multiling" if role.kind == "article" else "text"]
    format = format_of(filenames.split_suffix(path)[1]) or unmarked
    role, content = _checked(role, origin or path), read_bytes(Path(path), checks.FILE_BYTES + 1)
    encoding = encoding_of(path, encodings)
    if format.is_article and len(content) > format.limit:
        # An export may have the suffix of a single article.
        is_article = role.kind == "article"
        own = identify(Saved(content, path, encoding=encoding), format) if is_article else format
        checks.check_size(origin or path, len(content), own.limit)
    return Document(*role, path, encoding, digest(content), format.name, origin)


def _checked(role: layouts.Role, label: str) -> layouts.Role:
    event = filenames.clean_name(role.event, label)
    filenames.check_event_name(event, label)
    return role._replace(event=event, name=filenames.clean_name(role.name, label))


def _unique(documents: Iterable[Document]) -> list[Document]:
    places: dict[tuple[str, str, str, str], Document] = {}
    revised = []
    for new in sorted(documents, key=_may_be_other):
        if _may_be_other(new) and (new.kind, new.event, new.language, new.name) in places:
            new = replace(new, name=new.name + Path(new.path).suffix)
        old = places.setdefault((new.kind, new.event, new.language, new.name), new)
        if old.digest == new.digest:
            continue
        # Both archives of MultiLing 2015 hold the tuning events, and users cannot edit them.
        if old.markup == new.markup == "multiling":
            revised.append(new.file)
            continue
        both = f"Two lines of {new.file}" if old.path == new.path else f"{old.file} and {new.file}"
        raise PolysumError(
            f"{both} are both {new.kind} {new.name} of event {new.event} in {new.language}, "
            "and they differ. Rename or remove one."
        )
    if revised:
        logger.warning(
            "Left out for a differing copy found earlier: %s", filenames.some_of(revised)
        )
    return sorted(places.values(), key=_order)


def _may_be_other(document: Document) -> bool:
    """`a.pdf` beside `a.txt` is no mistake, and keeps its suffix in its name."""
    return document.markup != "jsonl" and not all_formats()[document.markup].is_article


def _order(document: Document) -> tuple[str, str, str, tuple[list[str], str]]:
    return document.kind, document.event, document.language, filenames.file_order(document.name)


def _warn_of_strays(folder: Path | str, strays: Sequence[tuple[str, ...]], layout: str) -> None:
    if strays:
        listed = filenames.some_of(["/".join(parts) for parts in strays])
        logger.warning("%s: left out what is not %s: %s", folder, layout, listed)


def warn_of_gaps(documents: Iterable[Document]) -> None:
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
            logger.warning(
                "Articles of event %s that are missing in %s: %s", event, language, missing
            )


def _gaps(names: dict[str, set[str]]) -> dict[str, str]:
    """What each language lacks, of the languages that have at least half of its names."""
    gaps = {}
    for language, own in names.items():
        alike = [other for other in names.values() if 2 * len(own & other) >= len(own)]
        if missing := set().union(*alike) - own:
            gaps[language] = some_of(sorted(missing))
    return gaps
