"""The files that a config names, by path, glob or URL."""

import glob
import re
from collections.abc import Iterable, Iterator
from contextlib import suppress
from pathlib import Path
from urllib.parse import unquote, urlsplit

from polysum.core.errors import PolysumError
from polysum.core.settings import Source
from polysum.embeddings.interface import ModelSettings
from polysum.ingest.filenames import walk
from polysum.ingest.links import is_address
from polysum.pipeline.config import Config
from polysum.pipeline.stages import fingerprint


def locate(source: Source, cache: str) -> Source:
    """With `path` set to where the file is, or will be once downloaded."""
    if not is_address(place := source.url or source.path or ""):
        return _at(source, Path(place).expanduser().resolve())
    name = re.sub(r"[^\w.-]", "_", Path(unquote(urlsplit(place).path)).name).lstrip(".")
    key = fingerprint([place, source.sha256])
    return _at(source, Path(cache, "downloads", key, name or "download"), place)


def _at(source: Source, path: Path, url: str | None = None) -> Source:
    return source.model_copy(update={"path": str(path), "url": url})


def identity(source: Source) -> list[object]:
    options = source.model_dump(exclude={"path", "url"}, exclude_none=True)
    return [source.url or source.path, options]


def stamp(source: Source) -> list[int]:
    """A local file's size and time, so that swapping in an older file also reruns its jobs."""
    return [] if source.url else [(stat := source.file.stat()).st_size, stat.st_mtime_ns]


def pile_stamp(config: Config) -> str:
    """Changes when a file of `articles` is added, removed or saved again."""
    paths = [Path(name).expanduser() for name in config.articles if not is_address(name)]
    for path in (path for path in paths if not path.exists()):
        raise PolysumError(f"config articles: {path}: no such file or folder")
    return fingerprint([own[:3] for own in file_stamps(map(Path.resolve, paths), config)])


def file_stamps(places: Iterable[Path], config: Config) -> list[tuple[str, int, int, int]]:
    """Each file's path, size, and times of writing and of change, but for the run's own files."""
    own = [Path(folder).resolve() for folder in (config.results, config.cache)]
    stamps = []
    for place in places:
        for parts in walk(place, own) if place.is_dir() else [()]:
            with suppress(OSError):
                stat = (file := place.joinpath(*parts)).stat()
                stamps.append((str(file), stat.st_size, stat.st_mtime_ns, stat.st_ctime_ns))
    return stamps


def one_file(given: Source, cache: str, key: str) -> Source:
    source = locate(given, cache)
    if not source.url and not source.file.is_file():
        raise PolysumError(f"config {key}: {source.path}: no such file")
    return source


def matching_files(given: Source, cache: str, key: str) -> list[Source]:
    source = locate(given, cache)
    if source.url or source.file.is_file():
        return [source]
    # The glob starts below the working directory, so that a * or [ in its name is literal.
    base = Path.cwd() if source.file.is_relative_to(Path.cwd()) else Path(source.file.anchor)
    pattern = str(source.file.relative_to(base))
    found = (base / name for name in sorted(glob.glob(pattern, root_dir=base, recursive=True)))  # noqa: PTH207
    if files := [_at(source, path) for path in found if path.is_file()]:
        return files
    cause = "is a folder; add /* for its files" if source.file.is_dir() else "matches no file"
    raise PolysumError(f"config {key}: {source.path}: {cause}")


def downloads(config: Config) -> dict[str, Source]:
    """Every source with a URL, by the name of its folder in the cache."""
    sources = (locate(given, config.cache) for given in _given(config))
    return {source.file.parent.name: source for source in sources if source.url}


def local_sources(config: Config) -> list[str]:
    """What the config reads from the disk, which may be an earlier run's result."""
    names = [own.summaries for own in config.outside.values()]
    names += filter(None, (getattr(own, "weights", None) for own in config.methods.values()))
    given = [*_given(config), *(Source(path=name) for name in names)]
    located = (locate(source, config.cache) for source in given)
    return [str(source.file) for source in located if not source.url]


def local_paths(config: Config) -> list[str]:
    """Every file and folder that a message of the run may name, as given and in full."""
    piles = (name for name in config.articles if not is_address(name))
    sources = (own.path for own in _given(config) if own.path and not is_address(own.path))
    given = [*piles, *sources, config.results, config.cache, "."]
    # A glob's files lie under its first folder that is no pattern.
    given += [
        str(Path(re.split(r"[*?\[]", name)[0] + "x").parent)
        for name in given
        if glob.escape(name) != name
    ]
    return sorted(
        {
            *given,
            *(str(Path(name).expanduser().resolve()) for name in given),
            *local_sources(config),
        }
    )


def _given(config: Config) -> Iterator[Source]:
    yield from config.events
    for sources in config.corpora.values():
        yield from sources
    vectors = (e.pretrained for e in config.embeddings.values() if isinstance(e, ModelSettings))
    for by_language in *config.parallel, *vectors:
        yield from by_language.values()
