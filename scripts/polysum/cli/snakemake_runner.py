"""Starts Snakemake so that the same command carries on after Ctrl-C or a kill."""

import argparse
import os
import re
import runpy
import signal
import subprocess
import sys
from collections.abc import Sequence
from importlib.util import find_spec
from pathlib import Path

from platformdirs import site_config_path, user_config_path

from polysum.cli.config_files import check_config_files
from polysum.core.liveness import IN_EXCLUSIVE_USE, exclusive_use, run_markers
from polysum.paths import ROOT

INTERRUPTED = 130
# The trigger `code` is left out, because a reinstall would rerun every rule. Each rule has its
# stage's version among its params instead.
_TRIGGERS = "--rerun-triggers", "mtime", "params", "input", "software-env"
_SETS_CORES = "-c", "--cores", "-j", "--jobs", "--profile", "--workflow-profile"
_IGNORES_INCOMPLETE = {"--ignore-incomplete", "--ii"}


def command_line(words: Sequence[str]) -> list[str]:
    if not find_spec("snakemake"):
        raise ModuleNotFoundError(name="snakemake")
    check_config_files(words)
    carry_on = [] if _IGNORES_INCOMPLETE & {*words} else ["--rerun-incomplete"]
    cores = [] if _sets_cores(words) else ["--cores", "all"]
    # Snakemake looks for a named profile in `profiles/`, beside the Snakefile that it is given.
    return [*_TRIGGERS, *carry_on, "--snakefile", str(ROOT / "workflow/Snakefile"), *cores, *words]


def _sets_cores(words: Sequence[str]) -> bool:
    """Whether a flag or an implicit profile sets them. `--cores` would override the profile's."""
    name = os.environ.get("SNAKEMAKE_PROFILE") or "none"
    places = Path(), user_config_path("snakemake"), site_config_path("snakemake")
    profiles = [Path("profiles/default"), *(place / name for place in places)]
    files = (file for own in profiles for file in (own, *own.glob("*.yaml")) if file.is_file())
    return any(word.startswith(_SETS_CORES) for word in words) or any(
        re.search(rb"^(cores|jobs) *:", file.read_bytes(), re.MULTILINE) for file in files
    )


def working_directory(words: Sequence[str]) -> Path:
    parser = argparse.ArgumentParser(add_help=False, allow_abbrev=False)
    parser.add_argument("--directory", "-d", type=Path, default=Path())
    return parser.parse_known_args(words)[0].directory


def run_in_exclusive_use(line: Sequence[str], output: int | None = None) -> int:
    """Run Snakemake as a subprocess, while this process holds `exclusive_use` of the folder."""
    command = [sys.executable, "-m", "snakemake", *line]
    environment = os.environ | {IN_EXCLUSIVE_USE: "1"}
    return subprocess.call(command, env=environment, stdout=output, stderr=output)


def run_snakemake(words: Sequence[str]) -> int:
    """Run Snakemake in this process, so that a kill of the command leaves no Snakemake behind."""
    line, status, interrupted = command_line(words), 0, False

    def on_interrupt(*_: object) -> None:
        # Snakemake catches the exception and exits with 1, as it does for a failed job.
        nonlocal interrupted
        interrupted = True
        raise KeyboardInterrupt

    usual = signal.signal(signal.SIGINT, on_interrupt)
    try:
        _unlock_after_kill(line, working_directory(words))
        sys.argv = ["snakemake", *line]
        runpy.run_module("snakemake", run_name="__main__")
    except SystemExit as end:
        if isinstance(end.code, str):
            print(end.code, file=sys.stderr)
        status = end.code if isinstance(end.code, int) else int(bool(end.code))
    except BaseException:
        if not interrupted:
            raise
    finally:
        signal.signal(signal.SIGINT, signal.SIG_IGN if interrupted else usual)
    if interrupted:
        print("polysum: interrupted. Give the same command to carry on.", file=sys.stderr)
    return INTERRUPTED if interrupted else status


def _unlock_after_kill(line: Sequence[str], folder: Path) -> None:
    """A killed Snakemake leaves its working directory locked."""
    if run_markers(folder):
        with exclusive_use(folder) as is_idle:
            if is_idle and run_in_exclusive_use(["--unlock", *line], subprocess.DEVNULL) == 0:
                for marker in run_markers(folder):
                    marker.unlink()
