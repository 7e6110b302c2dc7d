"""Snakemake, started so that the same command carries on after any kind of stop."""

import argparse
import os
import runpy
import signal
import subprocess
import sys
import threading
import tty
from collections.abc import Iterator, Sequence
from contextlib import contextmanager, suppress
from importlib.util import find_spec
from pathlib import Path

from polysum.cli.config_files import check_config_files
from polysum.core.liveness import HELD, alone_in
from polysum.paths import ROOT

INTERRUPTED = 130
# Without `code`, by which a reinstall would rerun every rule. The stages' versions are params.
_TRIGGERS = "--rerun-triggers", "mtime", "params", "input", "software-env"
_SETS_CORES = "-c", "--cores", "-j", "--jobs", "--profile", "--workflow-profile"
_IGNORES_INCOMPLETE = {"--ignore-incomplete", "--ii"}


def command_line(words: Sequence[str]) -> list[str]:
    if not find_spec("snakemake"):
        raise ModuleNotFoundError(name="snakemake")
    check_config_files(words)
    carry_on = [] if _IGNORES_INCOMPLETE & {*words} else ["--rerun-incomplete"]
    cores = [] if any(word.startswith(_SETS_CORES) for word in words) else ["--cores", "all"]
    # Snakemake looks for a named profile in `profiles/`, beside the Snakefile that it is given.
    return [*_TRIGGERS, *carry_on, "--snakefile", str(ROOT / "workflow/Snakefile"), *cores, *words]


def working_directory(words: Sequence[str]) -> Path:
    parser = argparse.ArgumentParser(add_help=False, allow_abbrev=False)
    parser.add_argument("--directory", "-d", type=Path, default=Path())
    return parser.parse_known_args(words)[0].directory


def run_for_lock_holder(line: Sequence[str], output: int | None = None) -> int:
    command = [sys.executable, "-m", "snakemake", *line]
    return subprocess.call(command, env=os.environ | {HELD: "1"}, stdout=output, stderr=output)


def run_snakemake(words: Sequence[str]) -> int:
    """In this process, so that a kill of the command leaves no Snakemake behind."""
    line, folder = command_line(words), working_directory(words)
    if any(folder.glob(".snakemake/locks/*")):
        with alone_in(folder) as is_alone:
            if is_alone:
                run_for_lock_holder(["--unlock", *line], subprocess.DEVNULL)
    sys.argv, status = ["snakemake", *line], 0
    with _quiet_once_interrupted() as interrupted:
        try:
            runpy.run_module("snakemake", run_name="__main__")
        except SystemExit as end:
            if isinstance(end.code, str):
                print(end.code, file=sys.stderr)
            status = end.code if isinstance(end.code, int) else int(bool(end.code))
        except BaseException:
            if not interrupted.is_set():
                raise
    if interrupted.is_set():
        print("polysum: interrupted. Give the same command to carry on.", file=sys.stderr)
    return INTERRUPTED if interrupted.is_set() else status


@contextmanager
def _quiet_once_interrupted() -> Iterator[threading.Event]:
    """Snakemake and each job would report Ctrl-C at length, so their output passes through here."""
    import psutil

    interrupted, terminal = threading.Event(), os.dup(2)
    # With a terminal of its own, Snakemake keeps its colours.
    source, sink = os.openpty() if os.isatty(terminal) else os.pipe()
    if os.isatty(sink):
        tty.setraw(sink)

    def pass_on() -> None:
        with suppress(OSError):
            while chunk := os.read(source, 1 << 16):
                # A job may report the signal a moment before this process handles it.
                if not interrupted.wait(0.05 if b"Traceback" in chunk else 0):
                    with suppress(OSError):
                        os.write(terminal, chunk)

    def on_interrupt(*_: object) -> None:
        interrupted.set()
        for job in psutil.Process().children(recursive=True):
            with suppress(psutil.Error):
                job.send_signal(signal.SIGINT)
        raise KeyboardInterrupt

    (relay := threading.Thread(target=pass_on, daemon=True)).start()
    os.dup2(sink, 2)
    os.close(sink)
    usual = signal.signal(signal.SIGINT, on_interrupt)
    try:
        yield interrupted
    finally:
        signal.signal(signal.SIGINT, signal.SIG_IGN if interrupted.is_set() else usual)
        sys.stderr.flush()
        os.dup2(terminal, 2)
        relay.join(2)
