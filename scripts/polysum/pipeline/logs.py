"""The jobs' logs, read back for their warnings."""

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
