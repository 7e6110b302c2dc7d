"""Find the stories in a pile of articles, and tell each in a few cited sentences."""

import argparse
from contextlib import nullcontext
from inspect import signature
from typing import Any

from polysum.cli import progress, reading
from polysum.core.errors import PolysumError
from polysum.core.parallel import on_cores

EXAMPLES = """\
examples:
  polysum brief saved-pages/ export.docx -o today.html
  polysum brief feeds.opml --language en,fr --state news.db -o today.atom
  polysum brief --config briefing.yaml --mute sport --watch "Energy=oil, gas" -o today.eml
  polysum brief pages.zip --query "rail strike" --since 2024-03-01 --format json
"""


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument(
        "sources",
        nargs="*",
        metavar="SOURCE",
        help="a file, folder, archive or OPML list, the address of a feed or a page, "
        "or - for standard input",
    )
    parser.add_argument(
        "--config", metavar="FILE", help="a YAML file with the sources and any of these options"
    )
    parser.add_argument(
        "--language",
        metavar="L[,L…]",
        help="what you read, in order of preference (default: the pile's commonest)",
    )
    parser.add_argument("--words", type=int, metavar="N", help="for each story (default: 80)")
    parser.add_argument(
        "--topics",
        type=int,
        metavar="N",
        help="how many to tell in full, with the rest as headlines (default: 10)",
    )
    parser.add_argument(
        "--stories", type=int, metavar="N", help="show only this many, each of them in full"
    )
    parser.add_argument(
        "--watch",
        action="append",
        metavar="NAME=QUERY",
        help="add a section of the stories that bear on the query; commas part several queries",
    )
    parser.add_argument(
        "--mute",
        action="append",
        metavar="TERM",
        help="leave out articles with these words, or in this category or section of a site",
    )
    add_texts(parser)
    parser.add_argument("--query", metavar="TEXT", help="only what bears on this")
    parser.add_argument("--since", metavar="DATE", help="older articles count as read")
    parser.add_argument(
        "--state",
        metavar="FILE",
        help="keep each run here as an edition: what it told counts as read",
    )
    parser.add_argument(
        "--keep-days",
        type=int,
        metavar="N",
        help="how long the state keeps editions, from now on (default: 90)",
    )
    parser.add_argument("--dry-run", action="store_true", help="leave the state as it is")
    parser.add_argument(
        "--encoder",
        metavar="NAME",
        help="a multilingual model's name on the hub, its folder, or none (default: a small one, "
        "if polysum[multilingual] is installed and the pile has several languages)",
    )
    reading.add_entailment(parser)
    add_outputs(parser)
    parser.add_argument(
        "--cores", type=int, metavar="N", help="processes for a large pile (default: one a core)"
    )
    parser.add_argument("-q", "--quiet", action="store_true", help="show no progress")
    reading.add_method(parser)
    reading.add_generator(parser)
    reading.add_arguments(parser)
    # An option that is not given must not replace that of the config.
    parser.set_defaults(method=None, encoding=None)


def add_texts(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("--title", metavar="TEXT", help="the briefing's own title")
    parser.add_argument("--note", metavar="TEXT", help="your note, under the title")


def add_outputs(parser: argparse.ArgumentParser) -> None:
    parser.add_argument(
        "--format",
        choices=("markdown", "html", "json", "atom", "eml"),
        type=str.lower,
        help="(default: by the output's suffix, else markdown)",
    )
    parser.add_argument(
        "-o",
        "--output",
        action="append",
        metavar="FILE",
        help="may be given several times (default: standard output)",
    )
    parser.add_argument("--mail-from", metavar="ADDRESS", help="the sender of an .eml output")
    parser.add_argument(
        "--mail-to", action="append", metavar="ADDRESS", help="its recipient, or one of several"
    )


def outputs(arguments: argparse.Namespace) -> list[str] | None:
    """Standard output, unless the command or its config names another."""
    from polysum.briefing.options_file import file_of

    if not arguments.output and arguments.config and file_of(arguments.config).get("output"):
        return None
    return [own or "-" for own in arguments.output or ["-"]]


def run(arguments: argparse.Namespace) -> int:
    from polysum.briefing.run import brief

    given: dict[str, Any] = {
        **{name: getattr(arguments, name, None) for name in signature(brief).parameters},
        **reading.generator_arguments(arguments),
        "output": outputs(arguments),
        "columns": dict(arguments.column or ()),
    }
    if arguments.cores is not None and arguments.cores < 1:
        raise PolysumError(f"cores: must be 1 or more, not {arguments.cores}.")
    with nullcontext() if arguments.quiet else progress.shown(), on_cores(arguments.cores):
        brief(**{name: own for name, own in given.items() if _is_given(own)})
    return 0


def _is_given(value: object) -> bool:
    return value is not False and value not in (None, [], {})
