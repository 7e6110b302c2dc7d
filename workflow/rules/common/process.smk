# How this process reports mistakes and warnings.
import functools
import logging

from polysum.core.errors import PolysumError, terminal_warnings


def plainly(function):
    """Stop at a user's mistake with its message alone, where Snakemake would add a traceback."""

    @functools.wraps(function)
    def guarded(*arguments):
        try:
            return function(*arguments)
        except PolysumError as error:
            sys.exit(f"polysum: error: {error}")

    return guarded


# A cluster job reads this file again.
IS_FIRST_PROCESS = workflow.is_main_process

logging.getLogger("polysum").handlers = [terminal_warnings()]
logging.getLogger("polysum").propagate = False
