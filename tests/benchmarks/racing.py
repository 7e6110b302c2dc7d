"""Timing contenders side by side."""

import os
import subprocess
import sys
from time import perf_counter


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
