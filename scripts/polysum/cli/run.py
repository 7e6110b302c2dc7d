"""Run the workflow in this folder, with any of Snakemake's arguments.

Without a config that names `events`, it runs the demo into results/demo. Without --cores or a
profile, it uses all cores. After Ctrl-C or a kill, the same command carries on.
"""

import argparse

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


def run(arguments: argparse.Namespace) -> int:
    from polysum.cli.snakemake_runner import run_snakemake

    return run_snakemake(arguments.snakemake)
