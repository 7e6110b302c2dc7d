"""What a reader has been told, in SQLite: the articles seen, and the text of live stories."""

import datetime
import json
import logging
import sqlite3
import time
from collections.abc import Iterator, Sequence
from contextlib import closing, contextmanager
from dataclasses import replace
from pathlib import Path

from polysum.core.errors import PolysumError
from polysum.core.files import check_format
from polysum.core.records import Article, Sentence

logger = logging.getLogger(__name__)

FORMAT = 1
# A story ends this many days after the run that last added to it, and a single article sooner.
STORY_DAYS, SINGLE_DAYS = 30, 7
KEPT_A_STORY = 60
# An article counts as read until it has been in no pile for this long.
SEEN_DAYS = 400
WAIT_SECONDS = 3600
# In place of the story of a read article whose text is no longer kept.
ENDED = "ended"
_STORED = "name", "title", "date", "time", "outlet", "url", "language"
_APPLICATION = int.from_bytes(b"plsm")
_SCHEMA = (
    "CREATE TABLE seen (key TEXT PRIMARY KEY, day INTEGER) WITHOUT ROWID",
    "CREATE TABLE kept (key TEXT PRIMARY KEY, story TEXT, day INTEGER, article TEXT)",
    f"PRAGMA application_id = {_APPLICATION}",
    f"PRAGMA user_version = {FORMAT}",
)
_EXPIRY = (
    f"DELETE FROM seen WHERE day < :today - {SEEN_DAYS}",
    f"""DELETE FROM kept WHERE story IN (
        SELECT story FROM kept GROUP BY story
        HAVING max(day) < :today - iif(count(*) > 1, {STORY_DAYS}, {SINGLE_DAYS}))""",
    f"""DELETE FROM kept WHERE rowid IN (
        SELECT id FROM (
            SELECT rowid AS id, row_number() OVER (PARTITION BY story ORDER BY rowid DESC) AS age
            FROM kept)
        WHERE age > {KEPT_A_STORY})""",
)


class State:
    def __init__(self, store: sqlite3.Connection) -> None:
        self._store = store

    def marked(self, articles: Sequence[Article]) -> list[Article]:
        """Those seen before are read, and have their story if that lives on."""
        found = []
        for own in articles:
            asked = "SELECT story FROM seen LEFT JOIN kept USING (key) WHERE key = ?"
            row = self._store.execute(asked, [own.digest]).fetchone()
            found.append(replace(own, is_read=True, story=row[0] or ENDED) if row else own)
        return found

    def earlier(self, pile: Sequence[Article]) -> list[Article]:
        """The articles of live stories that this pile lacks."""
        keys = {own.digest for own in pile}
        rows = self._store.execute("SELECT key, story, article FROM kept ORDER BY rowid")
        return [_unpacked(story, article) for key, story, article in rows if key not in keys]

    def remember(self, pile: Sequence[Article], grouped: Sequence[Article]) -> None:
        today = int(time.time() // 86400)
        self._store.executemany(
            "REPLACE INTO seen VALUES (?, ?)", ((c.digest, today) for c in pile)
        )
        kept = {key for (key,) in self._store.execute("SELECT key FROM kept")}
        new = sorted((c for c in grouped if c.digest not in kept), key=lambda c: c.moment)
        rows = ((c.digest, c.story, today, _packed(c)) for c in new)
        self._store.executemany("INSERT OR IGNORE INTO kept VALUES (?, ?, ?, ?)", rows)
        for statement in _EXPIRY:
            self._store.execute(statement, {"today": today})


@contextmanager
def open_state(path: Path) -> Iterator[State]:
    """One transaction, which another run waits for, and which counts only if the block ends."""
    try:
        path.parent.mkdir(parents=True, exist_ok=True)
    except OSError as error:
        raise PolysumError(f"{path}: cannot be written: {error.strerror}") from None
    try:
        with closing(sqlite3.connect(path, timeout=1, isolation_level=None)) as store:
            _lock(store, path)
            _prepare(store, path)
            yield State(store)
            store.execute("COMMIT")
    except sqlite3.Error as error:
        raise PolysumError(f"{path}: cannot be used as a state ({error}).") from None


def _lock(store: sqlite3.Connection, path: Path) -> None:
    # A second at a time, since SQLite's own wait cannot be interrupted.
    for waited in range(WAIT_SECONDS + 1):
        try:
            store.execute("BEGIN EXCLUSIVE")
            return
        except sqlite3.OperationalError as error:
            if error.sqlite_errorcode != sqlite3.SQLITE_BUSY or waited == WAIT_SECONDS:
                raise
        if not waited:
            logger.warning("%s: waiting for another run to finish with it.", path)


def _prepare(store: sqlite3.Connection, path: Path) -> None:
    def ask(statement: str) -> int:
        return store.execute(statement).fetchone()[0]

    if not ask("SELECT count(*) FROM sqlite_master"):
        for statement in _SCHEMA:
            store.execute(statement)
    if ask("PRAGMA application_id") != _APPLICATION:
        raise PolysumError(f"{path}: is another program's database, not a state of polysum.")
    check_format(path, ask("PRAGMA user_version"), FORMAT)


def _packed(article: Article) -> str:
    sentences = [(sentence.paragraph, sentence.text) for sentence in article.sentences]
    fields = {name: getattr(article, name) for name in _STORED} | {"sentences": sentences}
    return json.dumps(fields, ensure_ascii=False, default=str)


def _unpacked(story: str, packed: str) -> Article:
    own = json.loads(packed)
    return Article(
        name=own["name"],
        title=own["title"],
        date=own["date"] and datetime.date.fromisoformat(own["date"]),
        sentences=tuple(Sentence(own["name"], at, *s) for at, s in enumerate(own["sentences"])),
        time=own["time"] and datetime.time.fromisoformat(own["time"]),
        outlet=own["outlet"],
        url=own["url"],
        language=own["language"],
        story=story,
        is_read=True,
    )
