"""A system's summaries as text files, with a table of their sources."""

from collections.abc import Sequence
from pathlib import Path

from polysum.core import tables
from polysum.core.files import replacing, write_text
from polysum.core.tsv import tsv_of

_COLUMNS = ["event", "line", "article", "position", "score"]
# Only where a system writes or translates.
_MARKS = ["written", "original_language", "original"]
_UNCITED = {"article": "", "position": ""}


def export_summaries(batches: Sequence[Path], language: str, folder: Path, sources: Path) -> None:
    lines = list[tables.Row]()
    with replacing(folder) as scratch:
        scratch.mkdir()
        for batch in batches:
            for row in tables.read_rows([batch], tables.SUMMARIES):
                if row["language"] == language:
                    (scratch / f"{row['event']}.txt").write_bytes(row["text"].encode())
                    lines += [
                        {"event": row["event"], "line": line} | own | cited
                        for line, own in enumerate(row["sentences"], 1)
                        for cited in own.get("citations", [own]) or [_UNCITED]
                    ]
    columns = _COLUMNS + _MARKS * any(own.get("written") or own.get("original") for own in lines)
    rows = sorted(([own[name] for name in columns] for own in lines), key=lambda row: row[:2])
    write_text(sources, tsv_of(columns, rows))
