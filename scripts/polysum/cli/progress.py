"""Shows a command's progress on standard error."""

import logging
import time
from collections.abc import Iterator
from contextlib import contextmanager

from polysum.core import progress


@contextmanager
def shown() -> Iterator[None]:
    """Progress is shown only once the run has proved to be a long one."""
    start, handler = time.monotonic(), logging.StreamHandler()
    handler.setFormatter(logging.Formatter("polysum: %(message)s"))
    handler.addFilter(lambda _: time.monotonic() - start > progress.INTERVAL_SECONDS)
    progress.log.setLevel(logging.INFO)
    progress.log.addHandler(handler)
    try:
        yield
    finally:
        progress.log.removeHandler(handler)
        progress.log.setLevel(logging.NOTSET)
