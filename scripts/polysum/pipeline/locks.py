"""Runs in different folders, which Snakemake cannot keep apart, take turns at one cache."""

import logging
import os
import time
from collections.abc import Sequence
from contextlib import suppress
from pathlib import Path

from polysum.core.liveness import open_lock, try_lock
from polysum.pipeline.stages import fingerprint

logger = logging.getLogger(__name__)


def claim_missing(results: Path, cache: Path, needed: Sequence[Path]) -> None:
    """Wait until each file is there, or is this run's to build. Claims last as the process does.

    Every run asks in the same order, so no two wait for each other.
    """
    if not cache.exists() and cache.resolve().is_relative_to(results.resolve()):
        return  # A run's own, which a dry run must not create.
    for path in (path for path in needed if not path.exists()):
        with suppress(OSError):  # A cache may be read-only, or without locks.
            claim = open_lock(cache / ".locks" / fingerprint(str(path.relative_to(cache))))
            if not try_lock(claim):
                logger.warning("%s: waiting for another run, which may build it.", path)
            while not (path.exists() or try_lock(claim)):
                time.sleep(0.5)
            if path.exists():
                os.close(claim)
