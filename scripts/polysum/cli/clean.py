"""List the results and cached files that a config no longer uses, or remove them.

It takes the run's own --config, --configfile and --directory. Only what this experiment's jobs
wrote is listed, but others that share its cache may still use some of that.
"""

import argparse

from polysum.core.errors import PolysumError

EXAMPLES = """\
examples:
  polysum clean --configfile experiment.yaml
  polysum clean --remove --config events=my-events
"""
REMOVE = "--remove"


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument(REMOVE, action="store_true", help="remove them")
    parser.add_argument("snakemake", nargs="*", metavar="ARGUMENT", help="passed on to Snakemake")


def run(arguments: argparse.Namespace) -> int:
    from polysum.cli.snakemake_runner import command_line, run_in_exclusive_use, working_directory
    from polysum.core.liveness import exclusive_use

    words = [word for word in arguments.snakemake if word != REMOVE]
    target = "remove_unused" if REMOVE in arguments.snakemake else "list_unused"
    with exclusive_use(working_directory(words)) as is_idle:
        if target == "remove_unused" and not is_idle:
            raise PolysumError("A run may be going on in this folder. Remove files after its end.")
        return run_in_exclusive_use(command_line(["--quiet", "all", "--nolock", target, *words]))
