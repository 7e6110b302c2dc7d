"""Importing word vectors from word2vec's text and binary formats, and from GloVe's."""

import logging
import re
from collections.abc import Iterator
from itertools import chain, takewhile
from pathlib import Path
from typing import IO

import numpy as np
from numpy.typing import NDArray

from polysum.core.errors import PolysumError
from polysum.core.files import replacing
from polysum.corpora.compression import open_content
from polysum.embeddings import store
from polysum.text.tokens import fold, words

log = logging.getLogger(__name__)

_LONGEST_FIRST_LINE = 1 << 20
_FORMATS = "word2vec text, word2vec binary (named .bin) or GloVe text"
_NUMBER = re.compile(rb"-?\d+(\.\d+)?(e[-+]?\d+)?")
Entries = Iterator[tuple[bytes, NDArray[np.float32]]]


def vector_width(source: Path, member: str | None = None) -> int:
    """The width of the vectors, from the first line alone."""
    with open_content(source, member) as (stream, _):
        return _shape(source, stream.readline(_LONGEST_FIRST_LINE))[1]


def import_vectors(source: Path, folder: Path, language: str, member: str | None = None) -> None:
    """Import the keys that are single tokens. Of case variants, the first and commonest is kept."""
    dim = vector_width(source, member)
    kept: dict[str, None] = {}
    with replacing(folder) as scratch:
        scratch.mkdir()
        with store.array_path(scratch, "vectors").open("wb") as file:
            _write_header(file, 0, dim)
            for key, vector in _entries(source, member):
                word = fold(key.decode(errors="replace"))
                if word and word not in kept and "".join(words(word, "")) == word:
                    kept[word] = None
                    file.write(vector.data)
            file.seek(0)
            _write_header(file, len(kept), dim)
        if not kept:
            raise PolysumError(f"{source}: holds no vector for a word")
        about = store.Description(
            model="pretrained", language=language, dim=dim, source=source.name
        )
        store.write_description(scratch, about, list(kept))
    log.info("%s: imported the vectors of %d words", source, len(kept))


def _write_header(file: IO[bytes], rows: int, dim: int) -> None:
    """NumPy pads the header, so that its length does not depend on the number of rows."""
    header = {"descr": "<f4", "fortran_order": False, "shape": (rows, dim)}
    np.lib.format.write_array_header_1_0(file, header)


def _shape(source: Path, first_line: bytes) -> tuple[int | None, int]:
    """The number of vectors, which only word2vec's formats declare, and their width."""
    fields = first_line.removeprefix(b"\xef\xbb\xbf").split()
    try:
        if len(fields) == 2 and all(field.isdigit() for field in fields):
            rows, dim = int(fields[0]), int(fields[1])
        else:
            rows, dim = None, len([float(field) for field in fields[1:]])
    except ValueError:
        dim = 0
    if not dim:
        raise PolysumError(f"{source}: is not {_FORMATS}")
    return rows, dim


def _entries(source: Path, member: str | None) -> Entries:
    with open_content(source, member) as (stream, suffix):
        first_line = stream.readline(_LONGEST_FIRST_LINE).removeprefix(b"\xef\xbb\xbf")
        rows, dim = _shape(source, first_line)
        if rows is None:
            entries = _text_entries(chain([first_line], stream), dim)
        else:
            entries = (
                _binary_entries(stream, dim) if suffix == ".bin" else _text_entries(stream, dim)
            )
        done = 0
        try:
            for key, vector in entries:
                if len(vector) != dim or not np.isfinite(vector).all():
                    raise ValueError
                done += 1
                yield key, vector
        except ValueError:
            raise PolysumError(
                f"{source}: entry {done + 1} is not a word and {dim} finite numbers. "
                f"The file is truncated, or is not {_FORMATS}."
            ) from None
    if rows is not None and done != rows:
        raise PolysumError(f"{source}: declares {rows} vectors, but holds {done}")


def _text_entries(lines: Iterator[bytes], dim: int) -> Entries:
    for line in lines:
        if fields := line.split():
            # A few of GloVe's keys hold spaces. An extra number is an error, not part of a key.
            is_phrase = len(fields) > dim + 1 and not _NUMBER.fullmatch(fields[-dim - 1])
            size = len(fields) - dim if is_phrase else 1
            yield b" ".join(fields[:size]), np.array(fields[size:], "<f4")


def _binary_entries(stream: IO[bytes], dim: int) -> Entries:
    letters = iter(lambda: stream.read(1), b"")
    while True:
        key = b"".join(takewhile(b" ".__ne__, letters)).lstrip(b"\n")
        data = stream.read(4 * dim)
        if not key and not data:
            return
        yield key, np.frombuffer(data, "<f4")
