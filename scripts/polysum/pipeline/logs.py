"""Reads the jobs' logs back, for their warnings and for the files that each job wrote."""

import json
import re
from collections.abc import Iterable, Iterator
from contextlib import suppress
from pathlib import Path
from typing import NamedTuple

_ENTRY = re.compile(r"^\d{4}-\d\d-\d\d [\d:,]+ (\w+): ", re.MULTILINE)


def log_times(folder: Path) -> dict[Path, int]:
    return {log: log.stat().st_mtime_ns for log in folder.rglob("*.log")}


def warnings_in(logs: Iterable[Path]) -> list[str]:
    found = []
    for log in sorted(filter(Path.is_file, logs)):
        _, *parts = _ENTRY.split(log.read_text(encoding="utf-8"))
        entries = zip(parts[::2], parts[1::2], strict=True)
        found += [message.strip() for level, message in entries if level == "warning"]
    return found


class LoggedJob(NamedTuple):
    log: Path
    inputs: list[str]
    outputs: list[str]


def logged_jobs(folder: Path) -> Iterator[LoggedJob]:
    """A log's first entry names its job's inputs and outputs."""
    for log in folder.rglob("*.log"):
        with log.open(encoding="utf-8") as opened, suppress(ValueError):
            job = json.loads(opened.readline().partition(" info: ")[2])
            yield LoggedJob(log, job["inputs"], job["outputs"])


def files_in(folder: Path) -> list[str]:
    """The relative paths of the files under a folder, without the one that Snakemake adds."""
    files = (path for path in folder.rglob("*") if path.is_symlink() or not path.is_dir())
    return sorted({str(path.relative_to(folder)) for path in files} - {".snakemake_timestamp"})


def logged_folders(log: Path) -> dict[str, list[str]]:
    """A finished job's last entry lists the files that it wrote into each output folder."""
    last = log.read_text(encoding="utf-8").rstrip().rpartition("\n")[2]
    with suppress(ValueError, KeyError, TypeError):
        return json.loads(last.partition(" info: ")[2])["folders"]
    return {}
