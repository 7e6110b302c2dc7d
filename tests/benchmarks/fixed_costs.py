"""The workflow's fixed costs beside a git revision's, and how it grows with events in one file."""

import argparse
import io
import itertools
import os
import resource
import subprocess
import tarfile
from pathlib import Path
from tempfile import TemporaryDirectory
from time import perf_counter

import pandas as pd

from tests.places import ROOT
from tests.workflow.archive import write_folders, write_lines
from tests.workflow.running import snakemake


def timed(folder, root, events):
    """Seconds on the clock and of CPU, for the target `all` with the default systems."""
    before, start = resource.getrusage(resource.RUSAGE_CHILDREN), perf_counter()
    own = os.environ | {"PYTHONPATH": str(root / "scripts"), "PYTHONDONTWRITEBYTECODE": ""}
    snakemake(folder, "--cores", "2", config={"events": events}, root=root, env=own)
    after = resource.getrusage(resource.RUSAGE_CHILDREN)
    return perf_counter() - start, sum(after[:2]) - sum(before[:2])


def beside_revision(revision, scratch, rounds):
    """The versions take turns, since a machine's speed drifts by more than they differ."""
    tree = subprocess.check_output(["git", "archive", revision], cwd=ROOT)
    with tarfile.open(fileobj=io.BytesIO(tree)) as files:
        files.extractall(scratch / "before", filter="data")
    roots, rows = {"before": scratch / "before", "today": ROOT}, []
    for name, root in roots.items():
        write_folders(scratch / f"{name}-many/events", range(300))
        fresh = timed(scratch / f"{name}-many", root, "events")[0]
        print(f"{name}, 300 events: {fresh:.1f} s", flush=True)
    for turn, (name, root) in itertools.product(range(rounds), roots.items()):
        one, many = scratch / f"{name}-one-{turn}", scratch / f"{name}-many"
        write_folders(one / "events", [turn])
        write_folders(many / "events", [300 + turn])
        rows.append((name, timed(one, root, "events")[1], timed(many, root, "events")[0]))
    table = pd.DataFrame(rows, columns=["version", "one event, CPU", "one more"])
    print(table.groupby("version").agg(["median", "min", "max"]).round(1).to_string())


def from_one_file(scratch, events):
    (work := scratch / str(events)).mkdir()
    write_lines(work / "events.jsonl", range(events))
    fresh, idle = (timed(work, ROOT, "events.jsonl")[0] for _ in range(2))
    files = work.glob("results/benchmarks/**/*.tsv")
    peak, job = max((pd.read_csv(f, sep="\t")["max_rss"].fillna(0).max(), f.stem) for f in files)
    print(f"{events:,} events: {fresh:.1f} s, idle {idle:.1f} s; {job}: {peak:,.0f} MB", flush=True)


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--events", type=int, nargs="*", default=[1000, 10_000])
    parser.add_argument("revision", nargs="?", help="a commit or tag to compare with")
    parser.add_argument("--rounds", type=int, default=5)
    options = parser.parse_args()
    with TemporaryDirectory() as scratch:
        if options.revision:
            beside_revision(options.revision, Path(scratch), options.rounds)
        for events in options.events:
            from_one_file(Path(scratch), events)


if __name__ == "__main__":
    main()
