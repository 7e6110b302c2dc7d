"""Killed runs, full disks and retries."""

import os
import re
import resource
import signal
import subprocess
import time

import pytest

from polysum.pipeline.requests import Request, megabytes
from tests.workflow.running import Run, command, snakemake
from tests.workflow.small import CBOW, contents, differences


def killed_at(pattern, small, folder):
    """Kill the run and its jobs once a file appears. Gives the jobs that started and finished."""
    arguments = "autoencoders", "--rerun-incomplete"
    words = command(folder, *arguments, config=small.config(), root=small.root)
    with (folder / "output.txt").open("w") as output:
        run = subprocess.Popen(words, cwd=folder, stderr=output, start_new_session=True)
    while not any(folder.glob(pattern)):
        assert run.poll() is None, (folder / "output.txt").read_text()
        time.sleep(0.01)
    os.killpg(run.pid, signal.SIGKILL)
    run.wait()
    text = (folder / "output.txt").read_text()
    return Run(1, text).names, Run(1, text.rpartition("Finished jobid")[0]).names


@pytest.mark.slow
def test_a_killed_run_resumes_and_redoes_no_finished_job(small, tmp_path):
    done = set()
    for pattern in (
        "results/logs/shard_corpus/*",
        "results/cache/embeddings/.partial-*",
        "results/logs/fit_autoencoder/*/*/*",
    ):
        started, finished = killed_at(pattern, small, tmp_path)
        assert not started & done
        done |= finished
        small.run("--unlock", folder=tmp_path)
    last = small.run("autoencoders", "--rerun-incomplete", folder=tmp_path)
    assert last.jobs.keys() == {"fit_autoencoder", "autoencoders"}
    resumed = {name: data for name, data in contents(tmp_path).items() if ".partial-" not in name}
    whole = contents(small.work)
    assert any(name.endswith("weights.npz") for name in resumed)
    assert not differences(resumed, {name: whole[name] for name in resumed})


def no_room():
    resource.setrlimit(resource.RLIMIT_FSIZE, (50_000, 50_000))


@pytest.mark.slow
def test_a_full_disk_leaves_nothing_that_passes_for_finished(small):
    (small.work / "results/report.html").unlink()
    before = contents(small.work)
    run = small.run(check=False, preexec_fn=no_room)
    assert run.returncode and "report.html: no room to write it" in run.output

    (small.root / "large.txt").write_text("".join(f"word{n} and\n" for n in range(30_000)))
    corpora = small.config()["corpora"] | {"el": [small.root / "large.txt"]}
    changes = {"corpora": corpora, "embeddings": {"cbow": CBOW | {"dim": 200}}}
    run = small.run("embeddings", "-k", changes=changes, check=False, preexec_fn=no_room)
    stages = re.findall(r"polysum: error: results/cache/(\w+)/\S+: no room", run.output)
    assert sorted(stages) == ["embeddings", "embeddings", "shards"], run.output

    assert not differences(before, contents(small.work))
    assert not list(small.work.rglob(".partial-*"))
    assert small.run().names == {"write_report"}


# A scheduler that notes each request, and whose first job runs out of memory.
QSUB = """\
#!/bin/sh
echo "$@" >> requests.txt
for script; do :; done
if [ "$(wc -l < requests.txt)" = 1 ]; then
    sh -c "$(grep -o "touch '[^']*jobfailed'" "$script")"
else
    sh "$script" >> jobs.txt 2>&1
fi
echo $$
"""


@pytest.mark.slow
def test_a_scheduler_gets_requests_that_follow_the_input_and_grow_on_retry(tmp_path, monkeypatch):
    (tmp_path / "qsub").write_text(QSUB)
    (tmp_path / "qsub").chmod(0o755)
    monkeypatch.setenv("PATH", str(tmp_path), prepend=os.pathsep)
    (tmp_path / "corpus.txt").write_text("".join(f"word{n} and\n" for n in range(200_000)))
    config = {
        "corpora": {"en": ["corpus.txt"]},
        "embeddings": {"cbow": CBOW | {"dim": 100}},
        "deterministic": False,
    }
    planned = snakemake(tmp_path, "embeddings", "-n", config=config).output
    (target,) = set(re.findall(r"results/cache/embeddings/cbow-en-\w+", planned))
    options = "--workflow-profile generic --cores 3 --seconds-between-status-checks 1"
    snakemake(tmp_path, target, *options.split(), config=config)

    form = r"-N (\w+) -l select=1:ncpus=(\d+):mem=(\d+)mb -l walltime=(\d+)"
    asked = re.findall(form, (tmp_path / "requests.txt").read_text())
    first, retry, training = [(rule, *map(int, numbers)) for rule, *numbers in asked]
    assert first == ("shard_corpus", 1, 714, 600)  # 700 MB, and 5 for each of the 2.9 MB.
    assert retry == ("shard_corpus", 1, 1429, 1200)
    # The shards were not yet there when the run was planned.
    assert training[:2] == ("train_embedding", 3) and 1505 < training[2] < 1600
    assert "with 3 threads" in next(tmp_path.glob("results/**/train_embedding/*.log")).read_text()


@pytest.mark.slow
def test_a_request_larger_than_the_machine_stops_nothing(tmp_path):
    run = snakemake(tmp_path, "shards", "--workflow-profile", "local", "--resources", "mem_mb=300")
    assert run.jobs["shard_corpus"] == run.output.count("mem_mb=300,") == 3


def test_a_request_counts_a_folders_files_and_passes_its_limit_on_retry(tmp_path):
    for name in "one", "two":
        (tmp_path / name).write_bytes(bytes(2_000_000))
    assert Request(100, per_mb=10).amount(megabytes([str(tmp_path)]), attempt=1) == 140
    capped = Request(100, per_mb=10, limit=120)
    assert [capped.amount(megabytes([str(tmp_path)]), attempt) for attempt in (1, 2, 3)] == [
        120,
        240,
        480,
    ]
