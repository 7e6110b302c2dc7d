"""Telling Word files and workbooks apart: both are zip archives."""

from polysum.core.errors import PolysumError
from polysum.readers.common.checks import check_package
from polysum.readers.common.interface import SavedFile

ZIP, COMPOUND = b"PK\x03\x04", b"\xd0\xcf\x11\xe0"


def has_member(saved: SavedFile, name: bytes) -> bool:
    return saved.content.startswith(ZIP) and name in saved.content


def check_openable(saved: SavedFile) -> None:
    if not saved.content.startswith(COMPOUND):
        check_package(saved.content, saved.label)
    elif "EncryptedPackage".encode("utf-16-le") in saved.content:
        raise PolysumError(f"{saved.label}: is encrypted. Save it without a password.")
