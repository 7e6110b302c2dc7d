"""A one-node Slurm cluster on loopback, from Debian's `slurm-wlm` and `munge`."""

import os
import shutil
import socket
import subprocess
import sys
import time
from contextlib import ExitStack, contextmanager
from pathlib import Path

import psutil

# Slurm's default place, since the executor plugin drops SLURM_CONF from the environment.
CONFIG = Path("/etc/slurm/slurm.conf")
OTHER_CONFIGS = [Path("/etc/slurm-llnl/slurm.conf"), Path("/run/slurm/conf/slurm.conf")]
MARK = "# Written by polysum's `make test-slurm`, which removes it again.\n"
TEMPLATE = """\
ClusterName=polysum
SlurmctldHost={host}(127.0.0.1)
SlurmctldPort={ports[0]}
SlurmdPort={ports[1]}
CommunicationParameters=NoInAddrAny,NoCtldInAddrAny
AuthInfo=socket={folder}/munge.socket
SlurmUser=root
ProctrackType=proctrack/linuxproc
TaskPlugin=task/none
MpiDefault=none
SelectType=select/cons_tres
SelectTypeParameters=CR_CPU_Memory
SchedulerParameters=batch_sched_delay=0
MinJobAge=3600
StateSaveLocation={folder}/state
SlurmdSpoolDir={folder}/spool
SlurmctldPidFile={folder}/slurmctld.pid
SlurmdPidFile={folder}/slurmd.pid
NodeName={host} NodeAddr=127.0.0.1 CPUs={cpus} RealMemory={memory}
PartitionName=main Nodes=ALL Default=YES State=UP
"""


def foreign_configs(paths):
    return [path for path in paths if path.exists() and not path.read_text().startswith(MARK)]


def check_machine():
    found = foreign_configs([CONFIG, *OTHER_CONFIGS])
    found += [name for name in ("SLURM_CONF", "SLURM_CONF_SERVER") if name in os.environ]
    if found:
        sys.exit(f"{found[0]}: this machine has a Slurm config of its own, so the test won't run")
    if os.geteuid() or not all(map(shutil.which, ["munged", "slurmctld", "slurmd", "sbatch"])):
        sys.exit("This test needs root, and Debian's packages slurm-wlm and munge")
    # Slurm listens on the address of the host's name.
    if not socket.gethostbyname(socket.gethostname()).startswith("127."):
        sys.exit("This test needs a host name that resolves to a loopback address")


@contextmanager
def slurm_cluster(folder):
    """Gives the daemons' processes, once the node is ready for jobs."""
    check_machine()
    with ExitStack() as stack:
        stack.callback(CONFIG.unlink, missing_ok=True)
        CONFIG.write_text(MARK + _config(folder))
        log = stack.enter_context((folder / "daemons.log").open("w"))

        def start(*command):
            daemon = psutil.Popen(command, stdout=log, stderr=log, start_new_session=True)
            stack.callback(daemon.wait)
            stack.callback(daemon.terminate)
            return daemon

        subprocess.run(["mungekey", "--create", f"--keyfile={folder}/munge.key"], check=True)
        files = {"socket": "socket", "key-file": "key", "pid-file": "pid", "seed-file": "seed"}
        munge = start("munged", "-F", *(f"--{key}={folder}/munge.{files[key]}" for key in files))
        _wait_until((folder / "munge.socket").exists, log)
        daemons = [munge, start("slurmctld", "-D"), start("slurmd", "-D")]
        _wait_until(lambda: ask("sinfo", "--noheader", "--format=%t") == ["idle"], log)
        stack.callback(_cancel_jobs, log)
        yield daemons


def ask(*command):
    return subprocess.run(command, capture_output=True, text=True).stdout.splitlines()


def _config(folder):
    with socket.socket() as one, socket.socket() as other:
        for each in one, other:
            each.bind(("127.0.0.1", 0))
        ports = [each.getsockname()[1] for each in (one, other)]
    host, memory = socket.gethostname().partition(".")[0], psutil.virtual_memory().total >> 20
    return TEMPLATE.format(
        folder=folder, host=host, ports=ports, cpus=os.cpu_count(), memory=memory * 9 // 10
    )


def _cancel_jobs(log):
    ask("scancel", "--partition=main")
    _wait_until(lambda: not ask("squeue", "--noheader"), log)


def _wait_until(ready, log):
    deadline = time.monotonic() + 90
    while not ready():
        assert time.monotonic() < deadline, Path(log.name).read_text()
        time.sleep(0.5)
