"""Aligned lines from the files of a parallel corpus."""

from collections.abc import Iterator, Mapping
from itertools import islice
from pathlib import Path
from typing import Any

from polysum.corpora.formats import read_blocks, split_lines
from polysum.download import verify
from polysum.errors import PolysumError

_BLOCK = 1 << 20
Side = tuple[Path, Mapping[str, Any]]


def read_parallel(sides: Mapping[str, Side], limit: int) -> dict[str, list[str]]:
    """For each language, the first `limit` lines that are blank in no language."""
    lengths = {}
    for language, (path, entry) in sides.items():
        verify(path, entry.get("sha256"))
        blocks = read_blocks(path, language, entry, _BLOCK)
        lengths[f"{path} ({language})"] = sum(block.count(b"\n") for block in blocks)
    if len(set(lengths.values())) > 1:
        counts = ", ".join(f"{name} has {length} lines" for name, length in lengths.items())
        raise PolysumError(f"The files of a parallel corpus differ in length: {counts}")
    aligned = zip(*(_lines(language, *side) for language, side in sides.items()), strict=True)
    rows = list(islice(filter(all, aligned), limit))
    if not rows:
        raise PolysumError(f"{', '.join(lengths)}: no line has text in every language")
    return {language: [row[at] for row in rows] for at, language in enumerate(sides)}


def _lines(language: str, path: Path, entry: Mapping[str, Any]) -> Iterator[str]:
    for block in read_blocks(path, language, entry, _BLOCK):
        yield from (line.decode().strip() for line in split_lines(block))
