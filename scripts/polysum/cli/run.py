"""Run the workflow in this folder, with any of Snakemake's arguments.

Without a config that names `events`, it runs the demo into results/demo. Without --cores or a
profile, it uses all cores.
"""

import argparse
import os
import sys
from itertools import takewhile
from pathlib import Path
from typing import NoReturn

from polysum.core.files import read_text
from polysum.core.paths import ROOT

EXAMPLES = """\
examples:
  polysum run --cores 2
  polysum run --cores 2 --config events=my-events words=100
  polysum run --cores 8 summaries --configfile experiment.yaml
  polysum run --workflow-profile slurm --configfile experiment.yaml
  polysum run --dry-run
"""
# Without `code`, by which a reinstall would rerun every rule. The stages' versions are params.
_TRIGGERS = "--rerun-triggers", "mtime", "params", "input", "software-env"
_SETS_CORES = "-c", "--cores", "-j", "--jobs", "--profile", "--workflow-profile"


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("snakemake", nargs="*", metavar="ARGUMENT", help="passed on to Snakemake")


def run(arguments: argparse.Namespace) -> NoReturn:
    command = [sys.executable, "-m", "snakemake", *_TRIGGERS]
    # Snakemake looks for a named profile in `profiles/`, beside the Snakefile that it is given.
    command += ["--snakefile", str(ROOT / "workflow/Snakefile")]
    words = arguments.snakemake
    _check_config_files(words)
    cores = [] if any(word.startswith(_SETS_CORES) for word in words) else ["--cores", "all"]
    os.execv(sys.executable, [*command, *cores, *words])


def _check_config_files(words: list[str]) -> None:
    """Snakemake answers an unreadable one with a traceback."""
    for at, word in enumerate(words):
        if word in ("--configfile", "--configfiles"):
            for name in takewhile(lambda name: not name.startswith("-"), words[at + 1 :]):
                read_text(Path(name))
