"""Reading users' text, and writing files that are either whole or absent."""

import os
import shutil
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

from polysum.errors import PolysumError


def read_text(path: Path, encoding: str = "utf-8", advice: str = "Save it as UTF-8.") -> str:
    """The file's text, without a byte order mark and with LF line ends."""
    try:
        text = path.read_text(encoding=encoding)
    except OSError as error:
        raise PolysumError(f"{path}: cannot be read: {error.strerror}") from None
    except UnicodeError as error:
        raise PolysumError(f"{path}: is not {encoding} text ({error}). {advice}") from None
    if "\0" in text:
        raise PolysumError(f"{path}: is not {encoding} text (it holds NUL bytes). {advice}")
    return text.removeprefix("\ufeff")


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
    with replacing(path) as scratch:
        scratch.write_text(text, encoding="utf-8", newline="\n")
