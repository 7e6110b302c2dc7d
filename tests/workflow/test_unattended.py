"""Bad files, interruptions, neighbours and leftovers, through `polysum run`."""

import json
import os
import random
import signal
import socket
import subprocess
import sys
import time
from pathlib import Path

import pytest

from polysum.core.liveness import run_markers
from tests.places import DEMO, ROOT
from tests.workflow.archive import write_folders
from tests.workflow.running import Run, snakemake
from tests.workflow.small import contents, differences

pytestmark = pytest.mark.slow
POLYSUM = Path(sys.executable).with_name("polysum")
SYSTEMS = {"lead": {"select": "lead"}, "central": {"select": "centroid"}}


def start(folder, *words, command="run", **changes):
    config = {"events": "../events", "words": 40, "batch_size": 150, "systems": SYSTEMS} | changes
    folder.mkdir(exist_ok=True)
    (folder / "config.json").write_text(json.dumps(config, default=str))
    return subprocess.Popen(
        [POLYSUM, command, *words, "--cores", "1", "--configfile", "config.json"],
        cwd=folder,
        stdout=subprocess.PIPE,
        stderr=subprocess.STDOUT,
        text=True,
        start_new_session=True,
    )


def ended(process, status=0):
    output = process.communicate()[0]
    assert process.returncode == status, output
    return Run(status, output)


def wait_for(process, folder, pattern):
    while not any(folder.glob(pattern)):
        assert process.poll() is None, process.communicate()[0]
        time.sleep(0.01)


def test_bad_files_cost_only_themselves(tmp_path):
    write_folders(tmp_path / "events", range(300))
    bad = [tmp_path / f"events/{name}.txt" for name in ("e1/en/0", "e2/en/1", "e9/en/references/a")]
    good = [path.read_bytes() for path in bad]
    for path in bad:
        path.write_bytes(b"caf\xe9 \x81")
    options = {"systems": {"lead": SYSTEMS["lead"]}, "batch_size": 200}
    work, results = tmp_path / "work", tmp_path / "work/results"

    stopped = ended(start(work, **options), 1)
    assert all(str(path) in stopped.output for path in bad) and "Traceback" not in stopped.output
    ended(start(work, "--keep-going", **options), 1)
    assert len(list(results.glob("summaries/lead/en/*.txt"))) == 300
    assert "\t299\t" in (results / "leaderboard.tsv").read_text()
    table, page = ((results / name).read_text("utf-8") for name in ("skipped.tsv", "report.html"))
    assert all(str(path) in table and str(path.relative_to(tmp_path)) in page for path in bad)
    assert str(tmp_path) not in page

    for path, content in zip(bad[1:], good[1:], strict=True):
        path.write_bytes(content)
    ended(start(work, "--keep-going", **options), 1)
    bad[0].write_bytes(good[0])
    mended = ended(start(work, **options))
    assert mended.jobs["read_events"] == mended.jobs["summarize"] == 1
    ended(start(tmp_path / "fresh", **options))
    assert not differences(contents(work), contents(tmp_path / "fresh"))


def test_the_same_command_carries_on_after_ten_stops(tmp_path):
    write_folders(tmp_path / "events", range(12))
    began = time.perf_counter()
    ended(start(tmp_path / "fresh"))
    seconds, chance = time.perf_counter() - began, random.Random(0)
    for number in range(10):
        # Every other stop is of a run that has been stopped before.
        work = tmp_path / f"work{number // 2}"
        stop = chance.choice([signal.SIGINT, signal.SIGKILL])
        process = start(work)
        time.sleep(chance.uniform(0.1, 0.9 / (1 + number % 2)) * seconds)
        if process.poll() is None:
            os.killpg(process.pid, stop)
        process.communicate()
        if number % 2:
            ended(start(work))
            assert not differences(contents(work), contents(tmp_path / "fresh"))


def test_ctrl_c_gives_status_130_and_a_live_run_keeps_its_lock(tmp_path):
    write_folders(tmp_path / "events", range(2))
    (tmp_path / "waits.py").write_text(
        "import time\nfrom pathlib import Path\n\n"
        "def select(task, options):\n    Path('waiting').touch()\n    time.sleep(600)\n"
    )
    options = {"systems": {"slow": {"select": tmp_path / "waits.py"}}}
    first = start(work := tmp_path / "work", **options)
    try:
        wait_for(first, work, "waiting")
        assert "LockException" in ended(start(work, **options), 1).output
        assert "may be going on" in ended(start(work, "--remove", command="clean"), 1).output
    finally:
        os.killpg(first.pid, signal.SIGINT)
    output = ended(first, 130).output
    assert output.endswith("\npolysum: interrupted. Give the same command to carry on.\n")
    assert "Traceback" not in output, output


