"""Progress lines for a log or a terminal, with the time left."""

import logging
import threading
import time
from datetime import timedelta

log = logging.getLogger(__name__)

INTERVAL_SECONDS = 5.0


class Progress:
    """Logs at intervals, and at the end of what took as long. Any thread may advance it."""

    def __init__(self, task: str, total: int | None = None) -> None:
        self._task, self._total, self._done = task, total, 0
        self._started = self._logged = time.monotonic()
        self._lock = threading.Lock()

    def advance(self, amount: int) -> None:
        with self._lock:
            self._done += amount
            now = time.monotonic()
            is_done = self._total is not None and self._done >= self._total
            if amount and now - (self._started if is_done else self._logged) >= INTERVAL_SECONDS:
                self._logged = now
                log.info("%s: %s", self._task, self._state(now - self._started))

    def _state(self, spent: float) -> str:
        if not self._total:
            return f"{self._done:,} in {timedelta(seconds=round(spent))}"
        share = min(self._done / self._total, 1)
        so_far, left = (timedelta(seconds=round(s)) for s in (spent, spent / share - spent))
        return f"{int(100 * share)}% in {so_far}, {left} left"
