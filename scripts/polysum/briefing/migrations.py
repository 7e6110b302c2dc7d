"""The steps from each format of the state to the next. A new state takes them all."""

import sqlite3
import uuid
from collections.abc import Callable
from dataclasses import astuple

from polysum.briefing.edits import has_own_address
from polysum.briefing.packing import packed_article, unpacked_article
from polysum.briefing.sightings import DAY, Sighting, place_of
from polysum.ingest.parsing import without_impossible_date


def _articles(store: sqlite3.Connection) -> None:
    """Format 1 has the texts that were seen, and the articles of live stories."""
    store.execute("CREATE TABLE seen (key TEXT PRIMARY KEY, day INTEGER) WITHOUT ROWID")
    store.execute("CREATE TABLE kept (key TEXT PRIMARY KEY, story TEXT, day INTEGER, article TEXT)")


def _editions(store: sqlite3.Connection) -> None:
    """Format 2 adds editions, the place at which each text was seen, and unread articles."""
    for statement in (
        "CREATE TABLE settings (name TEXT PRIMARY KEY, value)",
        """CREATE TABLE editions (
            number INTEGER PRIMARY KEY AUTOINCREMENT, made REAL NOT NULL, content BLOB NOT NULL)""",
        "CREATE INDEX editions_by_time ON editions (made)",
        """CREATE TABLE sightings (
            digest TEXT, place TEXT, query TEXT, publisher TEXT, moment REAL, day INTEGER,
            copies INTEGER, replaced_by TEXT, PRIMARY KEY (digest, place, query)
        ) WITHOUT ROWID""",
        "CREATE INDEX sightings_by_place ON sightings (place)",
        "CREATE INDEX sightings_by_successor ON sightings (replaced_by)",
        "CREATE INDEX sightings_by_day ON sightings (day)",
        "CREATE TABLE articles (story TEXT, day INTEGER, is_read INTEGER, article TEXT)",
        """INSERT INTO sightings SELECT key, '', '', '', NULL, day, 1, NULL FROM seen
            WHERE key NOT IN (SELECT key FROM kept)""",
    ):
        store.execute(statement)
    store.execute("INSERT INTO settings VALUES ('feed', ?)", [uuid.uuid4().hex])
    rows = store.execute(
        """SELECT story, kept.day, coalesce(seen.day, kept.day), article
            FROM kept LEFT JOIN seen USING (key) ORDER BY kept.rowid"""
    )
    for story, day, last_seen, packed in rows.fetchall():
        own = without_impossible_date(unpacked_article(packed), now=(day + 1) * DAY)
        moment = own.moment.timestamp() if own.date else None
        seen = Sighting(own.digest, place_of(own), "", own.publisher, moment, last_seen)
        if has_own_address(own):
            replaced = "UPDATE sightings SET replaced_by = ? WHERE place = ?"
            store.execute(replaced, [seen.digest, seen.place])
        store.execute("REPLACE INTO sightings VALUES (?, ?, ?, ?, ?, ?, ?, ?)", astuple(seen))
        store.execute("INSERT INTO articles VALUES (?, ?, 1, ?)", [story, day, packed_article(own)])
    store.execute("DROP TABLE seen")
    store.execute("DROP TABLE kept")


def _corrections(store: sqlite3.Connection) -> None:
    """Format 3 adds the editor's corrections, and the draft of the latest edition."""
    store.execute("CREATE TABLE corrections (content BLOB NOT NULL)")
    store.execute("CREATE TABLE draft (edition INTEGER NOT NULL, content BLOB NOT NULL)")


# A state's format is the number of these that it has taken. Only add to the end.
MIGRATIONS: tuple[Callable[[sqlite3.Connection], None], ...] = _articles, _editions, _corrections
