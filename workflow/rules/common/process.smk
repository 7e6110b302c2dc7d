# How this process reports mistakes and warnings, and what its jobs inherit.
import functools
import logging
import os
import socket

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


# A cluster job reads this file again, and learns from its environment which run it belongs to.
PROCESS = f"{socket.gethostname()}:{os.getpid()}"
RUN = os.environ.setdefault("POLYSUM_RUN", PROCESS)
IS_FIRST_PROCESS = RUN == PROCESS

logging.getLogger("polysum").handlers = [terminal_warnings()]
logging.getLogger("polysum").propagate = False

# TensorFlow reads these as it is imported. The autoencoder is too small to gain from a GPU.
os.environ.update(
    KERAS_BACKEND="tensorflow",
    CUDA_VISIBLE_DEVICES="-1",
    TF_CPP_MIN_LOG_LEVEL="3",
    TF_ENABLE_ONEDNN_OPTS="0",
)
# Jobs must run the library that planned them, even where another copy is installed.
os.environ.update(PYTHONPATH=os.pathsep.join(filter(None, [str(SCRIPTS), os.getenv("PYTHONPATH")])))
