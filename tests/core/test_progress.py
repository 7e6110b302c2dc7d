import logging
from types import SimpleNamespace

from polysum.core import progress


def test_progress_gives_the_time_left_at_intervals(monkeypatch, caplog):
    caplog.set_level(logging.INFO)
    clock = iter([0, 1, 60, 61, 62])
    monkeypatch.setattr(progress, "time", SimpleNamespace(monotonic=lambda: next(clock)))
    task = progress.Progress("Rowing", 100)
    for amount in 5, 20, 5, 70:
        task.advance(amount)
    assert caplog.messages == [
        "Rowing: 25% in 0:01:00, 0:03:00 left",
        "Rowing: 100% in 0:01:02, 0:00:00 left",
    ]
