"""Brief or summarize news in many languages, score summaries, or run the whole workflow."""

import argparse
import io
import logging
import os
import sys
from collections.abc import Sequence

from polysum import __version__
from polysum.cli import brief, clean, evaluate, run, score, summarize
from polysum.core.errors import PolysumError, terminal_warnings

COMMANDS = {
    "summarize": summarize,
    "brief": brief,
    "score": score,
    "evaluate": evaluate,
    "run": run,
    "clean": clean,
}
EXAMPLES = """\
examples:
  polysum brief saved-pages/ feeds.opml -o today.html
  polysum summarize articles/ --language en --words 100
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
    if words[:1] in (["run"], ["clean"]) and words[1:] not in (["-h"], ["--help"]):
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
    except BrokenPipeError:
        # The reader has had enough, as `head` does. Python would flush once more at exit.
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
        return 1
    except KeyboardInterrupt:
        return 130
    except ModuleNotFoundError as error:
        print(
            f"polysum: error: this needs {error.name}, which the light install leaves out. "
            "To add it, run `pip install .` in polysum's folder.",
            file=sys.stderr,
        )
        return 1
    except PolysumError as error:
        print(f"polysum: error: {error}", file=sys.stderr)
        return 1
    finally:
        logger.removeHandler(handler)
