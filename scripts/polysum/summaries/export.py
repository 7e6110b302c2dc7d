"""A system's summaries in one language, as text files with a table of their sources."""

from collections.abc import Sequence
from pathlib import Path

import pandas as pd

from polysum import tables
from polysum.files import replacing
from polysum.tsv import write_tsv

_COLUMNS = ["event", "line", "article", "position", "score"]


def export_summaries(batches: Sequence[Path], language: str, folder: Path, sources: Path) -> None:
    rows = [
        row for row in tables.read_rows(batches, tables.SUMMARIES) if row["language"] == language
    ]
    with replacing(folder) as scratch:
        scratch.mkdir()
        for row in rows:
            (scratch / f"{row['event']}.txt").write_bytes(row["text"].encode())
    lines = [
        sentence | {"event": row["event"], "line": line}
        for row in sorted(rows, key=lambda row: row["event"])
        for line, sentence in enumerate(row["sentences"], 1)
    ]
    write_tsv(sources, pd.DataFrame(lines, columns=_COLUMNS))
