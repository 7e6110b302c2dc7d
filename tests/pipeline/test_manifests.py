import os
import shutil
from pathlib import Path

import pytest

from polysum.datasets.documents import read_manifest
from polysum.pipeline.config import read_config
from polysum.pipeline.listing import list_events
from polysum.pipeline.manifests import remove_stale_manifests
from polysum.pipeline.stored_listing import shared_listing
from tests.places import DEMO


@pytest.fixture
def config():
    shutil.copytree(DEMO / "events", "events")
    return read_config({"events": "events", "batch_size": 2})


def test_moved_files_keep_their_manifests_name_and_time(config):
    manifest = Path(list_events(config).manifests["article"]["batch0"])
    os.utime(manifest, (1e9, 1e9))
    Path("events").rename("moved")
    moved = list_events(read_config({"events": "moved", "batch_size": 2}))
    assert (moved.manifests["article"]["batch0"], manifest.stat().st_mtime) == (str(manifest), 1e9)
    assert all(Path(document.path).is_file() for document in read_manifest(manifest))


def test_an_edit_gives_one_new_manifest_and_the_old_one_is_removed(config):
    before = list_events(config).manifests["article"]
    Path("events/museum-theft/en/1-theft.txt").write_text("It was found.")
    listing = list_events(config)
    remove_stale_manifests(config, listing.manifests)
    assert [Path(path).exists() for path in before.values()] == [False, True]
    assert all(Path(path).exists() for path in listing.manifests["article"].values())


def test_a_cluster_job_lists_nothing_and_a_run_lists_only_after_a_change(config, monkeypatch):
    monkeypatch.setattr("polysum.pipeline.stored_listing._SETTLED_NANOSECONDS", -(10**9))
    first = shared_listing(config, [], is_first=True)
    with monkeypatch.context() as patch:
        patch.setattr("polysum.pipeline.stored_listing.list_events", None)
        assert shared_listing(config, [], is_first=True) == first
        shutil.rmtree("events/rail-strike")
        assert shared_listing(config, [], is_first=False) == first
    assert shared_listing(config, [], is_first=True) != first


def test_a_bad_reference_or_outside_summary_does_not_stop_the_listing(config):
    Path("events/rail-strike/en/references/a.txt").write_bytes(b"caf\xe9")
    Path("theirs/en").mkdir(parents=True)
    Path("theirs/en/museum-theft.txt").write_text("It was found.")
    Path("theirs/en/rail-strike.txt").write_text("word " * 500_000)
    systems = {"theirs": {"summaries": "theirs"}}
    given = {"events": "events", "budgets": "references", "systems": systems}
    listing = list_events(read_config(given))
    assert listing.budgets["rail-strike"]["en"] > 20 and listing.outside_systems == ["theirs"]
    assert [Path(each.partition(": ")[0]).name for each in listing.unreadable] == [
        "rail-strike.txt"
    ]


def test_a_line_of_nuls_or_a_second_version_costs_only_itself():
    line = '{"event": "%s", "language": "en", "article": "a", "text": "%s"}\n'
    lines = line % ("x", "Rain."), "\0" * 9 + "\n", line % ("x", "Snow."), line % ("y", "Hail.")
    Path("events.jsonl").write_text("".join(lines))
    listing = list_events(read_config({"events": "events.jsonl"}))
    assert listing.batches == {"batch": ["x", "y"]}
    nuls, twice = listing.unreadable
    assert "line 2: holds NUL" in nuls and "line 3: line 1 is also article a of event x" in twice


def test_another_column_of_text_gives_another_manifest(config):
    Path("events/rail-strike/en/more.csv").write_text("one,two\nTrains stood.,Buses ran.\n")
    configs = (
        read_config({"events": "events", "columns": {"text": own}}) for own in ("one", "two")
    )
    assert len({list_events(own).manifests["article"]["batch"] for own in configs}) == 2
