# How this process reports errors and warnings, and whether it is the main one.
import functools
import logging

from polysum.core.errors import PolysumError, terminal_warnings
from polysum.text.controls import printable


def plainly(function):
    """Stop at a user's mistake with its message alone, where Snakemake would add a traceback."""

    @functools.wraps(function)
    def guarded(*arguments):
        try:
            return function(*arguments)
        except PolysumError as error:
            sys.exit(f"polysum: error: {printable(str(error))}")

    return guarded


# A cluster job reads the workflow again, and Snakemake documents no way to tell that in a module.
# Without this check, such a job waits for ever for its own run's lock on a shared cache. It also
# looks at every event file, which takes 0.15 s for each 10,000 on a local disk.
IS_MAIN_PROCESS = workflow.is_main_process

logging.getLogger("polysum").handlers = [terminal_warnings()]
logging.getLogger("polysum").propagate = False
