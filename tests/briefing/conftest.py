import time
from types import SimpleNamespace

import pytest

from tests.briefing.piles import briefed


@pytest.fixture
def run(tmp_path):
    """Briefs these lines of JSONL, with the state `news.db`."""
    return lambda lines, **options: briefed(tmp_path, lines, state=tmp_path / "news.db", **options)


@pytest.fixture
def wait_days(monkeypatch):
    clock = SimpleNamespace(now=time.time())
    monkeypatch.setattr(time, "time", lambda: clock.now)
    return lambda days: setattr(clock, "now", clock.now + days * 86400)
