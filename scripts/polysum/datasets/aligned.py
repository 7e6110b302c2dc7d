"""The names of line-aligned files, which come in pairs such as `test.source` and `test.target`."""

from collections.abc import Mapping
from pathlib import Path

_TARGETS = {"source": "target", "src": "tgt"}


def target_of(source: Path) -> Path | None:
    """`test.target` for `test.source`, and `test.txt.tgt.cleaned` for `test.txt.src.cleaned`."""
    return _renamed(source, _TARGETS)


def source_of(target: Path) -> Path | None:
    return _renamed(target, {theirs: own for own, theirs in _TARGETS.items()})


def _renamed(path: Path, marks: Mapping[str, str]) -> Path | None:
    stem, *parts = path.name.split(".")
    if not marks.keys() & parts or parts[-1] in ("jsonl", "parquet"):
        return None
    return path.with_name(".".join([stem, *(marks.get(part, part) for part in parts)]))
