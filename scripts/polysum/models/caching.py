"""Computes a model's results in batches, and keeps each batch in the user's cache."""

from collections.abc import Callable, Hashable, Iterable, Mapping, Sequence
from typing import TypeVar

from polysum.core.progress import Progress
from polysum.core.user_cache import UserCache

Input = TypeVar("Input", bound=Hashable)


def cached_results(
    cache: UserCache,
    keys: Mapping[Input, str],
    compute: Callable[[Sequence[Input]], Iterable[bytes]],
    batch_size: int,
    length: Callable[[Input], int],
    task: str,
) -> dict[Input, bytes]:
    """Inputs of like `length` share a batch, which saves padding. `task` names the progress."""
    stored = cache.get(keys.values())
    new = sorted((own for own, key in keys.items() if key not in stored), key=length)
    progress = Progress(task, len(new))
    for start in range(0, len(new), batch_size):
        batch = new[start : start + batch_size]
        fresh = {keys[own]: result for own, result in zip(batch, compute(batch), strict=True)}
        cache.put(fresh)
        stored |= fresh
        progress.advance(len(batch))
    return {own: stored[key] for own, key in keys.items()}
