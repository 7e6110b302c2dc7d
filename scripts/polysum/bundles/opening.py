"""Unpacks a bundle, and finds its inputs among the user's own files."""

import shutil
from collections import defaultdict
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from pathlib import Path
from zipfile import ZipFile

from polysum.bundles.manifest import (
    CONFIG,
    INPUTS,
    MANIFEST,
    PUBLISHED,
    REQUIREMENTS,
    TABLES,
    Manifest,
    checksum,
    read_manifest,
)
from polysum.core.errors import PolysumError
from polysum.core.files import read_bytes, replacing
from polysum.ingest.archives import reading
from polysum.ingest.filenames import walk

# Nothing else is unpacked, since Snakemake would obey a profile that it found in the folder.
_UNPACKED = MANIFEST, CONFIG, REQUIREMENTS, "README.md", PUBLISHED, TABLES, INPUTS


@dataclass(frozen=True)
class Bundle:
    folder: Path
    manifest: Manifest

    def tables(self, kind: str) -> list[Path]:
        return sorted((self.folder / TABLES / kind).glob("*.parquet"))

    def inputs_by_state(self) -> dict[str, list[str]]:
        """The inputs' names, by whether the folder has them the `same`, `changed` or `absent`."""
        found: dict[str, list[str]] = {"same": [], "changed": [], "absent": []}
        for name, known in self.manifest.inputs.items():
            if (path := self.folder / name).is_file():
                found["same" if checksum(path) == known.sha256 else "changed"].append(name)
            else:
                found["absent"].append(name)
        return found

    def link_inputs(self, places: Sequence[Path]) -> None:
        """Gives each input that was not packed the user's file of that checksum, or that name."""
        by_size, by_name = defaultdict(list), defaultdict(list)
        for file in _files_under(places):
            by_size[file.stat().st_size].append(file)
            by_name[file.name].append(file)
        for name, known in self.manifest.inputs.items():
            if (link := self.folder / name).exists() and not link.is_symlink():
                continue
            ending = Path(name).parts[2:]
            # The user's folder may have another name than the packed one.
            ending = ending[1:] or ending
            named = [own for own in by_name[link.name] if own.parts[-len(ending) :] == ending]
            same = (own for own in (*named, *by_size[known.size]) if checksum(own) == known.sha256)
            if found := next(same, None) or next(iter(named), None):
                found = found.resolve()
                link.parent.mkdir(parents=True, exist_ok=True)
                link.unlink(missing_ok=True)
                # The workflow would follow a link to one file, and read it by that file's name.
                if found.name == link.name:
                    link.symlink_to(found)
                else:
                    shutil.copyfile(found, link)


def open_bundle(path: Path, folder: Path | None) -> Bundle:
    """`path` is the zip, or a folder that holds it unpacked."""
    if path.is_dir():
        if folder:
            raise PolysumError(f"{path}: is unpacked already, so it takes no --output.")
        return Bundle(path, read_manifest(read_bytes(path / MANIFEST), path))
    folder = folder or Path(path.stem)
    if not path.is_file():
        raise PolysumError(f"{path}: no such file or folder.")
    with reading(str(path)), ZipFile(path) as packed:
        if MANIFEST not in packed.namelist():
            raise PolysumError(f"{path}: is no bundle of polysum, as it has no {MANIFEST}.")
        manifest = read_manifest(packed.read(MANIFEST), path)
        members = [own for own in packed.infolist() if own.filename.split("/")[0] in _UNPACKED]
        is_unpacked = (folder / MANIFEST).is_file() and all(
            (file := folder / own.filename).is_file() and file.read_bytes() == packed.read(own)
            for own in members
            if own.filename.split("/")[0] in (MANIFEST, PUBLISHED, TABLES) and not own.is_dir()
        )
        if not is_unpacked:
            if folder.exists() and (not folder.is_dir() or any(folder.iterdir())):
                raise PolysumError(f"{folder}: holds other files. Give a new folder with --output.")
            with replacing(folder.absolute()) as scratch:
                if sum(own.file_size for own in members) > shutil.disk_usage(scratch.parent).free:
                    raise PolysumError(
                        f"{path}: unpacked, it is larger than the disk's free space."
                    )
                packed.extractall(scratch, members)
    return Bundle(folder, manifest)


def _files_under(places: Sequence[Path]) -> Iterator[Path]:
    for place in (own.resolve() for own in places):
        if not place.exists():
            raise PolysumError(f"{place}: no such file or folder.")
        yield from (place.joinpath(*parts) for parts in (walk(place) if place.is_dir() else [()]))
