"""The names of files and events: which to pass over, which to refuse, and their order."""

import os
import re
import unicodedata
from collections.abc import Iterable, Iterator, Sequence
from pathlib import Path

from polysum.core.errors import PolysumError

_JUNK = re.compile(r"\..*|__macosx|thumbs\.db|desktop\.ini|icon\r|~\$.*|.*~", re.IGNORECASE)
_UNFIT = re.compile(r"[/\\\x00-\x1f\x7f]|^\.")
# File systems allow 255, which must also hold `.txt` and the prefix of a scratch file.
_LONGEST_NAME_BYTES = 200


def is_junk(name: str) -> bool:
    """Whether this is something that a file manager or an editor left behind."""
    return _JUNK.fullmatch(name) is not None


def split_suffix(name: str) -> tuple[str, str]:
    stem, dot, suffix = name.rpartition(".")
    return (stem, dot + suffix.lower()) if stem else (name, "")


def list_folder(folder: Path) -> tuple[list[str], list[str]]:
    """The names of the files and of the folders in a folder, in file order and without junk."""
    try:
        with os.scandir(folder) as entries:
            found = {entry.name: entry.is_dir() for entry in entries if not is_junk(entry.name)}
    except OSError as error:
        raise PolysumError(f"{folder}: cannot be read as a folder: {error.strerror}") from None
    ordered = sorted(found, key=file_order)
    files = [name for name in ordered if not found[name]]
    # A browser saves the pictures and frames of `page.html` in `page_files`.
    assets = {f"{split_suffix(name)[0]}_files" for name in files}
    return files, [name for name in ordered if found[name] and name not in assets]


def walk(folder: Path) -> Iterator[tuple[str, ...]]:
    """Each file under a folder, as the names that lead to it. Links to folders are followed."""
    files, folders = list_folder(folder)
    yield from ((name,) for name in files)
    for name in folders:
        inner = folder / name
        if not (inner.is_symlink() and any(map(inner.samefile, inner.parents))):
            yield from ((name, *parts) for parts in walk(inner))


def walk_around(folder: Path, skipped: Iterable[Path]) -> Iterator[tuple[str, ...]]:
    """Without those of the `skipped` folders that lie in it."""
    inside = [own.relative_to(folder).parts for own in skipped if folder in own.parents]
    return (p for p in walk(folder) if not any(p[: len(own)] == own for own in inside))


def clean_name(name: str, label: object) -> str:
    """The name with composed accents, since macOS stores them apart and Linux as typed."""
    try:
        name.encode()
    except UnicodeError:
        raise PolysumError(f"{str(label)!a}: has a name that is not UTF-8. Rename it.") from None
    return unicodedata.normalize("NFC", name)


def check_event_name(name: str, label: object) -> None:
    if not name.strip() or _UNFIT.search(name) or len(name.encode()) > _LONGEST_NAME_BYTES:
        raise PolysumError(
            f"{label}: the event {name[:80]!r} cannot name a file. Use 1 to "
            f"{_LONGEST_NAME_BYTES} bytes with no slash, control character or leading dot."
        )


def file_order(name: str) -> tuple[list[str], str]:
    """A sort key for the order that a file manager shows: `2` before `10`, `a` before `B`."""
    runs = re.split(r"([0-9]+)", name.casefold())
    return [run.zfill(20) if at % 2 else run for at, run in enumerate(runs)], name


def some_of(names: Sequence[str], shown: int = 20) -> str:
    more = f" and {len(names) - shown:,} more" if len(names) > shown else ""
    return ", ".join(names[:shown]) + more
