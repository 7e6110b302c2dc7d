"""Short hashes of settings and of code, which decide what is rebuilt."""

import hashlib
import json
import re
from functools import cache
from pathlib import Path

from polysum.home import PACKAGE, RESOURCES

_IMPORT = re.compile(r"^\s*from polysum((?:\.\w+)*) import (\([^)]*\)|.*)", re.MULTILINE)
_RESOURCE = re.compile(r'\b(RESOURCES|TABLES) / "([^"]+)"')
_FOLDERS = {"RESOURCES": RESOURCES, "TABLES": RESOURCES / "languages"}


def fingerprint(value: object, length: int = 12) -> str:
    return hashlib.sha256(json.dumps(value, sort_keys=True).encode()).hexdigest()[:length]


def code_fingerprint(script: Path) -> str:
    """Changes with the script, or with any library module or resource file that it reaches."""
    return fingerprint(sorted(_digest(path) for path in reached_files(script)))


def reached_files(script: Path) -> set[Path]:
    reached, waiting = set(), [script]
    while waiting:
        if (path := waiting.pop()) not in reached:
            reached.add(path)
            waiting += _named_files(path)
    return reached


@cache
def _named_files(path: Path) -> list[Path]:
    if path.suffix != ".py":
        return []
    source = path.read_text(encoding="utf-8")
    named = []
    for module, names in _IMPORT.findall(source):
        stem = PACKAGE.joinpath(*module.split("."))
        named += [Path(f"{stem}.py"), *(stem / f"{name}.py" for name in re.findall(r"\w+", names))]
    for folder, name in _RESOURCE.findall(source):
        if (resource := _FOLDERS[folder] / name) not in _FOLDERS.values():
            named += [resource, *resource.rglob("*")]
    return [file for file in named if file.is_file()]


@cache
def _digest(path: Path) -> str:
    return hashlib.sha256(path.read_bytes()).hexdigest()
