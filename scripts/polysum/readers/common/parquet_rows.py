"""The rows of a Parquet file, as the lines of a JSONL file."""

import json
from collections.abc import Iterator
from importlib.util import find_spec
from pathlib import Path
from typing import IO

from polysum.core.errors import PolysumError
from polysum.readers.common.checks import check_size

_ROWS_AT_ONCE = 256


def json_lines(source: Path | IO[bytes], label: str, limit: int) -> Iterator[str]:
    """Each row as a line of JSON. `limit` is the most characters that they may have in all."""
    if not find_spec("pyarrow"):
        raise PolysumError(f"{label}: is Parquet, which the light install cannot read.")
    import pyarrow as pa
    import pyarrow.parquet as pq

    size = 0
    try:
        file = pq.ParquetFile(source)
        if b"polysum.table" in (file.schema_arrow.metadata or {}):
            raise PolysumError(f"{label}: is a table that polysum wrote, and no source of news.")
        for batch in file.iter_batches(_ROWS_AT_ONCE):
            for row in batch.to_pylist():
                line = json.dumps(row, ensure_ascii=False, default=str)
                check_size(f"{label}, unpacked", size := size + len(line), limit)
                yield line
    except (pa.ArrowException, OSError) as error:
        raise PolysumError(f"{label}: cannot be read as a Parquet table: {error}") from None
