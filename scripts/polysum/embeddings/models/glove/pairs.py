"""Summing counts by pair of words in a fixed amount of memory."""

from collections.abc import Iterable, Iterator
from pathlib import Path
from typing import Any

import numpy as np
from numba import njit
from numpy.typing import NDArray

PAIR = np.dtype([("word", np.int32), ("context", np.int32), ("count", np.float64)])
Pairs = NDArray[Any]

BATCH = 1 << 15
_PARTS = 32
_FULL = 0.7


def read_pairs(path: Path) -> Iterator[Pairs]:
    with path.open("rb") as file:
        while data := file.read(BATCH * PAIR.itemsize):
            yield np.frombuffer(bytearray(data), PAIR)


def sum_pairs(batches: Iterable[Pairs], table: Pairs, folder: Path, salt: int) -> Iterator[Pairs]:
    """Each pair once, with its total, in an order that `salt` shuffles.

    `table` is zeroed memory for a hash table, and is left zeroed. Whenever it fills, it spills
    into files under `folder`. All of a pair's counts go to one file, so each is summed by itself.
    """
    room = capacity = int(len(table) * _FULL)
    for batch in batches:
        while len(batch):
            taken, room = _add(batch, table, room, salt)
            batch = batch[taken:]
            if len(batch):
                _spill(table, folder, salt)
                room = capacity
    if not folder.exists():
        yield from _drain(table)
        return
    _spill(table, folder, salt)
    for part in sorted(folder.glob("*.pairs")):
        slots = 2 * part.stat().st_size // PAIR.itemsize
        yield from sum_pairs(read_pairs(part), table[:slots], part.with_suffix(""), salt + 1)
        part.unlink()


def _drain(table: Pairs) -> Iterator[Pairs]:
    for start in range(0, len(table), BATCH):
        slots = table[start : start + BATCH]
        yield slots.compress(slots["count"] > 0)
        slots.view(np.uint8).fill(0)


def _spill(table: Pairs, folder: Path, salt: int) -> None:
    folder.mkdir(exist_ok=True)
    for pairs in _drain(table):
        parts = _parts(pairs, salt)
        for part in np.unique(parts):
            with (folder / f"{part}.pairs").open("ab") as file:
                file.write(pairs.compress(parts == part).data)


@njit(nogil=True)
def _hash(pair: Any, salt: int) -> Any:
    """SplitMix64's mix of the two words, as 31 bits."""
    x = np.uint64(((pair["word"] << 32) | pair["context"]) + salt * 0x1E3779B97F4A7C15)
    x = (x ^ (x >> np.uint64(30))) * np.uint64(0xBF58476D1CE4E5B9)
    x = (x ^ (x >> np.uint64(27))) * np.uint64(0x94D049BB133111EB)
    return np.int64(x >> np.uint64(33))


@njit(nogil=True)
def _parts(pairs: Pairs, salt: int) -> NDArray[np.uint8]:
    parts = np.empty(len(pairs), np.uint8)
    for at in range(len(pairs)):
        parts[at] = _hash(pairs[at], salt) * _PARTS >> 31
    return parts


@njit(nogil=True)
def _add(pairs: Pairs, table: Pairs, room: int, salt: int) -> tuple[int, int]:
    """Add pairs until `room` new ones are in. Returns how many were taken, and the room left."""
    for at in range(len(pairs)):
        pair = pairs[at]
        slot = _hash(pair, salt) * len(table) >> 31
        while table[slot]["count"] and (
            table[slot]["word"] != pair["word"] or table[slot]["context"] != pair["context"]
        ):
            slot = slot + 1 if slot + 1 < len(table) else 0
        if table[slot]["count"]:
            table[slot]["count"] += pair["count"]
        elif room:
            table[slot] = pair
            room -= 1
        else:
            return at, 0
    return len(pairs), room
