"""Reading users' text, writing files whole or not at all, and the stored formats' version."""

import os
import re
import shutil
from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from contextlib import contextmanager, suppress
from pathlib import Path

from w3lib.encoding import read_bom

from polysum.core.errors import PolysumError

FORMAT_VERSION = 1
# A job's input files, by name.
Files = Mapping[str, Sequence[Path]]


def read_bytes(path: Path, most: int = -1) -> bytes:
    try:
        with path.open("rb") as file:
            # read(n) allocates n bytes, so a small file is read whole. A pipe has size 0.
            return file.read(-1 if 0 < os.fstat(file.fileno()).st_size <= most else most)
    except OSError as error:
        raise PolysumError(f"{path}: cannot be read: {error.strerror}") from None


def read_text(path: Path, encoding: str = "utf-8", advice: str = "Save it as UTF-8.") -> str:
    return decode(read_bytes(path), path, encoding, advice)


def decode(content: bytes, label: object, encoding: str, advice: str) -> str:
    """A byte order mark overrules the `encoding`."""
    encoding = read_bom(content)[0] or encoding
    try:
        text = content.decode(encoding)
    except UnicodeError as error:
        raise PolysumError(f"{label}: is not {encoding} text ({error}). {advice}") from None
    if "\0" in text:
        raise PolysumError(f"{label}: is not {encoding} text (it holds NUL bytes). {advice}")
    return plain_lines(text)


def plain_lines(text: str) -> str:
    """Without a byte order mark, and with LF line ends."""
    return text.removeprefix("\ufeff").replace("\r\n", "\n").replace("\r", "\n")


@contextmanager
def replacing(path: Path) -> Iterator[Path]:
    """Give a scratch path for a file or folder, which becomes `path` only if the block ends."""
    path.parent.mkdir(parents=True, exist_ok=True)
    # The name ends as the target's does, since some writers choose a format by it.
    scratch = path.with_name(f".partial-{os.getpid()}-{path.name}")
    for left_by_a_kill in path.parent.glob(".partial-*"):
        if left_by_a_kill.name.split("-", 2)[2:] == [path.name]:
            _remove(left_by_a_kill)
    try:
        yield scratch
        if path.is_dir():
            shutil.rmtree(path)
        scratch.replace(path)
    finally:
        _remove(scratch)


def _remove(path: Path) -> None:
    if path.is_dir():
        shutil.rmtree(path)
    path.unlink(missing_ok=True)


def write_text(path: Path, text: str) -> None:
    """A file that is replaced keeps its permissions, and its group if the user is in that."""
    with replacing(path) as scratch:
        scratch.touch(0o600 if (exists := path.is_file()) else 0o666)
        scratch.write_text(text, encoding="utf-8", newline="\n")
        if exists:
            with suppress(PermissionError):
                shutil.chown(scratch, group=path.stat().st_gid)
            shutil.copymode(path, scratch)


def check_format(path: Path, version: int, newest: int = FORMAT_VERSION) -> None:
    if version > newest:
        raise PolysumError(
            f"{path}: has format {version}, and this polysum reads up to {newest}. Upgrade polysum."
        )


def without_folders(paths: Iterable[str | Path]) -> Callable[[str], str]:
    """A function that cuts these paths to their last names, in a text that will be passed on."""
    spellings = {str(own) for path in paths for own in (path, Path(path), Path(path).expanduser())}
    nested = (own.rstrip("/") for own in spellings if len(Path(own).parts) > 1)
    pattern = re.compile("|".join(map(re.escape, sorted(nested, key=len, reverse=True))) or "(?!)")
    return lambda text: pattern.sub(lambda found: Path(found[0]).name, text)
