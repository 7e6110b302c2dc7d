"""The one reader of zip and tar archives: their members in turn, or all of them unpacked."""

import gzip
import lzma
import re
import shutil
import stat
import tarfile
import zipfile
import zlib
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from functools import partial
from pathlib import Path, PureWindowsPath
from typing import Any, NamedTuple

from polysum.core.errors import PolysumError
from polysum.core.files import replacing
from polysum.ingest.filenames import is_junk
from polysum.readers.common import checks

_SUFFIX = re.compile(r"\.(zip|tgz|tbz2?|txz|tar(\.(gz|bz2|xz))?)$", re.IGNORECASE)
_DAMAGE = (
    zipfile.BadZipFile,
    tarfile.TarError,
    gzip.BadGzipFile,
    lzma.LZMAError,
    zlib.error,
    EOFError,
    ValueError,
)


class Member(NamedTuple):
    name: str
    size: int
    # It is no link or device.
    is_file: bool
    # It can be called only until the next member is asked for.
    open: Callable[[], Any]


@dataclass
class _Total:
    """What an archive and all those inside it have said that they unpack to."""

    size: int = 0
    members: int = 0

    def add(self, size: int, label: str) -> None:
        self.size += size
        self.members += 1
        if self.size > checks.UNPACKED_BYTES or self.members > checks.ARCHIVE_MEMBERS:
            raise PolysumError(
                f"{label}: unpacks to more than the limit of "
                f"{checks.UNPACKED_BYTES // checks.MEGABYTE:,} MB or {checks.ARCHIVE_MEMBERS:,} "
                "files. If you trust it, unpack it yourself and name the folder."
            )


def is_archive(path: Path) -> bool:
    return _SUFFIX.search(path.name) is not None


@contextmanager
def reading(label: str) -> Iterator[None]:
    """Turns a failure to read an archive or a compressed file into an error that names it."""
    try:
        yield
    except _DAMAGE as error:
        raise PolysumError(f"{label}: is truncated or damaged ({error}).") from None
    except (OSError, NotImplementedError) as error:
        cause = getattr(error, "strerror", None) or error
        raise PolysumError(f"{label}: cannot be read: {cause}.") from None


def members(archive: Path, label: str) -> Iterator[Member]:
    """All but the folders, in one pass. Damage may show only after the last member."""
    # The content decides, since a download may have no suffix.
    with archive.open("rb") as file:
        start = file.read(512)
    # A tar starts with the name of its first member, so two letters would not tell.
    if start.startswith((b"PK\3\4", b"PK\5\6")):
        return _zip_members(archive, label)
    if start.removeprefix(b"\xef\xbb\xbf").lstrip().startswith(b"<"):
        raise PolysumError(
            f"{label}: is a web page, not an archive. The server may have sent an error page or "
            "a login form: fetch the archive in a browser, and name that file."
        )
    return _tar_members(archive, label)


def _zip_members(archive: Path, label: str) -> Iterator[Member]:
    try:
        # macOS and Info-ZIP write names in UTF-8 without the flag that says so.
        opened = zipfile.ZipFile(archive, metadata_encoding="utf-8")
    except UnicodeError:
        opened = zipfile.ZipFile(archive)
    with opened:
        for entry in opened.infolist():
            if entry.flag_bits & 1:
                raise PolysumError(f"{label}: needs a password. Unpack it yourself first.")
            if not entry.filename.endswith(("/", "\\")):
                is_file = not stat.S_ISLNK(entry.external_attr >> 16)
                yield Member(entry.filename, entry.file_size, is_file, partial(opened.open, entry))


def _tar_members(archive: Path, label: str) -> Iterator[Member]:
    if not tarfile.is_tarfile(archive):
        raise PolysumError(f"{label}: is not a zip or tar archive, or is truncated.")
    with tarfile.open(archive) as opened:
        for entry in opened:
            if not entry.isdir():
                open_it = partial(opened.extractfile, entry)
                yield Member(entry.name, entry.size, entry.isfile(), open_it)
        # tarfile stops in silence at a cut between members, and never reaches gzip's checksum.
        opened.fileobj.seek(opened.offset)
        if not opened.fileobj.read(checks.MEGABYTE).startswith(bytes(tarfile.BLOCKSIZE)):
            raise EOFError("it has no end marker")


def unpack(archive: Path, folder: Path, label: str = "") -> None:
    """Fill `folder`, or leave it as it was. An inner `x.zip` becomes the folder `x`."""
    with replacing(folder) as scratch:
        scratch.mkdir()
        _extract(archive, scratch, label or str(archive), _Total(), depth=1)


def _extract(archive: Path, folder: Path, label: str, total: _Total, depth: int) -> None:
    if depth > checks.ARCHIVE_DEPTH:
        raise PolysumError(f"{label}: archives nest deeper than the limit, {checks.ARCHIVE_DEPTH}.")
    inner = []
    with reading(label):
        # A first pass refuses the archive before any of it is written.
        for member in members(archive, label):
            total.add(member.size, label)
            if not member.is_file:
                raise PolysumError(
                    f"{label}: the member {member.name!r} is a link or a device, not a file."
                )
        for member in members(archive, label):
            parts = _parts(member.name, label)
            if not parts or any(map(is_junk, parts)):
                continue
            target = folder.joinpath(*parts)
            target.parent.mkdir(parents=True, exist_ok=True)
            if target.exists():
                raise PolysumError(f"{label}: holds {member.name!r} twice.")
            with member.open() as source, target.open("wb") as copy:
                shutil.copyfileobj(source, copy)
            if is_archive(target):
                inner.append((target, f"{label}: {member.name}"))
    for path, name in inner:
        _extract(path, path.with_name(_SUFFIX.sub("", path.name)), name, total, depth + 1)
        path.unlink()


def _parts(name: str, label: str) -> tuple[str, ...]:
    path = PureWindowsPath(name)  # Takes either slash, as some Windows tools write `\`.
    if path.anchor or ".." in path.parts:
        raise PolysumError(f"{label}: the member {name!r} would be written outside the folder.")
    return path.parts
