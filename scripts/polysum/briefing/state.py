"""The reader's state in SQLite: its editions, corrections, and the memory for `novelty`."""

import logging
import sqlite3
import zlib
from collections.abc import Iterator, Sequence
from contextlib import closing, contextmanager
from dataclasses import astuple, replace
from pathlib import Path

from pydantic import TypeAdapter

from polysum.briefing.corrections import Correction, arranged, in_force
from polysum.briefing.drafts import Draft
from polysum.briefing.formats import Briefing
from polysum.briefing.migrations import MIGRATIONS
from polysum.briefing.novelty import SEEN_DAYS, Kept, Memory
from polysum.briefing.packing import packed, packed_article, unpacked, unpacked_article
from polysum.briefing.sightings import DAY, Sighting, place_of
from polysum.core.errors import PolysumError
from polysum.core.files import check_format
from polysum.core.records import Article

logger = logging.getLogger(__name__)

# Editions are kept for this many days, unless the user has said otherwise.
KEEP_DAYS = 90
WAIT_SECONDS = 3600
_APPLICATION = int.from_bytes(b"plsm")


class State:
    def __init__(self, store: sqlite3.Connection, path: Path) -> None:
        self._store, self._path = store, path
        # The row of each kept article as it was loaded, so that only changes are written.
        self._rows: dict[Kept, int] = {}

    @property
    def feed(self) -> str:
        return str(self._setting("feed"))

    def memory(self, pile: Sequence[Article]) -> Memory:
        with _damage(self._path):
            rows = self._store.execute("SELECT rowid, * FROM articles ORDER BY day, rowid")
            self._rows = {
                Kept(unpacked_article(content, story, bool(is_read)), int(day)): row
                for row, story, day, is_read, content in rows
            }
            asked = "SELECT * FROM sightings WHERE digest = ?1 OR replaced_by = ?1 OR place = ?2"
            keys = {
                (own.digest, place_of(own)) for own in [*pile, *(k.article for k in self._rows)]
            }
            found = {row for key in keys for row in self._store.execute(asked, key)}
            names = Sighting.__annotations__
            sightings = TypeAdapter(list[Sighting]).validate_python(
                [dict(zip(names, row, strict=True)) for row in found]
            )
        return Memory(sightings, list(self._rows))

    def remember(self, memory: Memory, today: int) -> None:
        store = self._store
        store.executemany(
            "REPLACE INTO sightings VALUES (?, ?, ?, ?, ?, ?, ?, ?)", map(astuple, memory.sightings)
        )
        store.execute("DELETE FROM sightings WHERE day < ?", [today - SEEN_DAYS])
        kept = set(memory.kept)
        gone = ([row] for own, row in self._rows.items() if own not in kept)
        store.executemany("DELETE FROM articles WHERE rowid = ?", gone)
        new = (own for own in memory.kept if own not in self._rows)
        rows = ((own.story, day, own.is_read, packed_article(own)) for own, day in new)
        store.executemany("INSERT INTO articles VALUES (?, ?, ?, ?)", rows)
        self.keep_corrections(in_force(self.corrections(), {own.story for own, _ in memory.kept}))

    def corrections(self) -> list[Correction]:
        """The earliest comes first."""
        rows = self._store.execute("SELECT content FROM corrections ORDER BY rowid")
        with _damage(self._path):
            return [unpacked(Correction, content) for (content,) in rows]

    def keep_corrections(self, corrections: Sequence[Correction]) -> None:
        self._store.execute("DELETE FROM corrections")
        rows = ([packed(own)] for own in corrections)
        self._store.executemany("INSERT INTO corrections VALUES (?)", rows)

    def draft(self, edition: Briefing) -> Draft | None:
        """Only the latest edition has one."""
        asked = "SELECT content FROM draft WHERE edition = ?"
        row = self._store.execute(asked, [edition.edition]).fetchone()
        with _damage(self._path):
            return unpacked(Draft, row[0]) if row else None

    def keep_draft(self, edition: Briefing, draft: Draft) -> None:
        self._store.execute("DELETE FROM draft")
        # Settings refuse a key that is given as empty.
        row = edition.edition, packed(draft, exclude_defaults=True)
        self._store.execute("INSERT INTO draft VALUES (?, ?)", row)

    def add_edition(self, briefing: Briefing) -> Briefing:
        """Stores it, and returns it with its number."""
        row = briefing.made.timestamp(), packed(briefing)
        added = self._store.execute("INSERT INTO editions VALUES (NULL, ?, ?)", row)
        return replace(briefing, edition=added.lastrowid)

    def replace_edition(self, briefing: Briefing) -> None:
        row = packed(briefing), briefing.edition
        self._store.execute("UPDATE editions SET content = ? WHERE number = ?", row)

    def editions(self, since: float = 0, number: int | None = None) -> Iterator[Briefing]:
        """As they are shown, the latest first. `since` is in seconds since 1970."""
        return map(arranged, self.stored_editions(since, number))

    def stored_editions(self, since: float = 0, number: int | None = None) -> Iterator[Briefing]:
        """With their dropped stories, and their pinned ones in their own places."""
        asked = """SELECT number, content FROM editions
            WHERE made >= :since AND coalesce(number = :number, 1)
            ORDER BY made DESC, number DESC"""
        for own, content in self._store.execute(asked, {"since": since, "number": number}):
            with _damage(self._path):
                yield replace(unpacked(Briefing, content), edition=own)

    def expire_editions(self, now: float, keep_days: int | None) -> None:
        """`keep_days` holds for later runs too, so that one without it removes nothing early."""
        if keep_days:
            self._store.execute("REPLACE INTO settings VALUES ('keep_days', ?)", [keep_days])
        with _damage(self._path):
            days = int(str(self._setting("keep_days") or KEEP_DAYS))
        self._store.execute("DELETE FROM editions WHERE made < ?", [now - days * DAY])
        self._store.execute("DELETE FROM draft WHERE edition NOT IN (SELECT number FROM editions)")

    def _setting(self, name: str) -> object:
        row = self._store.execute("SELECT value FROM settings WHERE name = ?", [name]).fetchone()
        return row and row[0]


