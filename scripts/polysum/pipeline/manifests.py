"""Writes a manifest of the events' files for each batch and kind of document.

A manifest is named by what its documents say, and not by where or when they were saved. As a job's
input, it therefore reruns the job just when they change.
"""

import os
from collections import defaultdict
from collections.abc import Iterable, Mapping, Sequence
from itertools import product
from pathlib import Path

from polysum.core.files import write_text
from polysum.datasets.documents import CatalogEntry, manifest_text
from polysum.pipeline.config import Config
from polysum.pipeline.stages import fingerprint
from polysum.readers.common.checks import MEGABYTE

KINDS = "article", "reference", "summary"


def remove_stale_manifests(config: Config, manifests: Mapping[str, Mapping[str, str]]) -> None:
    current = {path for by_batch in manifests.values() for path in by_batch.values()}
    for path in manifest_folder(config).glob("batch*.json"):
        if str(path) not in current:
            path.unlink(missing_ok=True)


def manifest_folder(config: Config) -> Path:
    # Not among the results, which a dry run leaves alone.
    return Path(".snakemake/polysum", fingerprint(config.results))


def write_manifests(
    folder: Path, documents: Iterable[CatalogEntry], batches: Mapping[str, Sequence[str]]
) -> tuple[dict[str, dict[str, str]], dict[str, dict[str, float]]]:
    batch_of = {event: batch for batch, events in batches.items() for event in events}
    grouped = defaultdict(list)
    for document in documents:
        grouped[document.kind, batch_of.get(document.event)].append(document)
    paths: dict[str, dict[str, str]] = {kind: {} for kind in KINDS}
    sizes: dict[str, dict[str, float]] = {kind: {} for kind in KINDS}
    for kind, batch in product(KINDS, batches):
        own = grouped[kind, batch]
        content = [
            [d.event, d.language, d.name, d.encoding, d.markup, d.digest, *d.columns.items()]
            + [d.day_place] * bool(d.day_place)
            for d in own
        ]
        path = folder / f"{batch}.{kind}.{fingerprint(content)}.json"
        _write_keeping_time(path, manifest_text(own))
        paths[kind][batch] = str(path)
        if own:
            sizes[kind][batch] = sum(document.size for document in own) / MEGABYTE
    return paths, sizes


def _write_keeping_time(path: Path, text: str) -> None:
    """Files that have only moved change their manifest, but rerun nothing."""
    before = path.stat() if path.exists() else None
    if not before or path.read_text(encoding="utf-8") != text:
        write_text(path, text)
        if before:
            os.utime(path, ns=(before.st_atime_ns, before.st_mtime_ns))
