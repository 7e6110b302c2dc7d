"""Kinds of file that polysum does not read, so that none passes for text."""

import re
from collections.abc import Iterator

from polysum.core.errors import PolysumError
from polysum.readers.common.interface import Format, RawArticle, SavedFile, all_formats
from polysum.readers.mail import is_message

_SIGNATURES = {
    rb"\s*\{\\rtf": "is RTF. Save it as .docx or as plain text",
    rb"(?s)\xd0\xcf\x11\xe0.*W\0o\0r\0d\0D\0o\0c": "is a Word 97 file. Save it as .docx",
    rb"(?s)\xd0\xcf\x11\xe0.*_\0_\0s\0u\0b\0s\0t\0g": "is an Outlook message. Save it as .eml",
    rb"\x89PNG|\xff\xd8\xff|GIF8[79]a": "is a picture. Run OCR on it",
    rb"(?:From: <Saved by|MIME-Version:)": "is a MIME archive. Save the page as HTML",
}


def read(saved: SavedFile) -> Iterator[RawArticle]:
    suffixes = sorted(suffix for each in all_formats().values() for suffix in each.suffixes)
    problem = _problem(saved) or f"is of an unknown kind. polysum reads {' '.join(suffixes)}"
    raise PolysumError(f"{saved.label}: {problem}.")


def _problem(saved: SavedFile) -> str | None:
    if is_message(saved):
        return None
    return next((text for mark, text in _SIGNATURES.items() if re.match(mark, saved.content)), None)


UNREAD = Format("unread", (), read, recognises=_problem)
FORMATS = (UNREAD,)