def existing(state: str | Path | None) -> Path:
    if not state:
        raise PolysumError("state: name the state's file, or a config that names it.")
    if not (path := Path(state).expanduser()).is_file():
        raise PolysumError(f"{path}: no such state.")
    return path


@contextmanager
def open_state(path: Path, keeps_changes: bool = True) -> Iterator[State]:
    """One transaction, which another run waits for, and which counts only if the block ends."""
    try:
        if keeps_changes:
            path.parent.mkdir(parents=True, exist_ok=True)
    except OSError as error:
        raise PolysumError(f"{path}: cannot be written: {error.strerror}") from None
    place = path if keeps_changes or path.exists() else ":memory:"
    try:
        with closing(sqlite3.connect(place, timeout=1, isolation_level=None)) as store:
            _wait_for(store, "BEGIN EXCLUSIVE" if keeps_changes else "BEGIN IMMEDIATE", path)
            _migrate(store, path)
            yield State(store, path)
            store.execute("COMMIT" if keeps_changes else "ROLLBACK")
    except (sqlite3.Error, UnicodeDecodeError) as error:
        cause = str(error).partition(" with text")[0]
        raise PolysumError(f"{path}: cannot be used as a state ({cause}).") from None


def _wait_for(store: sqlite3.Connection, statement: str, path: Path) -> None:
    # It waits a second at a time, since Ctrl-C cannot interrupt SQLite's own wait.
    for waited in range(WAIT_SECONDS + 1):
        try:
            store.execute(statement)
            return
        except sqlite3.OperationalError as error:
            if error.sqlite_errorcode != sqlite3.SQLITE_BUSY or waited == WAIT_SECONDS:
                raise
        if not waited:
            logger.warning("%s: waiting for another run to finish with it.", path)


def _migrate(store: sqlite3.Connection, path: Path) -> None:
    def ask(statement: str) -> int:
        return store.execute(statement).fetchone()[0]

    if not ask("SELECT count(*) FROM sqlite_master"):
        store.execute(f"PRAGMA application_id = {_APPLICATION}")
    if ask("PRAGMA application_id") != _APPLICATION:
        raise PolysumError(f"{path}: is another program's database, not a state of polysum.")
    check_format(path, format := ask("PRAGMA user_version"), len(MIGRATIONS))
    for number, migration in enumerate(MIGRATIONS[format:], format + 1):
        with _damage(path):
            migration(store)
        store.execute(f"PRAGMA user_version = {number}")


@contextmanager
def _damage(path: Path) -> Iterator[None]:
    try:
        yield
    except (ValueError, TypeError, zlib.error):
        raise PolysumError(
            f"{path}: is damaged. Restore a copy of it, or start a new state."
        ) from None
