"""Batches of events that stay as they are when another event comes or goes."""

import hashlib
from collections.abc import Iterable


def batch_events(events: Iterable[str], size: int) -> dict[str, list[str]]:
    """Halve any batch over `size` by the next bit of its events' hashes, which names the halves."""
    hashes = {name: int.from_bytes(hashlib.sha256(name.encode()).digest()) for name in events}

    def split(names: list[str], bits: str) -> dict[str, list[str]]:
        if len(names) <= size:
            return {f"batch{bits}": names} if names else {}
        halves: tuple[list[str], list[str]] = [], []
        for name in names:
            halves[hashes[name] >> len(bits) & 1].append(name)
        return split(halves[0], f"{bits}0") | split(halves[1], f"{bits}1")

    return split(sorted(hashes), "")
