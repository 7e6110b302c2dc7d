"""Brief or summarize news in many languages, score summaries, or run the whole workflow."""

import argparse
import io
import logging
import os
import sys
from collections.abc import Sequence
from contextlib import suppress

from polysum import __version__
from polysum.cli import (
    brief,
    bundle,
    check,
    clean,
    correlate,
    editions,
    evaluate,
    rebuild,
    revise,
    run,
    score,
    summarize,
)
from polysum.core.errors import PolysumError, terminal_warnings
from polysum.text.controls import printable

COMMANDS = {
    "summarize": summarize,
    "brief": brief,
    "editions": editions,
    "revise": revise,
    "check": check,
    "score": score,
    "evaluate": evaluate,
    "correlate": correlate,
    "run": run,
    "bundle": bundle,
    "rebuild": rebuild,
    "clean": clean,
}
EXAMPLES = """\
examples:
  polysum brief saved-pages/ feeds.opml -o today.html
  polysum summarize articles/ --language en --words 100
  polysum check summary.txt articles/
  polysum score summary.txt reference1.txt reference2.txt
  polysum evaluate ours.txt theirs.txt --references test.target
  polysum run --cores 2                          # the demo
  polysum run --cores 2 --config events=my-events
"""


def _parser() -> argparse.ArgumentParser:
    layout = argparse.RawDescriptionHelpFormatter
    parser = argparse.ArgumentParser(
        "polysum", description=__doc__, epilog=EXAMPLES, formatter_class=layout
    )
    parser.add_argument("--version", action="version", version=f"polysum {__version__}")
    commands = parser.add_subparsers(dest="command", required=True)
    for name, module in COMMANDS.items():
        about = module.__doc__ or ""
        command = commands.add_parser(
            name,
            help=about.partition("\n")[0],
            description=about,
            epilog=module.EXAMPLES,
            formatter_class=layout,
        )
        module.add_arguments(command)
    return parser


def main(argv: Sequence[str] | None = None) -> int:
    words = list(sys.argv[1:] if argv is None else argv)
    if words[:1] in (["run"], ["bundle"], ["clean"]) and words[1:] not in (["-h"], ["--help"]):
        words.insert(1, "--")  # The rest is Snakemake's to parse.
    arguments = _parser().parse_args(words)
    if isinstance(sys.stdout, io.TextIOWrapper):
        sys.stdout.reconfigure(encoding="utf-8")
    handler = terminal_warnings()
    logger = logging.getLogger("polysum")
    logger.addHandler(handler)
    try:
        status = int(COMMANDS[arguments.command].run(arguments))
        sys.stdout.flush()
        return status
    except OSError as error:
        if not isinstance(error, BrokenPipeError):  # Its reader has had enough, as `head` does.
            _say(f"{error.filename or 'the output'}: {error.strerror or error}.")
        _discard_output()
        return 1
    except KeyboardInterrupt:
        return 130
    except ModuleNotFoundError as error:
        _say(
            f"this needs {error.name}, which the light install leaves out. "
            "To add it, run `pip install .` in polysum's folder."
        )
        return 1
    except PolysumError as error:
        _say(str(error))
        return 1
    finally:
        logger.removeHandler(handler)


def _say(error: str) -> None:
    print(f"polysum: error: {printable(error)}", file=sys.stderr)


def _discard_output() -> None:
    """Python would try to write the rest again at exit, and fail with a traceback."""
    with suppress(io.UnsupportedOperation):
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
