"""A listed article, reference or summary: where it is, and how to read its text."""

import hashlib
import json
from collections.abc import Iterable
from dataclasses import dataclass, field
from pathlib import Path

from polysum.core.errors import PolysumError
from polysum.core.files import decode, read_bytes
from polysum.datasets import layouts, text_tables
from polysum.datasets.lines import line_at
from polysum.ingest import filenames
from polysum.ingest.archives import is_archive, reading
from polysum.readers.common import checks, dataset_rows, records
from polysum.readers.common.interface import SavedFile, all_formats, format_of, identify
from polysum.text.date_order import in_order as date_in_order

# In place of a format, for one line of a file: an article or a reference in JSON; an event in JSON;
# an event's articles; a reference or a summary; the same in a table's row.
IN_A_LINE = "jsonl", "row", "source-line", "text-line", "cell"
JSONL, ROW, SOURCE_LINE, TEXT_LINE, CELL = IN_A_LINE
# In place of a format, for an archive among an event's articles.
ARCHIVE = "archive"


@dataclass(frozen=True)
class CatalogEntry:
    """Where a document is and what it hashes to. A job reads its text only when it needs it."""

    kind: str  # article, reference, summary or topic
    event: str
    language: str
    name: str  # of the article, the reference or the system
    path: str
    encoding: str
    digest: str
    # A format's name, or one of IN_A_LINE.
    markup: str = "text"
    # The archive and the member, where `path` is an unpacked copy that the user never saw.
    origin: str = ""
    # For a table, the config's column for each field.
    columns: dict[str, str] = field(default_factory=dict, hash=False)
    # Its line's number and place. It stays the same document when other lines move it.
    line: int = field(default=0, compare=False)
    place: int = field(default=0, compare=False)
    # In bytes or characters.
    size: int = 0
    # What the data set says of its event: the words of a summary, and for a topic the query.
    budget: int = 0
    query: str = ""
    # Where a date such as 04/03/2025 has its day, 1 or 2, if the file's other dates show it.
    day_place: int = 0

    @property
    def file(self) -> str:
        return self.origin or self.path

    @property
    def label(self) -> str:
        if self.markup not in IN_A_LINE:
            return self.file
        return f"{self.file}, {self.kind} {self.name} of {self.event} ({self.language})"


def file_document(role: layouts.Role, path: str, encoding: str, origin: str = "") -> CatalogEntry:
    if is_archive(Path(path)):
        with reading(origin or path), Path(path).open("rb") as file:
            whole = hashlib.file_digest(file, "sha256").hexdigest()
            size = file.tell()
        return CatalogEntry(
            *checked(role, origin or path)[:4], path, encoding, whole, ARCHIVE, origin, size=size
        )
    unmarked = all_formats()["multiling" if role.kind == "article" else "text"]
    format = format_of(filenames.split_suffix(path)[1]) or unmarked
    role, content = checked(role, origin or path), read_bytes(Path(path), format.limit + 1)
    if len(content) > format.limit:
        # It may be an export of many articles, so the limit of its real format applies.
        is_article = role.kind == "article"
        own = (
            identify(SavedFile(content, path, encoding=encoding), format) if is_article else format
        )
        if format.is_article:
            checks.check_size(origin or path, Path(path).stat().st_size, own.limit)
        content = read_bytes(Path(path), own.limit + 1)
    where = path, encoding, digest(content), format.name, origin
    return CatalogEntry(*role[:4], *where, size=len(content), budget=role.budget)


def checked(role: layouts.Role, label: str) -> layouts.Role:
    event = filenames.clean_name(role.event, label)
    filenames.check_event_name(event, label)
    return role._replace(event=event, name=filenames.clean_name(role.name, label))


def digest(content: bytes) -> str:
    return hashlib.sha256(content).hexdigest()[:32]


def in_order(documents: Iterable[CatalogEntry], kind: str) -> list[CatalogEntry]:
    """The documents of one kind, by event, language and name."""
    return sorted((document for document in documents if document.kind == kind), key=order)


def order(document: CatalogEntry) -> tuple[str, str, str, tuple[list[str], str]]:
    return document.kind, document.event, document.language, filenames.file_order(document.name)


def manifest_text(documents: Iterable[CatalogEntry]) -> str:
    return json.dumps([list(vars(document).values()) for document in documents])


def read_manifest(path: Path) -> list[CatalogEntry]:
    return [CatalogEntry(*fields) for fields in json.loads(path.read_bytes())]


def is_one_article(markup: str) -> bool:
    """Whether a document of this kind must be an article, and not a feed, a table or the like."""
    return markup in IN_A_LINE or (markup != ARCHIVE and all_formats()[markup].is_article)


def read_document(document: CatalogEntry) -> str:
    """The text as it stands in the file, apart from a byte order mark and line ends."""
    if document.markup in IN_A_LINE:
        return read_fields(document).get("text", "")
    content = read_bytes(Path(document.path), checks.FILE_BYTES + 1)
    return decode(content, document.file, document.encoding, checks.ENCODING_ADVICE)


def read_fields(document: CatalogEntry) -> records.Fields:
    """The fields of a document that is one line of its file, or a part of that line."""
    is_aligned, label = document.markup in (SOURCE_LINE, TEXT_LINE), document.label
    file = Path(document.path), document.encoding
    if document.markup == CELL:
        line = text_tables.cell(*file, document.columns["summary"], document.line)
    else:
        line = line_at(*file, is_aligned, document.place)
    if digest(line.encode(errors="replace")) != document.digest:
        raise PolysumError(f"{label}: changed during the run. Run again.")
    if document.markup == JSONL:
        fields = records.checked_fields(records.parse_object(line, label), label)
        if document.day_place:
            fields["date"] = date_in_order(fields["date"], document.day_place)
        return fields
    if document.markup in (TEXT_LINE, CELL):
        return {"text": checks.clean_text(dataset_rows.with_line_ends(line), label)}
    if document.markup == SOURCE_LINE:
        row = dataset_rows.Row(dataset_rows.split_articles(line), [])
    else:
        row = dataset_rows.parse_row(records.parse_object(line, label), document.columns, label)
    at = int(document.name) - 1
    return row.articles[at] if document.kind == "article" else {"text": row.references[at]}
