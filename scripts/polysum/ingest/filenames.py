"""The files in a folder: which to pass over, which names to refuse, and their order."""

import os
import re
import unicodedata
from collections.abc import Callable, Iterable, Iterator
from pathlib import Path

from polysum.core.errors import PolysumError, stop
from polysum.text.languages import language_code

_JUNK = re.compile(r"\..*|__macosx|thumbs\.db|desktop\.ini|icon\r|~\$.*|.*~", re.IGNORECASE)
_UNFIT = re.compile(r"[/\\\x00-\x1f\x7f]|^\.")
# File systems allow 255, which must also hold `.txt` and the prefix of a scratch file.
_LONGEST_NAME_BYTES = 200
_TAG = r"([-_ .]?\(?\d+\)?|[-_ .][a-z])?"
_WHOSE = r"(gold|human|model|ref|reference)"
# With one more word, as an author's name, but not `reference-rate-rises`.
_NAMES_A_REFERENCE = re.compile(
    rf"references?([-_ .]+[^\W_]+)?{_TAG}"
    rf"|(refs?|({_WHOSE}[-_ .]?)?summar(y|ies)([-_ .]{_WHOSE})?){_TAG}",
    re.IGNORECASE,
)
_MULTILING_NAME = re.compile(r"M\d{4}\.([a-z]{4,})", re.IGNORECASE)
_PAPERWORK = "readme", "license", "licence", "copying"

# The names that lead from a folder to a file inside it.
Parts = tuple[str, ...]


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


def walk(
    folder: Path,
    excluded: Iterable[Path] = (),
    on_error: Callable[[Parts, PolysumError], None] = lambda _, error: stop(error),
) -> Iterator[Parts]:
    """Each file under a folder, but for the `excluded` folders. Links to folders are followed."""
    left_out = {path.resolve() for path in excluded}

    def inside(parts: Parts, above: frozenset[Path]) -> Iterator[Parts]:
        try:
            files, folders = list_folder(folder.joinpath(*parts))
        except PolysumError as error:
            on_error(parts, error)
            return
        yield from ((*parts, name) for name in files)
        for name in folders:
            place = folder.joinpath(*parts, name).resolve()
            # A link back to a folder above it would never end.
            if place not in left_out and not any(own.is_relative_to(place) for own in above):
                yield from inside((*parts, name), above | {place})

    return inside((), frozenset([folder.resolve()]))


def multiling_language(name: str) -> str | None:
    """The language of a file that is named as MultiLing's articles are, such as `M0047.english`."""
    found = _MULTILING_NAME.fullmatch(name)
    return language_code(found[1]) if found else None


def names_a_reference(stem: str) -> bool:
    return _NAMES_A_REFERENCE.fullmatch(stem) is not None


def not_an_article(parts: Parts) -> tuple[Parts, str] | None:
    """If its path shows that a file in a folder is no article: the part that does, and why."""
    for depth, name in enumerate(parts[:-1], 1):
        if names_a_reference(name):
            return parts[:depth], "holds reference summaries, which no system may read."
    if names_a_reference(split_suffix(parts[-1])[0]):
        return parts, "is named as a reference. To read it as an article, name it as a source."
    if parts[-1].lower() in _PAPERWORK:
        return parts, "describes its folder. To read it as an article, name it as a source."
    return None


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
