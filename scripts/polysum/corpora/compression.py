"""Opening a corpus that may be compressed, or a member of an archive."""

import bz2
import gzip
import lzma
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from pathlib import Path, PurePath
from typing import IO, Any

from polysum.core.counting import some_of
from polysum.core.errors import PolysumError
from polysum.ingest import archives
from polysum.ingest.download import typed_name

_OPENERS: dict[str, Callable[[IO[bytes]], Any]] = {
    ".gz": gzip.open,
    ".bz2": bz2.open,
    ".xz": lzma.open,
}

# A stream of plain bytes, and the suffix that says what they hold, such as ".tsv".
Content = tuple[IO[bytes], str]


@contextmanager
def open_content(path: Path, member: str | None = None) -> Iterator[Content]:
    """Stream what `path` holds. A failure to read it, even midway, names the file."""
    name = typed_name(path)
    with archives.reading(str(path)):
        if archives.is_archive(Path(name)):
            yield from _member(path, member or _only_file(path, name))
        elif member is not None:
            raise PolysumError(f"{path}: is not an archive, so it has no `member` {member}")
        else:
            with path.open("rb") as file:
                yield _decompressed(file, name)


def _decompressed(stream: IO[bytes], name: str) -> Content:
    path = PurePath(name.lower())
    if opener := _OPENERS.get(path.suffix):
        return opener(stream), PurePath(path.stem).suffix
    return stream, path.suffix


def _only_file(path: Path, name: str) -> str | None:
    """A zip of one file needs no `member`. Listing a tar would take a whole pass over it."""
    files = list(archives.members(path, str(path))) if name.lower().endswith(".zip") else []
    return files[0].name if len(files) == 1 else None


def _member(path: Path, member: str | None) -> Iterator[Content]:
    """Yields the member once, and then reads on, since damage may show only at the end."""
    names, is_found = [], False
    for each in (each for each in archives.members(path, str(path)) if each.is_file):
        if not is_found and member is not None and PurePath(each.name) == PurePath(member):
            is_found = True
            with each.open() as stream:
                yield _decompressed(stream, each.name)
        names.append(each.name)
    if not is_found:
        problem = "is an archive" if member is None else f"has no member {member}"
        shown = some_of(names, 10)
        raise PolysumError(f"{path}: {problem}. Set `member` to one of its files: {shown}")
