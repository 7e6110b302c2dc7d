"""What earlier runs left in `results` and `cache`, and the config no longer leads to."""

import re
import shutil
from collections.abc import Container, Iterable, Iterator, Mapping, Sequence
from pathlib import Path

from polysum.pipeline.logs import logged_jobs
from polysum.pipeline.requests import megabytes

# Under `results`, with each part of a path that must be among the names of its kind.
RESULTS = (
    "summaries/{system}/{language}",
    "selections/{system}/{batch}",
    "tuning/{system}",
    "folds/{system}",
    "vectors/{vectors}",
    "autoencoders/{embedding}/{views}/{fit}",
    "matrices/{embedding}/{views}/{batch}",
    "events/{batch}",
    "alignments/{batch}",
    "scores/{batch}",
)
CACHE = "downloads/{key}", "events/{key}", "shards/{key}", "embeddings/{key}"
# The papers' systems and embeddings are in no config.
_ALWAYS_KEPT = re.compile(r"papers-.*|all-read|parallel\.parquet|\.snakemake_timestamp")
_SIDECAR = re.compile(r"\.(name|begun|about|partial)-")
_SUFFIX = re.compile(r"\.(parquet|tsv|vec)$")


def unused(
    results: Path, cache: Path, names: Mapping[str, Sequence[str]], sources: Iterable[Path] = ()
) -> list[Path]:
    """Only what a job in these results' logs wrote, and never one of the config's `sources`."""
    found = set[Path]()
    for root, patterns in (results, RESULTS), (cache, CACHE):
        for folder, *kinds in (pattern.split("/") for pattern in patterns):
            found.update(_strangers(root / folder, [names[kind.strip("{}")] for kind in kinds]))
    # With `cache` the same folder as `results`, each has events of its own.
    found = {p for p in found if results != cache or p.name not in {*names["key"], *names["batch"]}}
    read = [own for own in map(Path.resolve, sources) if not results.resolve().is_relative_to(own)]
    outputs = {
        Path(file).resolve() for job in logged_jobs(results / "logs") for file in job.outputs
    }
    written = {
        path
        for path in outputs
        if not any(source.is_relative_to(path) or path.is_relative_to(source) for source in read)
    }
    folders = {folder for path in written for folder in path.parents}
    return sorted(own for path in found for own in _written_in(path, written, folders))


def _written_in(path: Path, written: Container[Path], folders: Container[Path]) -> list[Path]:
    """The path itself if all of it was written, and otherwise those parts that were."""
    if path.resolve() in written:
        return [path]
    if path.resolve() not in folders or not path.is_dir():
        return []
    inside = sorted(each for each in path.iterdir() if not _SIDECAR.match(each.name))
    found = [own for each in inside for own in _written_in(each, written, folders)]
    return [path] if found == inside else found


def _strangers(folder: Path, levels: Sequence[Sequence[str]]) -> Iterator[Path]:
    for path in folder.iterdir() if levels and folder.is_dir() else ():
        if _ALWAYS_KEPT.fullmatch(path.name):
            continue
        if {path.name, _SUFFIX.sub("", path.name)}.isdisjoint(levels[0]):
            yield path
        else:
            yield from _strangers(path, levels[1:])


def report(paths: Sequence[Path], remove: bool) -> None:
    sizes = [0 if path.is_symlink() else megabytes([str(path)]) for path in paths]
    for path, size in zip(paths, sizes, strict=True):
        print(f"{size:9.1f} MB  {path}")
        if remove and path.is_dir() and not path.is_symlink():
            shutil.rmtree(path)
        elif remove:
            path.unlink()
    advice = " With --remove, they are removed." if paths and not remove else ""
    print(f"{'Removed' if remove else 'Unused'}: {len(paths):,}, of {sum(sizes):,.1f} MB.{advice}")
