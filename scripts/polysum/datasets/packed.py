"""Sources of events that must be unpacked before they can be listed: archives and Parquet."""

import json
import shutil
from pathlib import Path

from polysum.core.errors import PolysumError
from polysum.core.files import replacing
from polysum.datasets import duc
from polysum.datasets import rows as datasets
from polysum.ingest import archives
from polysum.ingest.download import typed_name

_ROWS_AT_ONCE = 256
_JSON = ".jsonl", ".ndjson", ".json"


def is_packed(path: Path) -> bool:
    return path.is_file() and (archives.is_archive(path) or _suffix(path) == ".parquet")


def is_plain_lines(path: Path) -> bool:
    """Whether this can only be a file of texts, one a line."""
    is_events = _suffix(path) in _JSON or datasets.target_of(path) or duc.role((path.name,))
    return not (path.is_dir() or is_packed(path) or is_events)


def unpack(path: Path, folder: Path) -> None:
    """Fill `folder`, or leave it as it was. A download may need no unpacking."""
    if _suffix(path) not in (".jsonl", ".ndjson", ".parquet"):
        archives.unpack(path, folder)
        return
    with replacing(folder) as scratch:
        scratch.mkdir()
        target = scratch / f"{Path(typed_name(path)).stem}.jsonl"
        if _suffix(path) == ".parquet":
            _write_rows(path, target)
        else:
            shutil.copy(path, target)


def _write_rows(source: Path, target: Path) -> None:
    import pyarrow as pa
    import pyarrow.parquet as pq

    try:
        with target.open("w", encoding="utf-8") as file:
            for batch in pq.ParquetFile(source).iter_batches(_ROWS_AT_ONCE):
                for row in batch.to_pylist():
                    print(json.dumps(row, ensure_ascii=False, default=str), file=file)
    except pa.ArrowException as error:
        raise PolysumError(f"{source}: cannot be read as a Parquet table: {error}") from None


def _suffix(path: Path) -> str:
    return Path(typed_name(path)).suffix.lower()
