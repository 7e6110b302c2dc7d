"""Writing a corpus file as Parquet shards of tokens."""

import logging
from collections.abc import Iterator
from itertools import groupby
from operator import itemgetter
from pathlib import Path

import numpy as np
import pyarrow as pa
import pyarrow.compute as pc
import pyarrow.parquet as pq

from polysum.core import tables
from polysum.core.errors import PolysumError
from polysum.core.files import replacing
from polysum.core.settings import Source
from polysum.corpora.formats import read_blocks
from polysum.ingest.download import verify
from polysum.text.tokens import words

log = logging.getLogger(__name__)

_LARGEST_BLOCK = 8 << 20


def write_shards(source: Source, folder: Path, language: str, shard_mb: int) -> None:
    """Write the lines that hold a word, in order, with about `shard_mb` of text a shard."""
    verify(source.file, source.sha256)
    total = 0
    with replacing(folder) as scratch:
        scratch.mkdir()
        blocks = _numbered_blocks(source, language, shard_mb << 20)
        for number, group in groupby(blocks, itemgetter(0)):
            path = scratch / f"part-{number:05}.parquet"
            with pq.ParquetWriter(path, tables.SHARD, write_statistics=False) as writer:
                for _, sentences in group:
                    writer.write_table(pa.table([sentences], schema=tables.SHARD))
                    total += len(sentences)
            log.info("%s: %s sentences, to the end of %s", source.path, f"{total:,}", path.name)
        if not total:
            raise PolysumError(f"{source.path}: is an empty corpus: no line holds a word")


def _numbered_blocks(
    source: Source, language: str, limit: int
) -> Iterator[tuple[int, pa.ListArray]]:
    """Blocks of sentences, each with the number of its shard."""
    number = filled = 0
    for block in read_blocks(source, language, min(limit, _LARGEST_BLOCK)):
        lines = tokenize_block(block, language)
        sentences = lines.filter(pc.greater(lines.value_lengths(), 0))
        if len(sentences):
            if filled and filled + len(block) > limit:
                number, filled = number + 1, 0
            filled += len(block)
            yield number, sentences


# A combining stroke turns <, = and > into other signs, so these are left to the tokenizer.
_SEPARATORS = bytes(b for b in range(128) if not chr(b).isalnum() and b not in b"\n<=>")
_SIMPLIFY = (
    bytes(range(256)).lower().translate(bytes.maketrans(_SEPARATORS, b" " * len(_SEPARATORS)))
)


def tokenize_block(block: bytes, language: str) -> pa.ListArray:
    """The tokens of each LF-ended line of valid UTF-8.

    Arrow's case folding and character classes differ from Python's, so Arrow only cuts lines at
    ASCII separators. The one tokenizer then sees each distinct piece once.
    """
    ends = np.flatnonzero(np.frombuffer(block, np.uint8) == ord("\n")) + 1
    offsets = pa.py_buffer(np.append(0, ends).astype(np.int32))
    lines = pa.StringArray.from_buffers(
        len(ends), offsets, pa.py_buffer(block.translate(_SIMPLIFY))
    )
    pieces = pc.ascii_split_whitespace(lines)
    encoded = pieces.values.dictionary_encode()
    distinct = [
        [piece] if piece.isascii() and piece.isalnum() else words(piece, language)
        for piece in encoded.dictionary.to_pylist()
    ]
    tokens = pa.array(distinct, pa.list_(pa.string())).take(encoded.indices)
    return pa.ListArray.from_arrays(tokens.offsets.take(pieces.offsets), tokens.values)
