"""Where the files of earlier releases are, and how their contents were recorded."""

import hashlib
import json
import shutil
import sqlite3
import time
from contextlib import closing
from pathlib import Path

import pyarrow.parquet as pq

V1 = Path(__file__).resolve().parent / "v1"
V2, V3 = V1.with_name("v2"), V1.with_name("v3")
_SENTENCE_FIELDS = "article", "position", "score", "text"


def read_json(name):
    return json.loads((V1 / name).read_bytes())


def state_of_today(release, folder, dated_tables):
    """A copy of a release's state, dated as if it were written today, since its stories expire."""
    path = shutil.copy(release / "state.db", folder)
    with closing(sqlite3.connect(path)) as store, store:
        for table in dated_tables:
            store.execute(f"UPDATE {table} SET day = ?", [int(time.time() // 86400)])
    return path


def digest(rows, columns):
    """Of v1's columns and nested fields alone, as a later release may append others."""
    values = [[row[column] for column in columns] for row in rows]
    if "sentences" in columns:
        at = columns.index("sentences")
        for row in values:
            row[at] = [[sentence[field] for field in _SENTENCE_FIELDS] for sentence in row[at]]
    return hashlib.sha256(json.dumps(values, default=str).encode()).hexdigest()


def columns_of(path):
    if path.suffix == ".parquet":
        return pq.read_schema(path).names
    return path.read_text(encoding="utf-8").partition("\n")[0].split("\t")
