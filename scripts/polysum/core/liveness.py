"""Tracks the runs in a working directory, to tell a live run from one that was killed.

Each run locks a marker file of its own, and deletes it at exit. The system releases the lock of a
killed process, so a marker that is not locked belongs to a killed run.
"""

import atexit
import os
from collections.abc import Iterator
from contextlib import ExitStack, contextmanager, suppress
from pathlib import Path
from uuid import uuid4

from filelock import BaseFileLock, FileLock

_RUNS = Path(".snakemake/polysum/runs")
# A run takes this lock to register, so none can start while `exclusive_use` holds it.
_REGISTRY = _RUNS / "registry.lock"
# This environment variable marks a Snakemake that was started inside `exclusive_use`.
IN_EXCLUSIVE_USE = "POLYSUM_HOLDS_LOCK"


def process_lock(path: Path) -> BaseFileLock:
    """A lock that its own process can take again, and that ends when the process does."""
    return FileLock(path.resolve(), is_singleton=True, thread_local=False, preserve_lock_file=True)


def register_run() -> None:
    """Mark this process as a live run, unless the file system has no locks."""
    if IN_EXCLUSIVE_USE not in os.environ:
        marker = (_RUNS / f"{uuid4().hex}.run").resolve()
        with suppress(OSError), process_lock(_REGISTRY):
            (lock := process_lock(marker)).acquire()
            atexit.register(lock.release)
            atexit.register(marker.unlink, missing_ok=True)


def run_markers(folder: Path) -> list[Path]:
    """The markers of the live and the killed runs."""
    return list((folder / _RUNS).glob("*.run"))


@contextmanager
def exclusive_use(folder: Path) -> Iterator[bool]:
    """Yield True if no run is alive in the folder. New runs then wait until the block ends."""
    with ExitStack() as stack:
        try:
            stack.enter_context(process_lock(folder / _REGISTRY))
            for marker in run_markers(folder):
                stack.enter_context(process_lock(marker).acquire(blocking=False))
            is_idle = True
        except OSError:  # A live run gives a Timeout. A file system without locks gives others.
            is_idle = False
        yield is_idle
