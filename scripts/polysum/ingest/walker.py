"""The files behind what a user names: folders, archives, addresses and lists of feeds."""

import mimetypes
from collections.abc import Callable, Iterator, Mapping, Sequence
from dataclasses import dataclass, field
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import NamedTuple

from w3lib.encoding import http_content_type_encoding

from polysum.core.errors import PolysumError
from polysum.datasets import layouts
from polysum.datasets.one_event import ADVICE, read_content
from polysum.ingest import archives, filenames, opml
from polysum.ingest.fetching import Fetched, fetch_all, is_address, shown
from polysum.readers.common.checks import FILE_BYTES, encoding_of
from polysum.readers.common.interface import SavedFile, format_of, identify
from polysum.readers.plain import TEXT
from polysum.stories.clipping import host_of

# An address is a str, and any other str is a path.
Source = str | Path
JSON_LINES = ".jsonl", ".ndjson"
_INPUT = Path("-")


@dataclass(frozen=True)
class Skipped:
    source: str
    reason: str


class File(NamedTuple):
    # With the suffix that says what it is, if any.
    name: str
    saved: SavedFile
    # Where it was fetched, unless that is a secret.
    address: str = ""


@dataclass(frozen=True)
class Reading:
    # From a pattern of paths to their encoding.
    encodings: Mapping[str, str] = field(default_factory=dict)
    columns: Mapping[str, str] = field(default_factory=dict)
    # The run's own files and folders, which may lie in a source.
    passed_over: Sequence[Path] = ()
    advice: str = ADVICE


class Sources:
    """Yields each file once, and notes in `skipped` what cannot be opened."""

    def __init__(self, sources: Sequence[Source], reading: Reading) -> None:
        self.skipped: list[Skipped] = []
        self._sources, self._reading = sources, reading
        self._addresses = [str(source) for source in sources if is_address(source)]
        self._seen = {path.resolve() for path in reading.passed_over}

    def __iter__(self) -> Iterator[File]:
        for path in (Path(source) for source in self._sources if not is_address(source)):
            label = "standard input" if path == _INPUT else str(path)
            yield from self._visit(path.expanduser(), label, is_named=True)
        for address, answer in fetch_all(self._addresses).items():
            if isinstance(answer, Fetched):
                yield self._served(address, answer)
            else:
                self.skip(shown(address), answer)

    def skip(self, label: str, cause: object) -> None:
        """An error's message starts with the file, or with a part of it."""
        message = str(cause)
        part, colon, reason = message.removeprefix(label).partition(": ")
        found = (label + part, reason) if colon and message.startswith(label) else (label, message)
        # A file's name need not be text.
        self.skipped.append(Skipped(*(t.encode(errors="backslashreplace").decode() for t in found)))

    def _visit(self, path: Path, label: str, is_named: bool = False) -> Iterator[File]:
        try:
            if (place := path.resolve()) in self._seen:
                return
            self._seen.add(place)
            if path != _INPUT and path.is_dir():
                yield from self._folder(path, lambda name: str(Path(label, name)))
            elif path != _INPUT and not path.exists():
                self.skip(label, "no such file or folder.")
            elif not (is_named or path.is_file()):
                self.skip(label, "is not an ordinary file.")
            elif archives.is_archive(path):
                yield from self._archive(path, label)
            else:
                yield from self._file(path, label, is_named)
        except (PolysumError, OSError, RuntimeError) as error:
            self.skip(label, str(error).replace(str(path), label))

    def _folder(self, folder: Path, label_of: Callable[[str], str]) -> Iterator[File]:
        files, folders = filenames.list_folder(folder)
        for name in files + folders:
            if name in folders and layouts.is_references(name):
                self.skip(label_of(name), "holds reference summaries, which no system may read.")
            else:
                yield from self._visit(folder / name, label_of(name))

    def _archive(self, path: Path, label: str) -> Iterator[File]:
        with TemporaryDirectory(prefix="polysum-") as scratch:
            archives.unpack(path, Path(scratch, "files"))
            yield from self._folder(Path(scratch, "files"), lambda name: f"{label}: {name}")

    def _file(self, path: Path, label: str, is_named: bool) -> Iterator[File]:
        name = filenames.clean_name(path.name, label)

        def limit_of(start: bytes) -> int:
            if start.lstrip().startswith(b"{") or path.suffix.lower() in JSON_LINES:
                return FILE_BYTES
            return identify(self._saved(start, label), format_of(path.suffix) or TEXT).limit

        saved = self._saved(read_content(path, limit_of), label)
        if is_named and (opml.is_opml(saved) or path.suffix.lower() == ".opml"):
            for address in opml.feeds_of(saved):
                if is_address(address):
                    self._addresses.append(address)
                else:
                    self.skip(shown(address), f"is no http or https address, in {label}.")
        else:
            yield File("stdin" if path == _INPUT else name, saved)

    def _served(self, address: str, answer: Fetched) -> File:
        kind = answer.content_type.partition(";")[0].strip().lower()
        suffix = mimetypes.guess_extension(kind) or ".html"
        charset = http_content_type_encoding(answer.content_type)
        saved = self._saved(answer.content, shown(address), charset)
        return File(host_of(address) + suffix, saved, address * (shown(address) == address))

    def _saved(self, content: bytes, label: str, served_as: str | None = None) -> SavedFile:
        reading = self._reading
        encoding = encoding_of(label, reading.encodings)
        return SavedFile(
            *(content, label, "", encoding, reading.advice, reading.columns, served_as),
            leave_out=lambda error: self.skip(label, error),
        )
