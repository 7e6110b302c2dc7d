"""Writes a bundle."""

import json
from collections.abc import Iterator
from pathlib import Path
from zipfile import ZIP_DEFLATED, ZipFile

import yaml

from polysum.bundles.contents import Contents, Place
from polysum.bundles.manifest import (
    CONFIG,
    MANIFEST,
    PUBLISHED,
    REQUIREMENTS,
    TABLES,
    Input,
    checksum,
)
from polysum.core.files import Files, replacing
from polysum.ingest.filenames import walk

_KINDS = "summaries", "references", "scores", "articles", "sentences"
_README = """\
# An experiment of polysum {version}

To rebuild its table and see what differs, install polysum with `requirements.txt` as constraints,
and run `polysum rebuild` on this folder or its zip.

| Path | Holds |
|---|---|
| `published/` | The scores, tables and figures, as the run wrote them |
| `tables/` | The summaries, references and scores, in Parquet |
| `config.yaml` | The config, with each input under `inputs/` and each model at its revision |
| `bundle.json` | The versions, the models' revisions, and a checksum of each input |
"""


def write_bundle(path: Path, contents: Contents, files: Files) -> None:
    """`files` has the run's `published` files, and its tables by kind."""
    with (
        replacing(path) as scratch,
        ZipFile(scratch, "w", ZIP_DEFLATED, strict_timestamps=False) as bundle,
    ):
        inputs = {}
        for place in contents.places:
            for file in _files_of(place, contents.left_out):
                name = f"{place.folder}/{file.relative_to(place.base).as_posix()}"
                size = file.stat().st_size
                inputs[name] = Input(sha256=checksum(file), size=size, origin=place.origin)
                if place.is_packed:
                    bundle.write(file, name)
        for file in files["published"]:
            bundle.write(file, f"{PUBLISHED}/{file.name}")
        for kind in _KINDS:
            for number, file in enumerate(files.get(kind, [])):
                bundle.write(file, f"{TABLES}/{kind}/{number:05}.parquet")
        manifest = contents.manifest.model_copy(update={"inputs": inputs})
        bundle.writestr(MANIFEST, json.dumps(manifest.plain(), indent=1))
        config = yaml.safe_dump(contents.config, allow_unicode=True, sort_keys=False)
        bundle.writestr(CONFIG, config)
        # A local version, such as torch's `+cpu`, is on no package index.
        pins = (
            f"{n}=={version.partition('+')[0]}\n" for n, version in contents.requirements.items()
        )
        bundle.writestr(REQUIREMENTS, "".join(pins))
        bundle.writestr("README.md", _README.format(version=manifest.versions["polysum"]))


def _files_of(place: Place, left_out: list[Path]) -> Iterator[Path]:
    """A download that no job needed is absent."""
    for path in place.paths:
        if path.is_dir():
            yield from (path.joinpath(*parts) for parts in walk(path, left_out))
        elif path.is_file():
            yield path