def test_a_kill_leaves_a_lock_that_the_next_run_removes(tmp_path):
    write_folders(tmp_path / "events", range(2))
    killed = start(work := tmp_path / "work", "sentences")
    wait_for(killed, work, "results/logs/read_events")
    os.killpg(killed.pid, signal.SIGKILL)
    killed.communicate()
    plain = snakemake(work, "sentences", "--ri", "--configfile", "config.json", check=False)
    assert "LockException" in plain.output
    assert ended(start(work, "sentences")).jobs["read_events"] == 1
    assert not run_markers(work)


def test_two_folders_share_one_cache(tmp_path):
    options = {
        "events": DEMO / "events",
        "languages": ["en"],
        "cache": tmp_path / "cache",
        "corpora": {"en": [DEMO / "corpora/news.en.txt"]},
        "embeddings": {"e": {"dim": 8, "epochs": 1}},
    }
    runs = [start(tmp_path / name, "vectors", **options) for name in "ab"]
    assert sorted(ended(run).jobs["train_embedding"] for run in runs) == [0, 1]
    a, b = ((tmp_path / name / "results/vectors/e.en.vec").read_bytes() for name in "ab")
    assert a == b


def test_clean_removes_what_a_dropped_system_left_and_no_more(tmp_path):
    write_folders(tmp_path / "events", range(2))
    ended(start(work := tmp_path / "work", "scores", "summaries"))
    (work / "results/notes.txt").write_text("Mine.")
    fewer = {"systems": {"lead": SYSTEMS["lead"]}}
    (notes := work / "results/summaries/central/en/NOTES.md").write_text("Mine too.")
    ended(start(work, "--remove", command="clean", **fewer))
    assert notes.exists() and not (work / "results/selections/central").exists()
    notes.unlink()
    before = contents(work)
    listed = ended(start(work, command="clean", **fewer)).output
    assert "results/summaries/central" in listed and contents(work) == before
    ended(start(work, "--remove", command="clean", **fewer))
    assert contents(work) == {name: data for name, data in before.items() if "central" not in name}


def test_a_failed_download_ends_the_run(tmp_path):
    # Bound and not listening, so it refuses.
    with socket.socket() as closed:
        closed.bind(("127.0.0.1", 0))
        address = f"http://127.0.0.1:{closed.getsockname()[1]}/events.zip"
        run = snakemake(tmp_path, config={"events": address}, check=False, timeout=180)
    assert run.returncode == 1 and "cannot be downloaded" in run.output
    assert "Traceback" not in run.output


PARENT = """
import os
before = dict(os.environ)

module polysum:
    snakefile: {snakefile!r}
    config: {{"events": {events!r}}}

use rule * from polysum as polysum_*

assert dict(os.environ) == before

rule fails:
    output: "never"
    shell: "false"
"""


def test_as_a_module_it_leaves_its_parent_alone(tmp_path):
    places = {"snakefile": str(ROOT / "workflow/Snakefile"), "events": str(DEMO / "events")}
    parent = PARENT.format(**places)
    (tmp_path / "Snakefile").write_text(parent)
    run = snakemake(tmp_path, "fails", root=None, check=False)
    assert "Error in rule fails" in run.output and "IndexError" not in run.output
    # This scheduler refuses every job, so only a local rule can succeed.
    cluster = [
        "--executor",
        "cluster-generic",
        "--cluster-generic-submit-cmd",
        "false",
        "--jobs",
        "1",
    ]
    local = snakemake(tmp_path, "results/events/batch/references.parquet", *cluster, root=None)
    assert local.jobs == {"polysum_read_references": 1}


def test_two_modules_share_an_empty_cache(tmp_path):
    config = {
        "events": str(DEMO / "events"),
        "cache": "cache",
        "corpora": {"en": [str(DEMO / "corpora/news.en.txt")]},
        "embeddings": {"e": {"dim": 8}},
    }
    modules = (
        f"module {name}:\n    snakefile: {str(ROOT / 'workflow/Snakefile')!r}\n"
        f"    config: {config | {'results': name}}\n\nuse rule * from {name} as {name}_*\n\n"
        for name in "ab"
    )
    (tmp_path / "Snakefile").write_text("".join(modules))
    run = snakemake(tmp_path, "a_sentences", "b_sentences", "-n", root=None, timeout=120)
    assert run.jobs["a_read_events"] == run.jobs["b_read_events"] == 1
    assert "waiting" not in run.output
