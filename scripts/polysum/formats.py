"""The version that every stored table and model carries."""

from pathlib import Path

from polysum.errors import PolysumError

FORMAT_VERSION = 1


def check_format(path: Path, version: int) -> None:
    if version > FORMAT_VERSION:
        raise PolysumError(
            f"{path}: has format {version}, and this polysum reads up to {FORMAT_VERSION}. "
            "Upgrade polysum."
        )
