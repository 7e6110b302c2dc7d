"""Lists and fingerprints articles, references and finished summaries, without parsing them."""

import hashlib
import logging
from collections import Counter
from collections.abc import Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass
from fnmatch import fnmatchcase
from pathlib import Path

from polysum.errors import PolysumError
from polysum.events import jsonl, layouts, limits, names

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
    # text, markdown, html, or jsonl for the line of `path` that has this digest
    markup: str = "text"

    @property
    def label(self) -> str:
        if self.markup != "jsonl":
            return self.path
        return f"{self.path}, {self.kind} {self.name} of {self.event} ({self.language})"


def list_documents(sources: Sequence[Path], encodings: Mapping[str, str]) -> list[Document]:
    """Everything in these folders and JSONL files, by kind, event, language and name."""
    check_encodings(encodings.values())
    documents = _unique(found for source in sources for found in _list_source(source, encodings))
    counts = Counter((d.event, d.language) for d in documents if d.kind == "article")
    if not counts:
        raise PolysumError(
            f"{', '.join(map(str, sources))}: holds no articles. "
            f"They go in {layouts.OWN_LAYOUT}, a MultiLing layout or a JSONL file."
        )
    for (event, language), count in counts.items():
        limits.check_count(event, language, count)
    return documents


def list_summaries(system: str, folder: Path, encodings: Mapping[str, str]) -> list[Document]:
    """An outside system's finished summaries."""
    check_encodings(encodings.values())
    layout = "<language>/<event>.txt or <Language>/M000"
    documents, strays = [], []
    for parts in names.walk(folder):
        path = str(folder.joinpath(*parts))
        if role := layouts.summary_role(system, parts, path):
            documents.append(_file_document(role, path, encodings))
        else:
            strays.append(parts)
    if not documents:
        raise PolysumError(f"{folder}: holds no summaries for {system}. They go in {layout}.")
    _warn_of_strays(folder, strays, layout)
    return _unique(documents)


def check_encodings(encodings: Iterable[str]) -> None:
    for encoding in encodings:
        try:
            "a".encode(encoding)
        except (LookupError, ValueError):
            raise PolysumError(
                f"Unknown encoding {encoding!r}. Use one of Python's, such as cp1250 or utf-16."
            ) from None


def digest(content: bytes) -> str:
    return hashlib.sha256(content).hexdigest()[:32]


def _list_source(source: Path, encodings: Mapping[str, str]) -> Iterator[Document]:
    if not source.exists():
        raise PolysumError(f"{source}: no such file or folder of events.")
    return _list_folder(source, encodings) if source.is_dir() else _list_lines(source, encodings)


def _list_folder(folder: Path, encodings: Mapping[str, str]) -> Iterator[Document]:
    files = {parts: layouts.multiling_role(parts) for parts in names.walk(folder)}
    is_multiling = any(files.values())
    strays = []
    for parts, role in files.items():
        path = str(folder.joinpath(*parts))
        if is_multiling and not role and layouts.is_paperwork(parts):
            continue
        if role := role or layouts.own_role(parts, path):
            yield _file_document(role, path, encodings)
        elif path.lower().endswith(".jsonl"):
            yield from _list_lines(Path(path), encodings)
        else:
            strays.append(parts)
    _warn_of_strays(folder, strays, layouts.OWN_LAYOUT)


def _list_lines(path: Path, encodings: Mapping[str, str]) -> Iterator[Document]:
    encoding = _encoding(str(path), encodings)
    for number, line in jsonl.read_lines(path, encoding):
        label = f"{path}, line {number}"
        record = jsonl.parse_record(line, label)
        language = layouts.known_language(record.language, label)
        role = _checked(layouts.Role(record.kind, record.event, language, record.article), label)
        yield Document(*role, str(path), encoding, digest(line.encode()), "jsonl")


def _file_document(role: layouts.Role, path: str, encodings: Mapping[str, str]) -> Document:
    markup = names.MARKUPS.get(names.split_suffix(path)[1], "text")
    role, file = _checked(role, path), Path(path)
    try:
        limits.check_size(path, file.stat().st_size, markup)
        content = file.read_bytes()
    except OSError as error:
        raise PolysumError(f"{path}: cannot be read: {error.strerror}") from None
    return Document(*role, path, _encoding(path, encodings), digest(content), markup)


def _checked(role: layouts.Role, label: str) -> layouts.Role:
    event = names.clean_name(role.event, label)
    names.check_event_name(event, label)
    return role._replace(event=event, name=names.clean_name(role.name, label))


def _encoding(path: str, encodings: Mapping[str, str]) -> str:
    """That of the first pattern that matches the end of the path, in any letter case."""
    for pattern, encoding in encodings.items():
        if fnmatchcase(f"/{path}".lower(), f"*/{pattern.lstrip('/')}".lower()):
            return encoding
    return "utf-8"


def _unique(documents: Iterable[Document]) -> list[Document]:
    places: dict[tuple[str, str, str, str], Document] = {}
    for new in documents:
        old = places.setdefault((new.kind, new.event, new.language, new.name), new)
        if old.digest != new.digest:
            where = (
                f"Two lines of {new.path}" if old.path == new.path else f"{old.path} and {new.path}"
            )
            raise PolysumError(
                f"{where} are both {new.kind} {new.name} of event {new.event} in {new.language}, "
                "and they differ. Rename or remove one."
            )
    return sorted(
        places.values(), key=lambda d: (d.kind, d.event, d.language, names.file_order(d.name))
    )


def _warn_of_strays(folder: Path, strays: Sequence[tuple[str, ...]], layout: str) -> None:
    if strays:
        listed = names.some_of(["/".join(parts) for parts in strays])
        logger.warning("%s: left out what is not %s: %s", folder, layout, listed)
