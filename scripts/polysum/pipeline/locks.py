"""Locks on the files of a shared cache. Snakemake's own lock covers only one working directory."""

import atexit
import logging
from collections.abc import Sequence
from contextlib import suppress
from pathlib import Path

from filelock import Timeout

from polysum.core.liveness import process_lock
from polysum.pipeline.stages import fingerprint

logger = logging.getLogger(__name__)


def lock_missing(results: Path, cache: Path, needed: Sequence[Path]) -> None:
    """Lock each missing file until this run ends, or wait for the run that holds its lock.

    `needed` is sorted. Since all runs lock in the same order, they cannot deadlock.
    """
    if not cache.exists() and cache.resolve().is_relative_to(results.resolve()):
        return  # This cache is not shared, and a dry run must not create it.
    for path in (path for path in needed if not path.exists()):
        lock = process_lock(cache / ".locks" / fingerprint(str(path.relative_to(cache))))
        # The wait ends in an OSError once the file appears, or if the cache cannot be locked.
        with suppress(OSError):
            try:
                lock.acquire(blocking=False)
            except Timeout:
                logger.warning("%s: waiting for another run, which may build it.", path)
                lock.acquire(poll_interval=0.5, cancel_check=path.exists)
            if path.exists():
                lock.release()
            else:
                atexit.register(lock.release)
