"""Spreads pure functions over processes, with the results and warnings that one process gives.

Only a command turns this on. A program that imports polysum starts no processes.
"""

import logging
import signal
from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager, suppress
from contextvars import ContextVar
from itertools import chain, repeat
from typing import TypeVar

from polysum.core.errors import PolysumError, RecordedWarnings
from polysum.core.progress import Progress

Item = TypeVar("Item")
Result = TypeVar("Result")

# A process is worth its start for this many articles, or for work that takes as long.
ARTICLES_A_PROCESS = 750
# The items go out in this many batches for each process that they are worth.
_BATCHES = 8

_cores = ContextVar("cores", default=1)


@contextmanager
def on_cores(count: int | None) -> Iterator[None]:
    """None stands for all that this process may use."""
    token = _cores.set(count or 0)
    try:
        yield
    finally:
        _cores.reset(token)


def mapped(
    function: Callable[[Item], Result], items: Sequence[Item], task: str, cost: float = 1
) -> Iterator[Result]:
    """`cost` is an item's, in articles to split. With 0, all is done in this process."""
    progress = Progress(task, len(items))
    for item, done in zip(items, attempted(function, items, cost), strict=True):
        yield done[0] if done else function(item)
        progress.advance(1)


def attempted(
    function: Callable[[Item], Result], items: Sequence[Item], cost: float
) -> Iterator[tuple[Result] | None]:
    """The result of each item, or None for one that is left to the caller.

    An item that warns or fails is left, so that the user hears of it in its turn.
    """
    worth = int(len(items) * cost / ARTICLES_A_PROCESS)
    if worth < 2 or _cores.get() == 1:
        return repeat(None, len(items))
    from joblib import Parallel, cpu_count, delayed

    if (processes := min(_cores.get() or cpu_count(), worth)) < 2:
        return repeat(None, len(items))
    size = max(len(items) // (worth * _BATCHES), 1)
    batches = (items[start : start + size] for start in range(0, len(items), size))
    pool = Parallel(processes, return_as="generator", max_nbytes=None, initializer=_start)
    return chain.from_iterable(pool(delayed(_attempt)(function, own) for own in batches))


def _start() -> None:
    # Ctrl-C reaches the command, which then ends its processes.
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    logging.getLogger("polysum").propagate = False


def _attempt(
    function: Callable[[Item], Result], batch: Sequence[Item]
) -> list[tuple[Result] | None]:
    found: list[tuple[Result] | None] = []
    for item in batch:
        done = None
        with RecordedWarnings() as warnings, suppress(PolysumError):
            done = (function(item),)
        found.append(None if warnings else done)
    return found
