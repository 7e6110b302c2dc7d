"""Aligned lines from the files of a parallel corpus."""

from collections.abc import Iterator, Mapping
from itertools import islice

from polysum.core.errors import PolysumError
from polysum.core.settings import Source
from polysum.corpora.formats import read_blocks, split_lines
from polysum.ingest.download import verify

_BLOCK = 1 << 20


def read_parallel(sides: Mapping[str, Source], limit: int) -> dict[str, list[str]]:
    """For each language, the first `limit` lines that are blank in no language."""
    lengths = {}
    for language, source in sides.items():
        verify(source.file, source.sha256)
        blocks = read_blocks(source, language, _BLOCK)
        lengths[f"{source.path} ({language})"] = sum(block.count(b"\n") for block in blocks)
    if len(set(lengths.values())) > 1:
        counts = ", ".join(f"{name} has {length} lines" for name, length in lengths.items())
        raise PolysumError(f"The files of a parallel corpus differ in length: {counts}")
    aligned = zip(*(_lines(language, side) for language, side in sides.items()), strict=True)
    rows = list(islice(filter(all, aligned), limit))
    if not rows:
        raise PolysumError(f"{', '.join(lengths)}: no line has text in every language")
    return {language: [row[at] for row in rows] for at, language in enumerate(sides)}


def _lines(language: str, source: Source) -> Iterator[str]:
    for block in read_blocks(source, language, _BLOCK):
        yield from (line.decode().strip() for line in split_lines(block))
