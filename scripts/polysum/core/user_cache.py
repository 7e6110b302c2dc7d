"""What the commands keep between runs, and can always get again: models' results and feeds."""

import hashlib
import logging
import os
import sqlite3
from collections.abc import Callable, Iterable, Mapping
from functools import cached_property
from pathlib import Path
from threading import Lock
from typing import Any

import diskcache
from platformdirs import user_cache_path

logger = logging.getLogger(__name__)

# Each cache drops what is older than this, and its oldest entries when it is over this size.
KEPT_SECONDS = 90 * 86400
MOST_BYTES = 1_000_000_000


def default_folder() -> Path:
    return Path(os.environ.get("POLYSUM_CACHE") or user_cache_path("polysum"))


class _BytesOnly(diskcache.Disk):
    """Gives a value as it was stored. diskcache's own would unpickle it, which can run code."""

    def fetch(self, mode: int, filename: str | None, value: Any, read: bool) -> Any:
        return value


class UserCache:
    """Bytes by key. A cache that cannot be read or written costs only time, and a warning."""

    def __init__(self, name: str, folder: Path | None = None) -> None:
        self._folder, self._is_usable = (folder or default_folder()) / name, True
        self._lock = Lock()

    def get(self, keys: Iterable[str]) -> dict[str, bytes]:
        found: dict[str, bytes] = {}
        self._use(lambda store: found.update((key, store.get(_hashed(key))) for key in keys))
        return {key: value for key, value in found.items() if value is not None}

    def put(self, values: Mapping[str, bytes]) -> None:
        def write(store: diskcache.Cache) -> None:
            with store.transact():
                for key, value in values.items():
                    store.set(_hashed(key), value, expire=KEPT_SECONDS)

        self._use(write)

    def delete(self, key: str) -> None:
        self._use(lambda store: store.delete(_hashed(key)))

    def _use(self, action: Callable[[diskcache.Cache], object]) -> None:
        with self._lock:
            try:
                if self._is_usable:
                    with self._store as store:
                        action(store)
            except (OSError, sqlite3.Error, diskcache.Timeout) as error:
                self._is_usable = False
                warning = "%s: cannot be used as a cache (%s), so nothing is kept."
                logger.warning(warning, self._folder, error)

    @cached_property
    def _store(self) -> diskcache.Cache:
        for private in self._folder.parent, self._folder:
            private.mkdir(parents=True, exist_ok=True, mode=0o700)
        return diskcache.Cache(
            self._folder,
            disk=_BytesOnly,
            size_limit=MOST_BYTES,
            # Every value stays in the database, where `_BytesOnly` finds it.
            disk_min_file_size=MOST_BYTES,
            # The default, a write-ahead log, fails in a home folder on a network.
            sqlite_journal_mode="delete",
        )


def _hashed(key: str) -> bytes:
    """A key is hashed, so that the addresses and texts in it are not stored on disk."""
    return hashlib.sha256(key.encode()).digest()[:16]
