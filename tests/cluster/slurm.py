"""Runs the demo through the Slurm profile on a real Slurm: `make test-slurm`."""

import signal
import sys
from collections import Counter
from pathlib import Path
from tempfile import TemporaryDirectory

from tests.cluster.comparing import compare_with_local_run
from tests.cluster.daemons import CONFIG, ask, slurm_cluster
from tests.workflow.running import snakemake

# The cluster has no accounting, and no queue that is worth a long wait.
OPTIONS = """--workflow-profile slurm --slurm-no-account --slurm-status-command squeue
--slurm-init-seconds-before-status-checks 2 --seconds-between-status-checks 2"""


def check_addresses(daemons):
    sockets = [each for daemon in daemons for each in daemon.net_connections()]
    addresses = {each.laddr.ip for each in sockets if each.status == "LISTEN"}
    assert all(address.startswith("127.") for address in addresses), addresses
    print(f"{ask('sinfo', '--version')[0]} listens on {', '.join(addresses)}", flush=True)


def check_jobs():
    """Slurm's own record of what it was asked for."""
    lines = ask("squeue", "--noheader", "--states=all", "--format=%T %m %k")
    states, memory, rules = zip(*map(str.split, lines), strict=True)
    print(f"Slurm's jobs: {dict(Counter(states))}, asking for {', '.join(sorted(set(memory)))}")
    assert set(states) == {"COMPLETED"}
    assert any("fit_autoencoder" in rule for rule in rules)
    assert not any("export_summaries" in rule for rule in rules)


def main():
    signal.signal(signal.SIGTERM, lambda *_: sys.exit(1))
    with TemporaryDirectory() as name:
        # munged wants its socket to be within everybody's reach.
        (scratch := Path(name)).chmod(0o755)
        with slurm_cluster(scratch) as daemons:
            check_addresses(daemons)
            run = snakemake(scratch / "slurm", *OPTIONS.split())
            print(next(line for line in run.output.splitlines() if "(100%) done" in line))
            check_jobs()
        assert not CONFIG.exists() and not any(daemon.is_running() for daemon in daemons)
        print("The daemons have stopped, and their config is gone", flush=True)
        compare_with_local_run(scratch / "slurm")


if __name__ == "__main__":
    main()
