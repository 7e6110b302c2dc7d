"""Which events share a job."""

import hashlib
from collections.abc import Mapping

from polysum.readers.common.checks import MEGABYTE

USUAL_SIZE = 64
# Snakemake's scheduler slows down with the number of jobs, far more than in proportion. So once a
# run has this many batches, they grow, for as long as their documents leave a job's memory small.
ENOUGH_BATCHES = 32
MOST_BYTES = 8 * MEGABYTE


def batch_events(sizes: Mapping[str, int], most: int | None = None) -> dict[str, list[str]]:
    """Halve any batch that is too large by the next bit of its events' hashes, which names it.

    `sizes` has the bytes of each event's articles. `most` is a firm limit on a batch's events.
    """
    hashes = {name: int.from_bytes(hashlib.sha256(name.encode()).digest()) for name in sizes}

    def split(names: list[str], bits: str) -> dict[str, list[str]]:
        may_grow = not most and 2 ** len(bits) >= ENOUGH_BATCHES
        is_light = may_grow and sum(sizes[name] for name in names) <= MOST_BYTES
        if is_light or len(names) <= (most or USUAL_SIZE):
            return {f"batch{bits}": names} if names else {}
        halves: tuple[list[str], list[str]] = [], []
        for name in names:
            halves[hashes[name] >> len(bits) & 1].append(name)
        return split(halves[0], f"{bits}0") | split(halves[1], f"{bits}1")

    return split(sorted(hashes), "")
