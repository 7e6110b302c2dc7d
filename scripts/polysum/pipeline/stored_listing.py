"""Keeps the listing of the events between a run's processes, and from one run to the next."""

import json
import logging
import time
from collections.abc import Sequence
from contextlib import suppress
from pathlib import Path

from polysum import __version__
from polysum.core.errors import (
    condensed,
)
from polysum.core.files import write_text
from polysum.datasets.aligned import source_of, target_of
from polysum.paths import PACKAGE
from polysum.pipeline.config import Config
from polysum.pipeline.listing import Listing, event_sources, list_events
from polysum.pipeline.manifests import manifest_folder
from polysum.pipeline.sources import file_stamps
from polysum.pipeline.stages import fingerprint

logger = logging.getLogger(__name__)
_SETTLED_NANOSECONDS = 2_000_000_000
# A stored listing holds only for the code that made it.
_LISTING_CODE = (path for name in ("datasets", "ingest") for path in (PACKAGE / name).glob("*.py"))
_CODE = __version__, max(path.stat().st_mtime_ns for path in _LISTING_CODE)


def shared_listing(config: Config, unpacked: Sequence[Path], is_first: bool) -> Listing:
    """The first process of a run lists the events, if any has changed. Its jobs read the result."""
    index = manifest_folder(config) / "listing.json"
    key = fingerprint([config.plain(), sorted(config.model_fields_set), str(unpacked), _CODE])
    stamp = _stamp(config, unpacked) if is_first else None
    with suppress(OSError, KeyError, TypeError, ValueError):
        kept = json.loads(index.read_bytes())[key]
        listing = Listing(**kept["listing"])
        manifests = (Path(path) for own in listing.manifests.values() for path in own.values())
        if not is_first or (stamp and stamp == kept["stamp"] and all(map(Path.exists, manifests))):
            for message in condensed(listing.warnings) if is_first else ():
                logger.warning("%s", message)
            return listing
    listing = list_events(config, unpacked)
    if is_first:
        write_text(index, json.dumps({key: {"stamp": stamp, "listing": vars(listing)}}))
    return listing


def _stamp(config: Config, unpacked: Sequence[Path]) -> str | None:
    """A hash of the files' sizes and times. It is None if a file is too new for those to tell."""
    places = [*event_sources(config)[0], *unpacked]
    places += filter(None, [f(path) for path in places for f in (target_of, source_of)])
    places += (Path(own.summaries).expanduser().resolve() for own in config.outside.values())
    stamps = file_stamps(places, config)
    is_settled = all(time.time_ns() - own[-1] > _SETTLED_NANOSECONDS for own in stamps)
    return fingerprint([stamps, [str(place) for place in places]]) if is_settled else None
