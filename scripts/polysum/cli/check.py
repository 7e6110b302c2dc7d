"""Check each sentence of a text against its sources."""

import argparse
from contextlib import nullcontext
from pathlib import Path

from polysum.cli import progress, reading
from polysum.core.errors import PolysumError

EXAMPLES = """\
verdicts:
  supported      the sources bear it out
  contradicted   a source says otherwise
  outdated       a source said so, and a later one has overtaken it
  unconfirmed    none of these could be shown

examples:
  polysum check summary.txt articles/
  polysum check draft.md monday.txt tuesday.html --json
  polysum check summary.txt articles/ --strict --entailment none
  polysum summarize articles/ | polysum check - newer-articles/ articles/
"""


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument(
        "summary",
        metavar="SUMMARY",
        help="a UTF-8 text file; - reads standard input",
    )
    parser.add_argument(
        "paths",
        nargs="+",
        metavar="SOURCE",
        help="the articles of one event, in any form that `summarize` takes",
    )
    parser.add_argument(
        "--language", metavar="L", help="en, fra, Greek, ... (default: that of the most articles)"
    )
    reading.add_entailment(parser)
    parser.add_argument("--json", action="store_true", help="print each sentence with its evidence")
    parser.add_argument(
        "--strict", action="store_true", help="exit with 1 unless every sentence is supported"
    )
    parser.add_argument("-q", "--quiet", action="store_true", help="show no progress")
    reading.add_arguments(parser)


def run(arguments: argparse.Namespace) -> int:
    from polysum.checking import check
    from polysum.text.controls import json_text, printable

    if "" in (arguments.summary, *arguments.paths):
        raise PolysumError("A path is empty.")
    if arguments.summary == "-" and "-" in arguments.paths:
        raise PolysumError("The text and its sources cannot both come from standard input.")
    with nullcontext() if arguments.quiet else progress.shown():
        checked = check(
            Path(arguments.summary),
            reading.as_sources(arguments.paths),
            arguments.language,
            entailment=arguments.entailment,
            encoding=arguments.encoding,
            columns=dict(arguments.column or ()),
        )
    print(json_text(checked.as_json()) if arguments.json else printable(str(checked)))
    return int(arguments.strict and not checked.is_supported)
