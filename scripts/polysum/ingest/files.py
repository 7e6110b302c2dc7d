"""From one file's bytes to what its format's reader extracts."""

import re
import stat
import sys
from contextlib import nullcontext
from dataclasses import replace
from itertools import islice
from pathlib import Path

from polysum.core.errors import PolysumError
from polysum.ingest.filenames import multiling_language, split_suffix
from polysum.readers.common.checks import check_size, clean_text
from polysum.readers.common.fields import FIELDS
from polysum.readers.common.interface import (
    HEAD_BYTES,
    Format,
    RawArticle,
    SavedFile,
    format_of,
    identify,
)
from polysum.readers.plain import MULTILING, TEXT
from polysum.readers.unread import UNREAD

STANDARD_INPUT = Path("-")
ARTICLES_A_FILE = 100_000
_BRIEFING = re.compile(
    r"# Briefing, \d+ \w+ \d{4}\n\n[^\n]*\d articles?[,.]"
    r'|\{\s*"stories": \[(?:\]|\s*\{\s*"id": "[^\n]*",\n\s*"headline": "[^\n]*",\n\s*"language")'
    r"|# [^\n]*\n\n[^\n]* · polysum \d[\w.+]*\n"
    r'|.{0,400}(content="polysum |urn:polysum:briefing|\nX-Mailer: polysum )',
    re.S,
)


def format_by_name(name: str) -> Format:
    """The format of a file whose content shows none. A file without a suffix is text."""
    if multiling_language(name):
        return MULTILING
    suffix = split_suffix(name)[1]
    return (format_of(suffix) or UNREAD) if suffix else TEXT


def is_briefing(start: str) -> bool:
    """Whether polysum wrote the file that starts so."""
    return _BRIEFING.match(start) is not None


def load(path: Path, saved: SavedFile, by_name: Format, may_be_pipe: bool) -> SavedFile:
    """`saved` with the file's content. A pipe may have no end, so the format's limit bounds it."""
    try:
        if not (may_be_pipe or stat.S_ISREG(path.stat().st_mode)):
            raise PolysumError(f"{saved.label}: is not an ordinary file.")
        with nullcontext(sys.stdin.buffer) if path == STANDARD_INPUT else path.open("rb") as file:
            start = replace(saved, content=file.read(HEAD_BYTES))
            if len(start.content) < HEAD_BYTES:
                return start
            limit = identify(start, by_name).limit
            size = path.stat().st_size if path != STANDARD_INPUT else 0
            rest = b"" if size > limit else file.read(limit + 1 - HEAD_BYTES)
    except FileNotFoundError:
        raise PolysumError(f"{saved.label}: no such file or folder.") from None
    except OSError as error:
        raise PolysumError(f"{saved.label}: cannot be read: {error.strerror}") from None
    check_size(saved.label, max(size, HEAD_BYTES + len(rest)), limit)
    return replace(saved, content=start.content + rest)


def read_file(saved: SavedFile, by_name: Format, most: int = ARTICLES_A_FILE) -> list[RawArticle]:
    """A file's only article has the file's name, and several are numbered."""
    format = identify(saved, by_name)
    check_size(saved.label, len(saved.content), format.limit)
    raws = list(islice(format.read(saved), most + 1))
    if not raws:
        raise PolysumError(f"{saved.label}: holds no article.")
    if len(raws) > most:
        raise PolysumError(f"{saved.label}: holds over {most:,} articles, the limit. Split it.")
    if len(raws) == 1:
        return [_completed(raws[0], saved.name, saved.label)]
    return [
        _completed(raw, f"{saved.name}/{number}", f"{saved.label}, article {number}")
        for number, raw in enumerate(raws, 1)
    ]


def _completed(raw: RawArticle, name: str, label: str) -> RawArticle:
    names = {"name": raw.name or name, "label": raw.label or label}
    fields = {field: clean_text(getattr(raw, field), names["label"]) for field in FIELDS}
    return replace(raw, **fields, **names)  # type: ignore[arg-type]
