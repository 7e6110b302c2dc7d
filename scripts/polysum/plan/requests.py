"""The size of a job's input, from which its memory and time requests follow."""

from collections.abc import Iterable
from pathlib import Path


def megabytes(paths: Iterable[str]) -> float:
    """Counts the files inside a folder too. Raises FileNotFoundError for what is not yet built."""
    files = (file for path in map(Path, paths) for file in (path, *path.rglob("*")))
    return sum(file.stat().st_size for file in files) / 1e6
