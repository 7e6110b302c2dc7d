"""The Arrow schema of every Parquet table, and the ways to write and read tables."""

from collections.abc import Iterable
from pathlib import Path
from typing import TYPE_CHECKING, Any

import pyarrow as pa
import pyarrow.parquet as pq

from polysum.core.errors import PolysumError
from polysum.core.files import FORMAT_VERSION, check_format, replacing, write_text
from polysum.core.tsv import as_text

if TYPE_CHECKING:
    import pandas as pd

Row = dict[str, Any]


def _schema(name: str, /, **columns: pa.DataType) -> pa.Schema:
    metadata = {"polysum.table": name, "polysum.format": str(FORMAT_VERSION)}
    return pa.schema(columns.items(), metadata)


_TEXT, _INDEX = pa.string(), pa.int32()

SHARD = _schema("shard", tokens=pa.list_(_TEXT))
# Rows are in reading order: by event and language, then by date, then by position.
ARTICLES = _schema(
    "articles",
    event=_TEXT,
    language=_TEXT,
    article=_TEXT,
    title=_TEXT,
    date=pa.date32(),
    body=_TEXT,
    # As in 21:40:00+01:00. Tables of 0.1.0 lack it, and the two below.
    time=_TEXT,
    outlet=_TEXT,
    url=_TEXT,
)
SENTENCES = _schema(
    "sentences",
    event=_TEXT,
    language=_TEXT,
    article=_TEXT,
    position=_INDEX,
    paragraph=_INDEX,
    text=_TEXT,
)
REFERENCES = _schema("references", event=_TEXT, language=_TEXT, reference=_TEXT, text=_TEXT)
# One row a link, for each pair of languages once, with source < target. One side may be empty.
LINKS = _schema(
    "links",
    event=_TEXT,
    article=_TEXT,
    source=_TEXT,
    target=_TEXT,
    source_positions=pa.list_(_INDEX),
    target_positions=pa.list_(_INDEX),
    # The aligner's probability that the link is right. Tables of 0.1.0 lack it.
    probability=pa.float64(),
)
# `kind` is sentence, title or query. `views` has a vector for each view, null where it is missing.
MATRICES = _schema(
    "matrices",
    event=_TEXT,
    language=_TEXT,
    kind=_TEXT,
    article=_TEXT,
    position=_INDEX,
    views=pa.list_(pa.list_(pa.float32())),
)
# A sentence's own place is that of its first citation. Tables of 0.2.0 lack `citations`.
_PLACE = {"article": _TEXT, "position": _INDEX}
_CITATIONS = pa.list_(pa.struct(_PLACE))
# They also lack these, and `dropped`. A translation cites the articles of its `original_language`.
_MARKS = {"written": pa.bool_(), "original": _TEXT, "original_language": _TEXT}
# One row a summary. Outside systems have no `sentences`. `note` qualifies the system's scores.
SUMMARIES = _schema(
    "summaries",
    system=_TEXT,
    language=_TEXT,
    event=_TEXT,
    text=_TEXT,
    sentences=pa.list_(
        pa.struct(_PLACE | {"score": pa.float64(), "text": _TEXT, "citations": _CITATIONS} | _MARKS)
    ),
    scored=pa.bool_(),
    note=_TEXT,
    dropped=_INDEX,
)
# One row a summary of the papers' sweeps over alpha.
SWEEP = _schema(
    "sweep",
    fusion=_TEXT,
    views=_TEXT,
    language=_TEXT,
    event=_TEXT,
    alpha=pa.float64(),
    rouge2_recall=pa.float64(),
    rougeSU4_recall=pa.float64(),
)
SCORES = _schema(
    "scores",
    system=_TEXT,
    language=_TEXT,
    event=_TEXT,
    metric=_TEXT,
    value=pa.float64(),
    references=_INDEX,
    note=_TEXT,
    # The summary's length and its event's budget, in words. Tables of 0.1.0 end before these.
    length=pa.float64(),
    budget=_INDEX,
    # A fingerprint of all that decides the value.
    key=_TEXT,
    is_over=pa.bool_(),
)
# The columns that name a summary, and one of its scores.
SUMMARY_KEY = ["system", "language", "event"]
SCORE_KEY = [*SUMMARY_KEY, "metric"]
# The `language` of a leaderboard's rows over several languages.
ALL_LANGUAGES = "all"


def tuning_schema(settings: Iterable[str], texts: Iterable[str] = ()) -> pa.Schema:
    """The values chosen for each event. `scored` is false if its own references chose them.

    A null `event` stands for all the others. `texts` are the settings that are not numbers.
    """
    values = dict.fromkeys(settings, pa.float64()) | dict.fromkeys(texts, _TEXT)
    return _schema("tuning", language=_TEXT, event=_TEXT, **values, scored=pa.bool_())


def write_rows(path: Path, schema: pa.Schema, rows: Iterable[Row]) -> None:
    with replacing(path) as scratch:
        pq.write_table(pa.Table.from_pylist(list(rows), schema), scratch, compression="zstd")


def open_table(path: Path, schema: pa.Schema) -> pq.ParquetFile:
    """Open a table, after checking that it is of the expected kind and of a known format."""
    try:
        file = pq.ParquetFile(path)
    except (OSError, pa.ArrowInvalid) as error:
        raise PolysumError(f"{path}: cannot be read as a Parquet table: {error}") from None
    found = file.schema_arrow.metadata or {}
    expected = schema.metadata[b"polysum.table"]
    if found.get(b"polysum.table") != expected:
        raise PolysumError(f"{path}: is not a polysum table of {expected.decode()}")
    check_format(path, int(found[b"polysum.format"]))
    return file


def read_rows(paths: Iterable[Path], schema: pa.Schema) -> list[Row]:
    return [row for path in paths for row in open_table(path, schema).read().to_pylist()]


def tsv_text(frame: "pd.DataFrame") -> str:
    """With an apostrophe before any text that a spreadsheet would compute."""
    texts = frame.select_dtypes(exclude=["number", "bool"]).columns
    safe = frame.assign(**{column: frame[column].map(as_text) for column in texts})
    return safe.to_csv(sep="\t", index=False, float_format="%.6f", lineterminator="\n")


def write_tsv(path: Path, frame: "pd.DataFrame") -> None:
    write_text(path, tsv_text(frame))
