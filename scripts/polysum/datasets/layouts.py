"""What a file is, told from its path: the user's own layout, and MultiLing's."""

import re
from collections import Counter
from collections.abc import Iterable
from pathlib import Path
from typing import NamedTuple

from polysum.core.languages import known_language
from polysum.ingest.archives import is_archive
from polysum.ingest.filenames import multiling_language, split_suffix
from polysum.readers.common.interface import format_of, holds_an_article
from polysum.text.languages import language_code

OWN_LAYOUT = "<event>/<language>/<article>.txt"
_REFERENCE = re.compile(r"(M\d{3})\.(\w+)\.250", re.IGNORECASE)
_SUBMISSION = re.compile(r"M\d{3}", re.IGNORECASE)
_PARTICIPANT = re.compile(r"ID\d+", re.IGNORECASE)
_PAPERWORK = re.compile(r"evaluation|readme|licen[cs]e", re.IGNORECASE)


class Role(NamedTuple):
    kind: str
    event: str
    language: str
    name: str
    # In words, where the name of the file gives it.
    budget: int = 0


def is_references(folder: str) -> bool:
    return folder.lower() == "references"


class OwnLayout:
    """Folders above the event's are allowed, since an archive often wraps everything in one."""

    def __init__(self, files: Iterable[tuple[str, ...]]) -> None:
        counts = Counter(p[:-1] for p in files if holds_an_article(split_suffix(p[-1])[1]))
        # `news/may/en` is an event that is named like a language, though a note lies beside `en`.
        self._events = {
            folder[:-1]
            for folder, count in counts.items()
            if len(folder) > 2
            and len(folder[-2]) > 2
            and language_code(folder[-1])
            and count > counts[folder[:-1]]
        }
        self._with_articles = counts.keys() - self._events

    def role(self, parts: tuple[str, ...]) -> Role | None:
        *folders, file = parts
        name, suffix = split_suffix(file)
        kind = "article"
        if folders and is_references(folders[-1]):
            kind, folders = "reference", folders[:-1]
        is_readable = format_of(suffix) or is_archive(Path(file))
        fits = is_readable if kind == "article" else suffix == ".txt"
        if not fits or len(folders) < 2 or not (language := language_code(folders[-1])):
            return None
        # A reference that lies elsewhere than it should must never pass for an article.
        if any(map(is_references, folders)) or tuple(folders) in self._events:
            return None
        # `flood/en/my/a.txt` is a stray folder of an event, not an event `en` in Burmese.
        is_within = tuple(folders[:-1]) in self._with_articles
        if len(folders) > 2 and language_code(folders[-2]) and is_within:
            return None
        return Role(kind, folders[-2], language, name)


def check_language_folder(parts: tuple[str, ...], label: str) -> None:
    """Refuse a file that lies where an article would, but in a folder that names no language."""
    if (
        len(parts) == 3
        and holds_an_article(split_suffix(parts[2])[1])
        and not is_references(parts[1])
    ):
        known_language(parts[1], f"{label} (read as {OWN_LAYOUT})")


def multiling_role(parts: tuple[str, ...]) -> Role | None:
    """A MultiLing file's role, mainly by its name, since the folders differ between years."""
    *folders, file = parts
    if language := multiling_language(file):
        return Role("article", file[:4].upper(), language, file[:5].upper())
    # The language's folder holds the file, or in 2015's training data the folder that does.
    if reference := _REFERENCE.fullmatch(file):
        for language in filter(None, map(language_code, folders[-2:])):
            return Role("reference", reference[1].upper(), language, reference[2])
    if (
        _SUBMISSION.fullmatch(file)
        and len(folders) >= 2
        and _PARTICIPANT.fullmatch(folders[-2])
        and (language := language_code(folders[-1]))
    ):
        return Role("summary", file.upper(), language, folders[-2].upper())
    return None


def is_multiling_event(name: str) -> bool:
    return _SUBMISSION.fullmatch(name) is not None


def is_auxiliary(parts: tuple[str, ...]) -> bool:
    """Whether this is a MultiLing corpus's README, licence or published evaluation."""
    return any(map(_PAPERWORK.search, parts))


def summary_role(system: str, parts: tuple[str, ...], label: str) -> Role | None:
    if len(parts) != 2:
        return None
    event, suffix = split_suffix(parts[1])
    if suffix != ".txt" and not _SUBMISSION.fullmatch(parts[1]):
        return None
    return Role(
        "summary", event if suffix else event.upper(), known_language(parts[0], label), system
    )
