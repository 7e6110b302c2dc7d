"""The versions of the libraries and files that decide a result."""

import hashlib
import json
from functools import cache
from pathlib import Path


@cache
def installed_version(distribution: str) -> str:
    from importlib import metadata  # ROUGE alone need not wait for it.

    try:
        return metadata.version(distribution)
    except metadata.PackageNotFoundError:
        return ""


@cache
def content_of(path: Path) -> str:
    if path.is_dir():
        inner = {own.name: content_of(own) for own in path.iterdir()}
        return hashlib.sha256(json.dumps(inner, sort_keys=True).encode()).hexdigest()[:12]
    return hashlib.sha256(path.read_bytes()).hexdigest()[:12]
