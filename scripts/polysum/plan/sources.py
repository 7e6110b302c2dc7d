"""The files that a config names, by path, glob or URL."""

import glob
import re
from collections.abc import Iterator, Mapping
from dataclasses import dataclass, replace
from pathlib import Path
from typing import Any
from urllib.parse import unquote, urlsplit

from polysum.errors import PolysumError
from polysum.plan.fingerprints import fingerprint

Entry = str | Mapping[str, Any]


@dataclass(frozen=True)
class Source:
    # Where the file is, or will be once downloaded.
    path: Path
    url: str | None
    # `sha256`, `member` and `column`, where given.
    options: Mapping[str, Any]

    @property
    def identity(self) -> list[object]:
        return [self.url or str(self.path), self.options]

    @property
    def stamp(self) -> list[int]:
        """Shows a local file that was replaced by an older one, which Snakemake would miss."""
        return [] if self.url else [(stat := self.path.stat()).st_size, stat.st_mtime_ns]


def parse_source(entry: Entry, cache: str) -> Source:
    options = {"path": entry} if isinstance(entry, str) else dict(entry)
    places = [options.pop(key) for key in ("path", "url") if key in options]
    if len(places) != 1:
        raise PolysumError(f"config: give either `path` or `url` in {entry}")
    if not re.match(r"https?://", place := places[0], re.IGNORECASE):
        return Source(Path(place).expanduser().resolve(), None, options)
    name = re.sub(r"[^\w.-]", "_", Path(unquote(urlsplit(place).path)).name).lstrip(".")
    key = fingerprint([place, options.get("sha256")])
    return Source(Path(cache, "downloads", key, name or "download"), place, options)


def one_file(entry: Entry, cache: str, key: str) -> Source:
    source = parse_source(entry, cache)
    if not source.url and not source.path.is_file():
        raise PolysumError(f"config {key}: {source.path}: no such file")
    return source


def matching_files(entry: Entry, cache: str, key: str) -> list[Source]:
    source = parse_source(entry, cache)
    if source.url or source.path.is_file():
        return [source]
    # The working directory's own name is no pattern.
    base = Path.cwd() if source.path.is_relative_to(Path.cwd()) else Path(source.path.anchor)
    pattern = str(source.path.relative_to(base))
    found = (base / name for name in sorted(glob.glob(pattern, root_dir=base, recursive=True)))  # noqa: PTH207
    if files := [replace(source, path=path) for path in found if path.is_file()]:
        return files
    cause = "is a folder; add /* for its files" if source.path.is_dir() else "matches no file"
    raise PolysumError(f"config {key}: {source.path}: {cause}")


def downloads(settings: Mapping[str, Any]) -> dict[str, Source]:
    """Every source with a URL, by the name of its folder in the cache."""
    sources = (parse_source(entry, settings["cache"]) for entry in _entries(settings))
    return {source.path.parent.name: source for source in sources if source.url}


def _entries(settings: Mapping[str, Any]) -> Iterator[Entry]:
    yield from settings["events"]
    for entries in settings["corpora"].values():
        yield from entries
    for sides in settings["parallel"]:
        yield from sides.values()
    for embedding in settings["embeddings"].values():
        yield from embedding["pretrained"].values()
