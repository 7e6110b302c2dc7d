"""Summaries that were made elsewhere, and references that come without their articles."""

from collections.abc import Iterable, Iterator, Mapping, Sequence
from dataclasses import replace
from functools import cache
from itertools import groupby, islice
from operator import attrgetter
from pathlib import Path

from polysum.core.errors import OnError, PolysumError, stop, tolerated
from polysum.core.task import Budget
from polysum.datasets import duc, layouts, text_tables
from polysum.datasets.catalog import unique, warn_of_unplaced
from polysum.datasets.documents import (
    CELL,
    ROW,
    SOURCE_LINE,
    TEXT_LINE,
    CatalogEntry,
    file_document,
)
from polysum.datasets.line_files import LineFile
from polysum.datasets.lines import read_lines
from polysum.ingest import filenames
from polysum.readers.common.checks import check_encodings, encoding_of
from polysum.text.languages import UNKNOWN_LANGUAGE

_LAYOUT = "<language>/<event>.txt, or for one language <event>.txt or a file of lines"


def list_summaries(
    system: str,
    source: Path,
    encodings: Mapping[str, str],
    events: Sequence[CatalogEntry] = (),
    sources: Sequence[Path] = (),
    on_error: OnError = stop,
    columns: Mapping[str, str] | None = None,
) -> list[CatalogEntry]:
    """An outside system's, from a folder, or from a file with a line for each of the `events`.

    Those were read from the `sources`, in that order.
    """
    check_encodings(encodings.values())
    known = [document for document in events if document.kind in ("article", "reference")]
    # Summaries are scored in their references' languages, which the articles need not share.
    referenced = {document.language for document in known if document.kind == "reference"}
    languages = sorted(referenced or {document.language for document in known})
    if not source.exists():
        raise PolysumError(f"{source}: no such file or folder.")
    if source.is_file():
        if len(languages) != 1:
            raise PolysumError(
                f"{source}: a file of lines is for one language, and the events have "
                f"{', '.join(languages)}. Choose one, or give a folder."
            )
        file = LineFile(source, encoding_of(str(source), encodings), "", columns, on_error=on_error)
        firsts = _in_their_order(known, sources)
        order = [own.event for own in firsts] if on_error is stop else [*_with_gaps(firsts)]
        return file.texts("summary", system, languages[0], order)
    names, documents, unplaced = {document.event for document in known}, [], []
    for parts in filenames.walk(source):
        path = str(source.joinpath(*parts))
        role = layouts.summary_role(system, parts, path)
        if len(parts) == len(languages) == 1 and (event := _event_named(parts[0], names)):
            role = layouts.Role("summary", event, languages[0], system)
        if role:
            with tolerated(on_error):
                documents.append(file_document(role, path, encoding_of(path, encodings)))
        elif not (len(parts) == 1 and (source / filenames.split_suffix(parts[0])[0]).is_dir()):
            unplaced.append(parts)  # polysum writes a table beside each language's folder.
    if not documents:
        raise PolysumError(f"{source}: holds no summaries for {system}. They go in {_LAYOUT}.")
    warn_of_unplaced(source, unplaced, _LAYOUT)
    if languages == [UNKNOWN_LANGUAGE] and len({own.language for own in documents}) == 1:
        documents = [replace(own, language=UNKNOWN_LANGUAGE) for own in documents]
    return unique(documents)


def list_line_files(
    paths: Sequence[Path],
    encodings: Mapping[str, str],
    language: str | None,
    columns: Mapping[str, str] | None = None,
) -> list[CatalogEntry]:
    """References, with a line or a row for each event in each file. It may be empty in some."""
    check_encodings(encodings.values())
    files = [LineFile(path, encoding_of(str(path), encodings), "", columns) for path in paths]
    count = max(
        (at for file in files for at, text in enumerate(_texts(file), 1) if text), default=0
    )
    events = [files[0].event_at(number) for number in range(1, count + 1)]
    if text_tables.is_table(paths[0]):
        events = files[0].column("reference").ids or events
    language = language or _language_for_lengths(files[0])
    found = [
        document
        for number, file in enumerate(files, 1)
        for document in file.texts("reference", str(number), language, events)
    ]
    referenced = {document.event for document in found}
    if empty := [at for at, event in enumerate(events, 1) if event not in referenced]:
        raise PolysumError(f"{paths[0]}, line {empty[0]}: is empty, and a reference needs text.")
    return found


def _texts(references: LineFile) -> Iterable[str]:
    if text_tables.is_table(references.path):
        return references.column("reference").texts
    return (line.text for line in read_lines(references.path, references.encoding, True))


def _language_for_lengths(file: LineFile) -> str:
    """The file's language if its lengths are counted in bytes, and otherwise the unknown one."""
    sample = " ".join(islice(_texts(file), 20))
    if sample.isascii():
        return UNKNOWN_LANGUAGE
    from polysum.text.detection import detect_language

    found = detect_language(sample, guess=True)
    return found if found and Budget.of(found, 1).unit == "bytes" else UNKNOWN_LANGUAGE


def _in_their_order(
    documents: Sequence[CatalogEntry], sources: Sequence[Path]
) -> list[CatalogEntry]:
    """One document for each event, as they come in their files of lines, or else by name."""

    @cache
    def rank(file: str) -> tuple[object, ...]:
        places = (at for at, source in enumerate(sources) if Path(file).is_relative_to(source))
        return next(places, -1), filenames.file_order(file)

    def position(own: CatalogEntry) -> tuple[object, ...]:
        # Line-aligned references sort by line alone, and other files by file and then line.
        file = own.path if own.line and own.markup not in (TEXT_LINE, CELL) else ""
        return rank(file), own.line, filenames.file_order(own.event)

    with_articles = {own.event for own in documents if own.kind == "article"}
    leading = (d for d in documents if d.kind == "article" or d.event not in with_articles)
    firsts: dict[str, CatalogEntry] = {}
    for own in sorted(leading, key=position):
        firsts.setdefault(own.event, own)
    return [*firsts.values()]


def _with_gaps(firsts: Sequence[CatalogEntry]) -> Iterator[str]:
    """The events, and an empty name for each row of a data set that could not be read."""
    for (path, encoding, markup), own in groupby(firsts, attrgetter("path", "encoding", "markup")):
        if markup not in (ROW, SOURCE_LINE):
            yield from (each.event for each in own)
            continue
        events = {each.line: each.event for each in own}
        slots = LineFile(Path(path), encoding).slots(lambda _: None, markup == SOURCE_LINE)
        for number, line in enumerate(slots, 1):
            if number in events or not line or line.text:
                yield events.get(number, "")


def _event_named(file: str, events: set[str]) -> str | None:
    """The event that a file's name refers to. DUC's systems add their own names after a dot."""
    stem, start = filenames.split_suffix(file)[0], file.partition(".")[0]
    return next((name for name in (stem, file, duc.event_of(start)) if name in events), None)
