"""Progress lines for a log file, with the time left."""

import logging
import threading
import time
from datetime import timedelta

log = logging.getLogger(__name__)

INTERVAL_SECONDS = 15.0


class Progress:
    """Logs at intervals and at the end. Any thread may advance it."""

    def __init__(self, task: str, total: int) -> None:
        self._task, self._total, self._done = task, total, 0
        self._started = self._logged = time.monotonic()
        self._lock = threading.Lock()

    def advance(self, amount: int) -> None:
        with self._lock:
            self._done += amount
            now = time.monotonic()
            if amount and (self._done >= self._total or now - self._logged >= INTERVAL_SECONDS):
                self._logged = now
                share, spent = min(self._done / self._total, 1), now - self._started
                times = (timedelta(seconds=round(s)) for s in (spent, spent / share - spent))
                log.info("%s: %d%% in %s, %s left", self._task, 100 * share, *times)
