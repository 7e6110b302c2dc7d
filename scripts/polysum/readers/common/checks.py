"""Checks on input: its size, within limits far above real use, and its encoding."""

import unicodedata
from collections.abc import Iterable, Iterator, Mapping
from contextlib import contextmanager
from fnmatch import fnmatchcase
from io import BytesIO
from pathlib import Path
from zipfile import ZipFile

from polysum.core.errors import PolysumError
from polysum.core.files import decode, plain_lines, read_bytes

MEGABYTE = 1_000_000
TEXT_BYTES = 2 * MEGABYTE
# A saved page may carry its pictures and scripts inside it.
PAGE_BYTES = 20 * MEGABYTE
# A feed, an export or a document may hold many articles, or pictures.
FILE_BYTES = 200 * MEGABYTE
XML_BYTES = 50 * MEGABYTE
ARTICLES_AN_EVENT = 1_000
UNPACKED_BYTES = 2_000 * MEGABYTE
ARCHIVE_MEMBERS = 500_000
ARCHIVE_DEPTH = 3
ENCODING_ADVICE = (
    "Save it as UTF-8, or name its encoding: `--encoding`, or the setting `encodings`."
)


def read_short_text(path: Path) -> str:
    """UTF-8, and no more than a text's limit, as a pipe may have no end."""
    content = read_bytes(path, TEXT_BYTES + 1)
    check_size(path, len(content))
    return decode(content, path, "utf-8", "Save it as UTF-8.")


def check_size(label: object, size: int, limit: int = TEXT_BYTES) -> None:
    if size > limit:
        raise PolysumError(f"{label}: is over the limit of {limit // MEGABYTE} MB for its kind.")


def check_package(content: bytes, label: str) -> None:
    """Office files are zip archives, and a small one can unpack to gigabytes."""
    with damage(label, "an Office file"), ZipFile(BytesIO(content)) as package:
        sizes = {member.filename: member.file_size for member in package.infolist()}
    markup = sum(size for name, size in sizes.items() if name.endswith((".xml", ".rels")))
    if markup > XML_BYTES or sum(sizes.values()) > 2 * FILE_BYTES:
        raise PolysumError(
            f"{label}: unpacks to {sum(sizes.values()) // MEGABYTE:,} MB, and the limit is "
            f"{XML_BYTES // MEGABYTE} MB of text. Split it."
        )


@contextmanager
def damage(label: str, kind: str) -> Iterator[None]:
    """Around a library's parser, which may raise anything at a damaged file."""
    try:
        yield
    except PolysumError:
        raise
    except Exception as error:
        raise PolysumError(f"{label}: is damaged, or is not {kind} ({error}).") from error


def check_count(event: str, language: str, articles: int) -> None:
    if articles > ARTICLES_AN_EVENT:
        raise PolysumError(
            f"Event {event} has {articles:,} articles in {language}, "
            f"and the limit is {ARTICLES_AN_EVENT:,}. Split it into smaller events."
        )


def check_encodings(encodings: Iterable[str]) -> None:
    for encoding in encodings:
        try:
            "a".encode(encoding)
        except (LookupError, ValueError):
            raise PolysumError(
                f"Unknown encoding {encoding!r}. Use one of Python's, such as cp1250 or utf-16."
            ) from None


def encoding_of(path: str, encodings: Mapping[str, str]) -> str:
    """That of the first pattern that matches the end of the path, in any letter case."""
    for pattern, encoding in encodings.items():
        whole, end = _anchored(path), _anchored(pattern)
        if whole.endswith(end) or fnmatchcase(whole, f"*{end}"):
            return encoding
    return "utf-8"


def _anchored(path: str) -> str:
    return "/" + unicodedata.normalize("NFC", path).lower().removeprefix("./").lstrip("/")


def clean_text(text: object, label: str) -> str:
    """The text as it would be read from a file, and within the same limit."""
    if not isinstance(text, str):
        raise PolysumError(f"{label}: must be a string, not a {type(text).__name__}.")
    try:
        check_size(label, len(text.encode()))
    except UnicodeError:
        raise PolysumError(f"{label}: holds half of a surrogate pair, so is not text.") from None
    if "\0" in text:
        raise PolysumError(f"{label}: holds NUL characters, so is not text. Is it UTF-16?")
    return plain_lines(text)
