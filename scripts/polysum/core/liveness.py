"""Whether a run is alive in a working directory, by a lock that ends with its process."""

import fcntl
import os
from collections.abc import Iterator
from contextlib import ExitStack, contextmanager, suppress
from pathlib import Path

_ALIVE = Path(".snakemake/polysum/alive")
# Set for a process that works for the one that holds the lock.
HELD = "POLYSUM_HOLDS_LOCK"


def open_lock(path: Path) -> int:
    path.parent.mkdir(parents=True, exist_ok=True)
    return os.open(path, os.O_RDWR | os.O_CREAT, 0o666)


def try_lock(file: int) -> bool:
    try:
        fcntl.flock(file, fcntl.LOCK_EX | fcntl.LOCK_NB)
    except BlockingIOError:
        return False
    return True


def stay_alive() -> None:
    """For as long as this process lasts. Some cluster file systems have no locks."""
    if HELD not in os.environ:
        with suppress(OSError):
            fcntl.flock(open_lock(_ALIVE), fcntl.LOCK_SH)


@contextmanager
def alone_in(folder: Path) -> Iterator[bool]:
    """Whether it is sure that no run is alive there. None then starts until the block ends."""
    with ExitStack() as stack:
        try:
            stack.callback(os.close, file := open_lock(folder / _ALIVE))
            is_alone = try_lock(file)
        except OSError:
            is_alone = False
        yield is_alone
