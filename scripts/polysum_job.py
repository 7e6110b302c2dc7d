"""What every rule's script shares: plain paths, a log, and errors without a traceback.

A script imports this first, so that it runs the library that planned its job even where another
copy is installed.
"""

import errno
import gc
import json
import logging
import signal
import sys
from collections.abc import Callable
from dataclasses import dataclass
from pathlib import Path
from typing import Any

if _scripts := getattr(getattr(sys.modules["__main__"], "snakemake", None), "scriptdir", None):
    sys.path.insert(0, _scripts)
    gc.disable()  # Imports make no garbage, and collecting would take a tenth of their time.
    signal.signal(signal.SIGINT, lambda *_: sys.exit(130))  # Ctrl-C gives no traceback.

from polysum.core import progress
from polysum.core.errors import PolysumError, TerminalFormatter
from polysum.pipeline.logs import files_in

_OUT_OF_SPACE = errno.ENOSPC, errno.EDQUOT, errno.EFBIG


@dataclass(frozen=True)
class Job:
    # A named input without files is left out.
    inputs: dict[str, list[Path]]
    outputs: dict[str, Path]
    params: dict[str, Any]
    wildcards: dict[str, str]
    threads: int
    # As the user gave it. Only addresses are taken from it, since `params` conceal them.
    config: dict[str, Any]


def run(main: Callable[[Job], None], namespace: dict[str, Any]) -> None:
    """Call `main` with the job that Snakemake has put into a script's globals."""
    given = namespace["snakemake"]
    gc.freeze()
    gc.enable()
    job = Job(
        {
            name: [Path(files)] if isinstance(files, str) else [Path(file) for file in files]
            for name, files in given.input.items()
            if files
        },
        {name: Path(file) for name, file in given.output.items()},
        dict(given.params.items()),
        dict(given.wildcards.items()),
        given.threads,
        given.config,
    )
    logger = _start_log(Path(given.log[0]))
    # The report finds the jobs behind its files by this entry.
    logger.info(json.dumps({"inputs": list(given.input), "outputs": list(given.output)}))
    try:
        main(job)
        # `polysum clean` tells the job's files from a user's by this entry.
        if folders := [path for path in job.outputs.values() if path.is_dir()]:
            logger.info(json.dumps({"folders": {str(path): files_in(path) for path in folders}}))
    except PolysumError as error:
        logger.error("%s", error)
        sys.exit(1)
    except Exception as error:
        if isinstance(error, OSError) and _out_of_space(error):
            logger.error(
                "%s: no room to write it: %s",
                [*given.output, given.log[0]][0],
                error.strerror or error,
            )
        else:
            logger.exception("This is a fault in polysum")
        sys.exit(1)


def without_pandas() -> None:
    """Keep pyarrow from importing pandas, which it does on every conversion of Python values.

    pyarrow has no setting for this. Without the block, the demo takes 15% more CPU time, and the
    default systems on the demo's events 22% more.
    """
    sys.meta_path.insert(0, _NoPandas())


class _NoPandas:
    def find_spec(self, name: str, *_: object) -> None:
        if name == "pandas":
            raise ModuleNotFoundError("This job does without pandas", name=name)


def _out_of_space(error: OSError) -> bool:
    # NumPy reports a short write without a number, as "9 requested and 4 written".
    return error.errno in _OUT_OF_SPACE or (error.errno is None and str(error).endswith("written"))


def _start_log(path: Path) -> logging.Logger:
    """Errors and progress also go to the terminal. The run gives all warnings at its end."""
    for level in logging.INFO, logging.WARNING, logging.ERROR:
        logging.addLevelName(level, logging.getLevelName(level).lower())
    file = logging.FileHandler(path, "w", encoding="utf-8", errors="backslashreplace")
    file.setFormatter(logging.Formatter("%(asctime)s %(levelname)s: %(message)s"))
    terminal = logging.StreamHandler()
    terminal.setFormatter(TerminalFormatter("polysum: %(levelname)s: %(message)s"))
    terminal.addFilter(
        lambda note: note.levelno > logging.WARNING or note.name == progress.log.name
    )
    logger = logging.getLogger("polysum")
    logger.setLevel(logging.INFO)
    logger.handlers, logger.propagate = [file, terminal], False
    return logger
