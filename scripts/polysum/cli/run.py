"""Run the workflow in this folder, with any of Snakemake's arguments.

Without a config that names `events`, it runs the demo into results/demo.
"""

import argparse
import os
import sys
from typing import NoReturn

from polysum.home import ROOT

EXAMPLES = """\
examples:
  polysum run --cores 2
  polysum run --cores 2 --config events=my-events words=100
  polysum run --cores 8 summaries --configfile experiment.yaml
  polysum run --workflow-profile slurm --configfile experiment.yaml
  polysum run --dry-run
"""


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("snakemake", nargs="*", metavar="ARGUMENT", help="passed on to Snakemake")


def run(arguments: argparse.Namespace) -> NoReturn:
    # Snakemake looks for a named profile in `profiles/`, beside the Snakefile that it is given.
    command = [sys.executable, "-m", "snakemake", "--snakefile", str(ROOT / "workflow/Snakefile")]
    os.execv(sys.executable, [*command, *arguments.snakemake])
