import stat
import time

import diskcache
import pytest

from polysum.core import user_cache
from polysum.core.user_cache import UserCache


def test_values_outlive_the_process_in_a_private_folder(tmp_path, monkeypatch):
    monkeypatch.setenv("POLYSUM_CACHE", str(folder := tmp_path / "cache"))
    values = {"small": b"1", "large": bytes(1_000_000), "empty": b""}
    UserCache("own").put(values)
    assert UserCache("own").get([*values, "absent"]) == values
    assert not UserCache("other").get(values)
    assert {stat.S_IMODE(path.stat().st_mode) for path in (folder, folder / "own")} == {0o700}


def test_growth_is_bounded_in_size_and_age(tmp_path, monkeypatch):
    monkeypatch.setattr(user_cache, "MOST_BYTES", 300_000)
    cache, keys = UserCache("own", tmp_path), [str(number) for number in range(60)]
    for key in keys:
        cache.put({key: bytes(10_000)})
    kept = cache.get(keys)
    assert "59" in kept and len(kept) <= 30
    later = time.time() + user_cache.KEPT_SECONDS + 1
    monkeypatch.setattr(time, "time", lambda: later)
    assert not cache.get(keys)


def test_a_pickle_in_the_cache_is_not_loaded(tmp_path):
    cache = UserCache("own", tmp_path)
    cache.put({"key": b"value"})
    with diskcache.Cache(tmp_path / "own") as store:
        store[next(iter(store))] = {"a": "pickle"}
    assert isinstance(cache.get(["key"])["key"], bytes)


@pytest.mark.parametrize("damaged", ["own", "own/cache.db"])
def test_an_unusable_cache_costs_one_warning(tmp_path, caplog, damaged):
    (tmp_path / damaged).parent.mkdir(exist_ok=True)
    (tmp_path / damaged).write_text("Neither a folder nor a database. " * 50)
    cache = UserCache("own", tmp_path)
    cache.put({"key": b"value"})
    assert not cache.get(["key"])
    [warning] = caplog.messages
    assert "cannot be used as a cache" in warning
