"""Sources of events that must be unpacked before they can be listed: archives and Parquet."""

import shutil
import sys
from pathlib import Path

from polysum.core.files import replacing
from polysum.datasets import duc
from polysum.datasets.aligned import target_of
from polysum.ingest import archives
from polysum.ingest.download import typed_name
from polysum.readers.common.parquet_rows import json_lines

_JSON = ".jsonl", ".ndjson", ".json"


def is_packed(path: Path) -> bool:
    return path.is_file() and (archives.is_archive(path) or _suffix(path) == ".parquet")


def is_plain_lines(path: Path) -> bool:
    """Whether this can only be a file of texts, one a line."""
    is_events = _suffix(path) in _JSON or target_of(path) or duc.role((path.name,))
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
            with target.open("w", encoding="utf-8") as file:
                file.writelines(f"{line}\n" for line in json_lines(path, str(path), sys.maxsize))
        else:
            shutil.copy(path, target)


def _suffix(path: Path) -> str:
    return Path(typed_name(path)).suffix.lower()
