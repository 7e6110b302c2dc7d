"""Opening a file that may be compressed, or a member of a tar or zip archive."""

import bz2
import gzip
import lzma
import tarfile
import zipfile
import zlib
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from pathlib import Path, PurePath
from typing import IO, Any

from polysum.core.errors import PolysumError
from polysum.ingest.download import typed_name

_OPENERS: dict[str, Callable[[IO[bytes]], Any]] = {
    ".gz": gzip.open,
    ".bz2": bz2.open,
    ".xz": lzma.open,
}
_TARS = {".tgz": ".tar.gz", ".tbz": ".tar.bz2", ".tbz2": ".tar.bz2", ".txz": ".tar.xz"}
_NAMES_SHOWN = 10

# A stream of plain bytes, and the suffix that says what they hold, such as ".tsv".
Content = tuple[IO[bytes], str]


@contextmanager
def open_content(path: Path, member: str | None = None) -> Iterator[Content]:
    """Stream what `path` holds. A failure to read it, even midway, names the file."""
    try:
        with path.open("rb") as file:
            stream, suffix = _decompressed(file, typed_name(path))
            if suffix == ".tar":
                with tarfile.open(fileobj=stream, mode="r|") as archive:
                    yield _member(path, archive, member)
                    for _ in archive:  # Damage may show only at the end of the archive.
                        pass
                while stream.read(1 << 20):
                    pass
            elif suffix == ".zip":
                with zipfile.ZipFile(stream) as packed:
                    yield _zip_member(path, packed, member)
            elif member is not None:
                raise PolysumError(f"{path}: is not an archive, so it has no `member` {member}")
            else:
                yield stream, suffix
    except (
        OSError,
        EOFError,
        zlib.error,
        lzma.LZMAError,
        tarfile.TarError,
        zipfile.BadZipFile,
    ) as error:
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
    raise _which_member(path, member, names)


def _zip_member(path: Path, archive: zipfile.ZipFile, member: str | None) -> Content:
    """An archive of one file needs no `member`."""
    names = [entry.filename for entry in archive.infolist() if not entry.is_dir()]
    for name in names:
        if PurePath(name) == PurePath(member) if member is not None else len(names) == 1:
            try:
                return _decompressed(archive.open(name), name)
            except RuntimeError as error:  # It is encrypted, or packed in a way that Python lacks.
                cause = "it needs a password" if "password" in str(error) else error
                raise PolysumError(f"{path}: cannot be read: {cause}. Unpack it first.") from None
    raise _which_member(path, member, names)


def _which_member(path: Path, member: str | None, names: list[str]) -> PolysumError:
    problem = "is an archive" if member is None else f"has no member {member}"
    shown = ", ".join(names[:_NAMES_SHOWN]) + (", ..." if len(names) > _NAMES_SHOWN else "")
    return PolysumError(f"{path}: {problem}. Set `member` to one of its files: {shown}")
