"""Drop, pin, merge or split a briefing's stories, and write its latest edition again.

The state remembers each correction. With no correction and no output, this lists those in force.
"""

import argparse
import re
from contextlib import nullcontext

from polysum.cli import progress
from polysum.cli.brief import add_outputs, add_texts, outputs

EXAMPLES = """\
examples:
  polysum revise news.db --drop 1c3b77 --pin 9f02ae -o today.html
  polysum revise --config briefing.yaml --merge 1c3b77,40d1c5 --note "Back on Monday."
  polysum revise news.db --split 1c3b77:2,3
  polysum revise news.db --undo 1c3b77
"""


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("state", nargs="?", metavar="STATE", help="the --state of polysum brief")
    parser.add_argument(
        "--config", metavar="FILE", help="that of polysum brief, for the state, outputs and mail"
    )
    for name, about in (
        ("--drop", "leave these stories out, now and later"),
        ("--pin", "put these stories first whenever they have news"),
        ("--undo", "take back the latest correction of each, or with `last` the latest of all"),
    ):
        parser.add_argument(name, type=_ids, action="extend", metavar="ID[,ID…]", help=about)
    parser.add_argument(
        "--merge",
        type=_ids,
        action="append",
        metavar="ID,ID[,ID…]",
        help="make these one story, under the first id",
    )
    parser.add_argument(
        "--split",
        type=_split,
        action="append",
        metavar="ID[:N,N…]",
        help="make the articles with these numbers another story (default: group them afresh)",
    )
    add_texts(parser)
    add_outputs(parser)
    parser.add_argument("-q", "--quiet", action="store_true", help="show no progress")


def _ids(text: str) -> list[str]:
    return text.split(",")


def _split(text: str) -> tuple[str, list[int]]:
    if not (found := re.fullmatch(r"([^:,]+)(?::(\d{1,9}(?:,\d{1,9})*))?", text)):
        raise argparse.ArgumentTypeError(f"{text!r} is not ID or ID:N,N, such as 1c3b77:2,3")
    return found[1], list(map(int, found[2].split(","))) if found[2] else []


def run(arguments: argparse.Namespace) -> int:
    from polysum.briefing.revising import corrections, revise
    from polysum.core.errors import PolysumError
    from polysum.text.controls import printable

    names = "drop", "pin", "merge", "split", "undo", "title", "note", "output", "format"
    given = {name: own for name in names if (own := getattr(arguments, name)) is not None}
    if not given:
        found = corrections(arguments.state, arguments.config)
        print("correction\tstory\twith\theadline")
        for each in found:
            print(each.action, each.story, ",".join(each.parts), printable(each.headline), sep="\t")
        return 0
    given["output"] = outputs(arguments)
    given["split"] = dict(arguments.split or ())
    if len(given["split"]) < len(arguments.split or ()):
        raise PolysumError("split: a story's numbers change with each split. Give one at a time.")
    with nullcontext() if arguments.quiet else progress.shown():
        revise(
            arguments.state,
            config=arguments.config,
            mail_from=arguments.mail_from,
            mail_to=arguments.mail_to,
            **given,
        )
    return 0
