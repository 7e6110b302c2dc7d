"""Summaries that were made elsewhere, and references that come without their articles."""

from collections.abc import Mapping, Sequence
from pathlib import Path

from polysum.core.errors import PolysumError
from polysum.events import duc, filenames, layouts
from polysum.events.catalog import unique, warn_of_strays
from polysum.events.documents import TEXT_LINE, Document, file_document
from polysum.events.line_files import LineFile
from polysum.events.lines import read_lines
from polysum.readers.common.checks import check_encodings, encoding_of

_LAYOUT = "<language>/<event>.txt, or for one language <event>.txt or a file of lines"


def list_summaries(
    system: str, source: Path, encodings: Mapping[str, str], events: Sequence[Document] = ()
) -> list[Document]:
    """An outside system's, from a folder, or from a file with a line for each of the `events`."""
    check_encodings(encodings.values())
    known = [document for document in events if document.kind in ("article", "reference")]
    languages = sorted({document.language for document in known})
    if source.is_file():
        if len(languages) != 1:
            raise PolysumError(
                f"{source}: a file of lines is for one language, and the events have "
                f"{', '.join(languages)}. Choose one, or give a folder."
            )
        file = LineFile(source, encoding_of(str(source), encodings))
        return file.texts("summary", system, languages[0], _in_their_order(known))
    names, documents, strays = {document.event for document in known}, [], []
    for parts in filenames.walk(source):
        path = str(source.joinpath(*parts))
        role = layouts.summary_role(system, parts, path)
        if len(parts) == len(languages) == 1 and (event := _event_named(parts[0], names)):
            role = layouts.Role("summary", event, languages[0], system)
        if role:
            documents.append(file_document(role, path, encoding_of(path, encodings)))
        else:
            strays.append(parts)
    if not documents:
        raise PolysumError(f"{source}: holds no summaries for {system}. They go in {_LAYOUT}.")
    warn_of_strays(source, strays, _LAYOUT)
    return unique(documents)


def list_line_files(
    paths: Sequence[Path], encodings: Mapping[str, str], language: str
) -> list[Document]:
    """References, with a line for each event in each file. A line may be empty in some."""
    check_encodings(encodings.values())
    files = [LineFile(path, encoding_of(str(path), encodings)) for path in paths]
    lines = (line for file in files for line in read_lines(file.path, file.encoding, True))
    count = max((line.number for line in lines if line.text), default=0)
    events = [files[0].event_at(number) for number in range(1, count + 1)]
    found = [
        document
        for number, file in enumerate(files, 1)
        for document in file.texts("reference", str(number), language, events)
    ]
    if empty := set(range(1, count + 1)) - {document.line for document in found}:
        raise PolysumError(f"{paths[0]}, line {min(empty)}: is empty, and a reference needs text.")
    return found


def _in_their_order(documents: Sequence[Document]) -> list[str]:
    """As they come in their files of lines, or else by name."""

    def position(own: Document) -> tuple[object, ...]:
        # Files of references run side by side, and other files one after another.
        file = own.path if own.line and own.markup != TEXT_LINE else ""
        return (
            own.kind != "article",
            filenames.file_order(file),
            own.line,
            filenames.file_order(own.event),
        )

    return list(dict.fromkeys(own.event for own in sorted(documents, key=position)))


def _event_named(file: str, events: set[str]) -> str | None:
    """DUC's peers add their own names after a dot."""
    stem, start = filenames.split_suffix(file)[0], file.partition(".")[0]
    return next((name for name in (stem, file, duc.event_of(start)) if name in events), None)
