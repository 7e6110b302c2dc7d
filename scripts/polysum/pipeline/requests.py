"""A job's memory and time requests, which follow from the size of its input."""

import math
from collections.abc import Iterable
from dataclasses import dataclass
from pathlib import Path


@dataclass(frozen=True)
class Request:
    """Megabytes of memory, or minutes: `base`, and `per_mb` for each megabyte of input."""

    base: float
    per_mb: float = 0
    # For a job that streams. It bounds the first attempt only.
    limit: float = math.inf

    def amount(self, size_mb: float, attempt: int) -> int:
        """Doubles on each retry."""
        first = min(self.base + self.per_mb * size_mb, self.limit)
        return round(first * 2 ** (attempt - 1))


def megabytes(paths: Iterable[str]) -> float:
    """Counts the files inside a folder too. Raises FileNotFoundError for one not yet built."""
    files = (file for path in map(Path, paths) for file in (path, *path.rglob("*")))
    return sum(file.stat().st_size for file in files) / 1e6
