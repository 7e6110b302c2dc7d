"""Find the stories in a pile of articles, and tell each in a few cited sentences."""

import argparse
from contextlib import nullcontext

from polysum.cli import progress, reading

EXAMPLES = """\
examples:
  polysum brief saved-pages/ export.docx -o today.html
  polysum brief feeds.opml --language en,fr --state news.db -o today.atom
  polysum brief pages.zip --query "rail strike" --since 2024-03-01 --format json
"""


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument(
        "sources",
        nargs="+",
        metavar="SOURCE",
        help="a file, folder, archive or OPML list, the address of a feed or a page, "
        "or - for standard input",
    )
    parser.add_argument(
        "--language",
        metavar="L[,L…]",
        help="what you read, in order of preference (default: the pile's commonest)",
    )
    parser.add_argument(
        "--words", type=int, default=80, metavar="N", help="for each story (default: %(default)s)"
    )
    parser.add_argument(
        "--stories",
        type=int,
        metavar="N",
        help="how many to show (default: all, with single articles as a list of headlines)",
    )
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
    parser.add_argument("-q", "--quiet", action="store_true", help="show no progress")
    reading.add_method(parser)
    reading.add_arguments(parser)


def add_outputs(parser: argparse.ArgumentParser) -> None:
    parser.add_argument(
        "--format",
        choices=("markdown", "html", "json", "atom"),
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


def run(arguments: argparse.Namespace) -> int:
    from polysum.briefing.run import brief

    with nullcontext() if arguments.quiet else progress.shown():
        brief(
            arguments.sources,
            arguments.language,
            arguments.words,
            stories=arguments.stories,
            method=arguments.method,
            query=arguments.query,
            since=arguments.since,
            state=arguments.state,
            encoder=arguments.encoder,
            entailment=arguments.entailment,
            dry_run=arguments.dry_run,
            keep_days=arguments.keep_days,
            output=[own or "-" for own in arguments.output or ["-"]],
            format=arguments.format,
            encoding=arguments.encoding,
            columns=dict(arguments.column or ()),
        )
    return 0
