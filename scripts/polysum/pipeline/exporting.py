"""A system's summaries as text files, with a table of their sources."""

from collections.abc import Sequence
from pathlib import Path

from polysum.core import tables
from polysum.core.files import replacing, write_text
from polysum.core.tsv import tsv_of

_COLUMNS = ["event", "line", "article", "position", "score"]


def export_summaries(batches: Sequence[Path], language: str, folder: Path, sources: Path) -> None:
    lines = []
    with replacing(folder) as scratch:
        scratch.mkdir()
        for batch in batches:
            for row in tables.read_rows([batch], tables.SUMMARIES):
                if row["language"] == language:
                    (scratch / f"{row['event']}.txt").write_bytes(row["text"].encode())
                    lines += [
                        (row["event"], line, cited["article"], cited["position"], own["score"])
                        for line, own in enumerate(row["sentences"], 1)
                        for cited in own.get("citations", [own])
                    ]
    write_text(sources, tsv_of(_COLUMNS, sorted(lines, key=lambda row: row[:2])))
