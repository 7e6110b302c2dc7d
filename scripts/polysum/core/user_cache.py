"""What the commands keep between runs, and can always get again: vectors and fetched feeds."""

import hashlib
import logging
import os
import sqlite3
import time
from collections.abc import Iterable, Iterator, Mapping
from contextlib import closing, contextmanager
from pathlib import Path

from platformdirs import user_cache_path

logger = logging.getLogger(__name__)

# An entry that has not been used for this long is dropped.
KEPT_SECONDS = 90 * 86400
_SCHEMA = """
CREATE TABLE IF NOT EXISTS entries (key BLOB PRIMARY KEY, used INTEGER, value BLOB);
CREATE INDEX IF NOT EXISTS by_use ON entries (used);
"""


def default_folder() -> Path:
    return Path(os.environ.get("POLYSUM_CACHE") or user_cache_path("polysum"))


class UserCache:
    """Bytes by key. A cache that cannot be read or written costs only time, and a warning."""

    def __init__(self, name: str, folder: Path | None = None) -> None:
        self._path, self._is_usable = (folder or default_folder()) / f"{name}.sqlite", True

    def get(self, keys: Iterable[str]) -> dict[str, bytes]:
        found, now = {}, int(time.time())
        with self._open() as store:
            for key in keys:
                row = store.execute("SELECT value FROM entries WHERE key = ?", [_hashed(key)])
                if value := row.fetchone():
                    found[key] = value[0]
            used = [(now, _hashed(key)) for key in found]
            store.executemany("UPDATE entries SET used = ? WHERE key = ?", used)
        return found

    def put(self, values: Mapping[str, bytes]) -> None:
        now = int(time.time())
        with self._open() as store:
            rows = ((_hashed(key), now, value) for key, value in values.items())
            store.executemany("REPLACE INTO entries VALUES (?, ?, ?)", rows)
            store.execute("DELETE FROM entries WHERE used < ?", [now - KEPT_SECONDS])

    @contextmanager
    def _open(self) -> Iterator[sqlite3.Connection]:
        with closing(self._connect()) as store:
            try:
                with store:
                    yield store
            except sqlite3.Error as error:
                self._give_up(error)

    def _connect(self) -> sqlite3.Connection:
        try:
            if self._is_usable:
                self._path.parent.mkdir(parents=True, exist_ok=True, mode=0o700)
            store = sqlite3.connect(self._path if self._is_usable else ":memory:", timeout=60)
            store.executescript(_SCHEMA)
        except (OSError, sqlite3.Error) as error:
            self._give_up(error)
            return self._connect()
        return store

    def _give_up(self, error: Exception) -> None:
        logger.warning("%s: cannot be used as a cache (%s), so nothing is kept.", self._path, error)
        self._is_usable = False


def _hashed(key: str) -> bytes:
    return hashlib.sha256(key.encode()).digest()[:16]
