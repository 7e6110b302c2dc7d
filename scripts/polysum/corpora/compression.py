"""Opening a file that may be compressed, or a member of a tar archive."""

import bz2
import gzip
import lzma
import tarfile
import zlib
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from pathlib import Path, PurePath
from typing import IO, Any

from polysum.core.errors import PolysumError

_OPENERS: dict[str, Callable[[IO[bytes]], Any]] = {
    ".gz": gzip.open,
    ".bz2": bz2.open,
    ".xz": lzma.open,
}
_TARS = {".tgz": ".tar.gz", ".tbz2": ".tar.bz2", ".txz": ".tar.xz"}
_NAMES_SHOWN = 10

# A stream of plain bytes, and the suffix that says what they hold, such as ".tsv".
Content = tuple[IO[bytes], str]


@contextmanager
def open_content(path: Path, member: str | None = None) -> Iterator[Content]:
    """Stream what `path` holds. A failure to read it, even midway, names the file."""
    try:
        with path.open("rb") as file:
            stream, suffix = _decompressed(file, path.name)
            if suffix == ".tar":
                with tarfile.open(fileobj=stream, mode="r|") as archive:
                    yield _member(path, archive, member)
                    for _ in archive:  # Damage may show only at the end of the archive.
                        pass
                while stream.read(1 << 20):
                    pass
            elif member is not None:
                raise PolysumError(f"{path}: is not a tar archive, so it has no `member` {member}")
            else:
                yield stream, suffix
    except (OSError, EOFError, zlib.error, lzma.LZMAError, tarfile.TarError) as error:
        cause = getattr(error, "strerror", None) or f"it is truncated or damaged ({error})"
        raise PolysumError(f"{path}: cannot be read: {cause}") from None


def _decompressed(stream: IO[bytes], name: str) -> Content:
    path = PurePath(name.lower())
    path = path.with_name(path.stem + _TARS.get(path.suffix, path.suffix))
    if opener := _OPENERS.get(path.suffix):
        return opener(stream), PurePath(path.stem).suffix
    return stream, path.suffix


def _member(path: Path, archive: tarfile.TarFile, member: str | None) -> Content:
    names = []
    for entry in archive:
        if entry.isfile() and (stream := archive.extractfile(entry)):
            if member is not None and PurePath(entry.name) == PurePath(member):
                return _decompressed(stream, entry.name)
            names.append(entry.name)
    problem = "is a tar archive" if member is None else f"has no member {member}"
    shown = ", ".join(names[:_NAMES_SHOWN]) + (", ..." if len(names) > _NAMES_SHOWN else "")
    raise PolysumError(f"{path}: {problem}. Set `member` to one of its files: {shown}")
