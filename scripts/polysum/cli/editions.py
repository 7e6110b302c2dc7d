"""List the editions that a briefing's state keeps, or write one again without its sources."""

import argparse
from pathlib import Path

from polysum.cli.brief import add_outputs
from polysum.core.errors import PolysumError

EXAMPLES = """\
examples:
  polysum editions news.db
  polysum editions news.db 12 -o monday.html -o monday.json
  polysum editions news.db latest
"""
LATEST = "latest"


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("state", type=Path, metavar="STATE", help="the --state of polysum brief")
    parser.add_argument(
        "number", nargs="?", metavar="NUMBER", help=f"the edition to write, or {LATEST}"
    )
    add_outputs(parser)


def run(arguments: argparse.Namespace) -> int:
    from polysum.briefing.mail import Envelope
    from polysum.briefing.outputs import outputs_again
    from polysum.briefing.run import editions
    from polysum.text.controls import printable

    wanted = arguments.number or (LATEST if arguments.output or arguments.format else None)
    number = int(wanted) if wanted and wanted.isdecimal() and len(wanted) < 10 else None
    kept = editions(arguments.state, number)
    if wanted is None:
        print("edition\tmade\tstories\tfirst headline")
        for own in kept:
            headline = printable(own.stories[0].headline) if own.stories else ""
            print(f"{own.edition}\t{own.made:%Y-%m-%d %H:%M}\t{len(own.stories)}\t{headline}")
        return 0
    if not kept or (number is None and wanted != LATEST):
        raise PolysumError(
            f"{arguments.state}: keeps no edition {wanted!r}. Without a number, this lists them."
        )
    envelope = Envelope.of(arguments.mail_from, arguments.mail_to)
    path = arguments.state.expanduser()
    for output in outputs_again(arguments.output or "-", arguments.format, envelope, path):
        output.write(kept[0])
    return 0
