"""Timing contenders side by side."""

import os
import subprocess
import sys
from contextlib import suppress
from time import perf_counter, sleep

import psutil


def best_seconds(rounds, *contenders):
    """The contenders take turns, and the best round of each counts."""
    times = [[] for _ in contenders]
    for _ in range(rounds):
        for own, run in zip(times, contenders, strict=True):
            start = perf_counter()
            run()
            own.append(perf_counter() - start)
    return [min(own) for own in times]


# A process that is forked from a large one reports that one's memory, so a small one starts it.
_STARTER = """
import resource, subprocess, sys, time
start = time.perf_counter()
subprocess.run(sys.argv[1:], check=True, stdout=subprocess.DEVNULL, stderr=subprocess.DEVNULL)
peak = resource.getrusage(resource.RUSAGE_CHILDREN).ru_maxrss / 1024
print(f"{time.perf_counter() - start:.1f} s, {peak:,.0f} MiB", end="")
"""


def measured(*words, **environment):
    """A command's time and peak memory."""
    command = [sys.executable, "-c", _STARTER, *words]
    return subprocess.check_output(command, env=os.environ | environment, text=True)


def measured_in_all(*words, **environment):
    """A command's time, and the CPU time and peak resident memory of all its processes."""
    start, spent, peak = perf_counter(), {}, 0
    quiet = {"stdout": subprocess.DEVNULL, "stderr": subprocess.DEVNULL}
    with psutil.Popen(words, env=os.environ | environment, **quiet) as command:
        while command.poll() is None:
            with suppress(psutil.Error):
                every = [command, *command.children(recursive=True)]
                peak = max(peak, sum(own.memory_info().rss for own in every))
                spent |= {own.pid: sum(own.cpu_times()[:2]) for own in every}
            sleep(0.2)
    if command.returncode:
        raise subprocess.CalledProcessError(command.returncode, words)
    cpu = f"{sum(spent.values()):.1f} s of CPU, {spent[command.pid]:.1f} s in the first process"
    return f"{perf_counter() - start:.1f} s ({cpu}), {peak / 2**20:,.0f} MiB"
