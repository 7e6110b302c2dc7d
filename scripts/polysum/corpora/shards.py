"""Writing a corpus file as Parquet shards of tokens."""

import logging
from collections.abc import Iterator, Mapping
from itertools import groupby
from operator import itemgetter
from pathlib import Path
from typing import Any

import pyarrow as pa
import pyarrow.compute as pc
import pyarrow.parquet as pq

from polysum import tables
from polysum.corpora.formats import read_blocks
from polysum.corpora.tokenizing import tokenize_block
from polysum.download import verify
from polysum.errors import PolysumError
from polysum.files import replacing

log = logging.getLogger(__name__)

_LARGEST_BLOCK = 8 << 20


def write_shards(
    source: Path, folder: Path, language: str, entry: Mapping[str, Any], shard_mb: int
) -> None:
    """Write the lines that hold a word, in order, with about `shard_mb` of text a shard."""
    verify(source, entry.get("sha256"))
    total = 0
    with replacing(folder) as scratch:
        scratch.mkdir()
        blocks = _numbered_blocks(source, language, entry, shard_mb << 20)
        for number, group in groupby(blocks, itemgetter(0)):
            path = scratch / f"part-{number:05}.parquet"
            with pq.ParquetWriter(path, tables.SHARD, write_statistics=False) as writer:
                for _, sentences in group:
                    writer.write_table(pa.table([sentences], schema=tables.SHARD))
                    total += len(sentences)
            log.info("%s: %s sentences, to the end of %s", source, f"{total:,}", path.name)
        if not total:
            raise PolysumError(f"{source}: is an empty corpus: no line holds a word")


def _numbered_blocks(
    source: Path, language: str, entry: Mapping[str, Any], limit: int
) -> Iterator[tuple[int, pa.ListArray]]:
    """Blocks of sentences, each with the number of its shard."""
    number = filled = 0
    for block in read_blocks(source, language, entry, min(limit, _LARGEST_BLOCK)):
        lines = tokenize_block(block, language)
        sentences = lines.filter(pc.greater(lines.value_lengths(), 0))
        if len(sentences):
            if filled and filled + len(block) > limit:
                number, filled = number + 1, 0
            filled += len(block)
            yield number, sentences
