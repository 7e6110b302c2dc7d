"""Unpacks zip and tar archives of events, and the archives inside them, within limits."""

import gzip
import lzma
import re
import shutil
import stat
import tarfile
import zipfile
import zlib
from collections.abc import Callable, Iterator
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


class _Member(NamedTuple):
    name: str
    open: Callable[[], Any]


@dataclass
class _Budget:
    """What an archive and all those inside it have claimed so far."""

    size: int = 0
    members: int = 0

    def spend(self, size: int, label: str) -> None:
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


def unpack(archive: Path, folder: Path) -> None:
    """Fill `folder`, or leave it as it was. An inner `x.zip` becomes the folder `x`."""
    with replacing(folder) as scratch:
        scratch.mkdir()
        _extract(archive, scratch, str(archive), _Budget(), depth=1)


def _extract(archive: Path, folder: Path, label: str, budget: _Budget, depth: int) -> None:
    if depth > checks.ARCHIVE_DEPTH:
        raise PolysumError(f"{label}: archives nest deeper than the limit, {checks.ARCHIVE_DEPTH}.")
    inner = []
    try:
        for member in _members(archive, label, budget):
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
    except _DAMAGE as error:
        raise PolysumError(f"{label}: is a truncated or damaged archive ({error}).") from None
    except (OSError, NotImplementedError) as error:
        raise PolysumError(f"{label}: cannot be unpacked: {error}") from None
    for path, name in inner:
        _extract(path, path.with_name(_SUFFIX.sub("", path.name)), name, budget, depth + 1)
        path.unlink()


def _parts(name: str, label: str) -> tuple[str, ...]:
    path = PureWindowsPath(name)  # Takes either slash, as some Windows tools write `\`.
    if path.anchor or ".." in path.parts:
        raise PolysumError(f"{label}: the member {name!r} would be written outside the folder.")
    return path.parts


def _members(archive: Path, label: str, budget: _Budget) -> Iterator[_Member]:
    # The content decides, since a download may have no suffix.
    with archive.open("rb") as file:
        start = file.read(512)
    # A tar starts with the name of its first member.
    if start.startswith((b"PK\3\4", b"PK\5\6")):
        return _zip_members(archive, label, budget)
    if start.removeprefix(b"\xef\xbb\xbf").lstrip().startswith(b"<"):
        raise PolysumError(
            f"{label}: is a web page, not an archive. The server may have sent an error page or "
            "a login form: fetch the archive in a browser, and name that file."
        )
    return _tar_members(archive, label, budget)


def _zip_members(archive: Path, label: str, budget: _Budget) -> Iterator[_Member]:
    try:
        # macOS and Info-ZIP write names in UTF-8 without the flag that says so.
        opened = zipfile.ZipFile(archive, metadata_encoding="utf-8")
    except UnicodeError:
        opened = zipfile.ZipFile(archive)
    with opened:
        entries = [entry for entry in opened.infolist() if not entry.filename.endswith(("/", "\\"))]
        for entry in entries:
            budget.spend(entry.file_size, label)
            if entry.flag_bits & 1:
                raise PolysumError(
                    f"{label}: needs a password. Unpack it yourself, and name the folder."
                )
            if stat.S_ISLNK(entry.external_attr >> 16):
                raise _not_a_file(entry.filename, label)
        for entry in entries:
            yield _Member(entry.filename, partial(opened.open, entry))


def _tar_members(archive: Path, label: str, budget: _Budget) -> Iterator[_Member]:
    if not tarfile.is_tarfile(archive):
        raise PolysumError(f"{label}: is not a zip or tar archive, or is truncated.")
    with tarfile.open(archive) as opened:
        for entry in opened:
            budget.spend(entry.size, label)
            if not (entry.isfile() or entry.isdir()):
                raise _not_a_file(entry.name, label)
        # tarfile stops in silence at a cut between members, and never reaches gzip's checksum.
        opened.fileobj.seek(opened.offset)
        if not opened.fileobj.read(checks.MEGABYTE).startswith(bytes(tarfile.BLOCKSIZE)):
            raise EOFError("it has no end marker")
        for entry in filter(tarfile.TarInfo.isfile, opened):
            yield _Member(entry.name, partial(opened.extractfile, entry))


def _not_a_file(name: str, label: str) -> PolysumError:
    return PolysumError(f"{label}: the member {name!r} is a link or a device, not a file.")
