"""Finds the files in `results` and `cache` that the config no longer uses."""

import re
import shutil
from collections.abc import Container, Iterable, Iterator, Mapping, Sequence
from pathlib import Path

from polysum.pipeline.logs import LoggedJob, files_in, logged_folders, logged_jobs
from polysum.pipeline.requests import megabytes
from polysum.text.controls import printable

# A path under `results` is in use if the config has the name in each placeholder.
RESULTS = (
    "summaries/{system}/{language}",
    "selections/{system}/{batch}",
    "tuning/{system}",
    "folds/{system}",
    "grids/{grid}",
    "vectors/{vectors}",
    "autoencoders/{embedding}/{views}/{fit}",
    "matrices/{embedding}/{views}/{batch}",
    "events/{batch}",
    "alignments/{batch}",
    "scores/{batch}",
)
CACHE = "downloads/{key}", "events/{key}", "shards/{key}", "embeddings/{key}"
# The papers' systems and embeddings are in no config.
_ALWAYS_KEPT = re.compile(r"papers-.*|all-(read|learnt)|parallel\.parquet|\.snakemake_timestamp")
_SIDECAR = re.compile(r"\.(name|begun|about|partial)-")
_SUFFIX = re.compile(r"\.(parquet|tsv|vec|pdf)$")


def unused(
    results: Path, cache: Path, names: Mapping[str, Sequence[str]], sources: Iterable[Path] = ()
) -> list[Path]:
    """The unused paths that a logged job wrote. The config's `sources` are never among them."""
    found = set[Path]()
    for root, patterns in (results, RESULTS), (cache, CACHE):
        for folder, *kinds in (pattern.split("/") for pattern in patterns):
            found.update(_unknown_names(root / folder, [names[kind.strip("{}")] for kind in kinds]))
    # If `cache` and `results` are one folder, its `events` holds both keys and batches.
    found = {p for p in found if results != cache or p.name not in {*names["key"], *names["batch"]}}
    read = [own for own in map(Path.resolve, sources) if not results.resolve().is_relative_to(own)]
    jobs = filter(_wrote_all_in_its_folders, logged_jobs(results / "logs"))
    outputs = {Path(file).resolve() for job in jobs for file in job.outputs}
    written = {
        path
        for path in outputs
        if not any(source.is_relative_to(path) or path.is_relative_to(source) for source in read)
    }
    folders = {folder for path in written for folder in path.parents}
    return sorted(own for path in found for own in _written_in(path, written, folders))


def _wrote_all_in_its_folders(job: LoggedJob) -> bool:
    """Whether the job wrote all that is in its folders. Snakemake takes a part for the whole."""
    folders = [name for name in job.outputs if Path(name).is_dir()]
    written = logged_folders(job.log) if folders else {}
    return all({*files_in(Path(name))} <= {*written.get(str(Path(name)), ())} for name in folders)


def _written_in(path: Path, written: Container[Path], folders: Container[Path]) -> list[Path]:
    """The path itself if all of it was written, and otherwise those parts that were."""
    if path.resolve() in written:
        return [path]
    if path.resolve() not in folders or not path.is_dir():
        return []
    inside = sorted(each for each in path.iterdir() if not _SIDECAR.match(each.name))
    found = [own for each in inside for own in _written_in(each, written, folders)]
    return [path] if found == inside else found


def _unknown_names(folder: Path, levels: Sequence[Sequence[str]]) -> Iterator[Path]:
    for path in folder.iterdir() if levels and folder.is_dir() else ():
        if _ALWAYS_KEPT.fullmatch(path.name):
            continue
        if {path.name, _SUFFIX.sub("", path.name)}.isdisjoint(levels[0]):
            yield path
        else:
            yield from _unknown_names(path, levels[1:])


def report(paths: Sequence[Path], remove: bool) -> None:
    sizes = [0 if path.is_symlink() else megabytes([str(path)]) for path in paths]
    for path, size in zip(paths, sizes, strict=True):
        print(f"{size:9.1f} MB  {printable(str(path))}")
        if remove and path.is_dir() and not path.is_symlink():
            shutil.rmtree(path)
        elif remove:
            path.unlink()
    advice = " With --remove, they are removed." if paths and not remove else ""
    print(f"{'Removed' if remove else 'Unused'}: {len(paths):,}, of {sum(sizes):,.1f} MB.{advice}")
