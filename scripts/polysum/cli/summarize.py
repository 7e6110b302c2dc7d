"""Summarize one event's articles, and print one sentence a line."""

import argparse
import sys
from contextlib import nullcontext
from pathlib import Path

from polysum.cli import progress, reading
from polysum.core.errors import PolysumError

EXAMPLES = """\
examples:
  polysum summarize articles/
  polysum summarize feed.rss nexis.docx clippings.xlsx --column text=Story --cite
  polysum summarize monday.txt tuesday.md page.html --language fr --words 100 --json
  polysum summarize today/ --known yesterday/ --language en --cite
  polysum summarize articles/ --language en --query "Who pays for the repairs?"
  polysum summarize articles/ --generator llama3.2 --endpoint http://localhost:11434/v1 --cite
  polysum summarize greek/ french/ --language en --translate --generator my-model/
  polysum summarize --language Greek < article.txt
"""


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument(
        "paths",
        type=_source,
        nargs="*",
        metavar="SOURCE",
        help="a file, folder, archive or OPML list, or the address of a feed or a page; "
        "- or none reads standard input",
    )
    parser.add_argument(
        "--language", metavar="L", help="en, fra, Greek, ... (default: that of the most articles)"
    )
    parser.add_argument(
        "--words",
        type=int,
        default=250,
        metavar="N",
        help="the most words; Chinese and Japanese get 3 bytes for each (default: %(default)s)",
    )
    parser.add_argument(
        "--query", metavar="TEXT", help="a question to answer, or a subject to follow"
    )
    parser.add_argument(
        "--known",
        type=_source,
        nargs="+",
        action="extend",
        metavar="PATH",
        help="articles already read: say only what is new",
    )
    parser.add_argument(
        "--trim", action="store_true", help="cut datelines and asides, and mark each cut"
    )
    parser.add_argument(
        "--cite", action="store_true", help="end each line with its source and date"
    )
    parser.add_argument("--json", action="store_true", help="print each sentence with its source")
    reading.add_method(parser)
    reading.add_entailment(parser, "none, or with a generator that of `check`")
    reading.add_generator(parser)
    reading.add_arguments(parser)
    parser.add_argument(
        "--weights", type=Path, metavar="FILE", help="coverage weights in place of the default ones"
    )


def _source(text: str) -> str:
    if not text:
        raise argparse.ArgumentTypeError("the path is empty")
    return text


def run(arguments: argparse.Namespace) -> int:
    from polysum.api import summarize
    from polysum.text.controls import json_text, printable

    if not arguments.paths and sys.stdin.isatty():
        raise PolysumError(
            "Name the articles' files or folder before any `--known`, or pipe an article in."
        )
    paths = arguments.paths or ["-"]
    if "-" in paths and "-" in (arguments.known or ()):
        raise PolysumError("The articles and `--known` cannot both come from standard input.")
    with progress.shown() if arguments.generator else nullcontext():
        summary = summarize(
            reading.as_sources(paths),
            arguments.language,
            arguments.words,
            encoding=arguments.encoding,
            weights=arguments.weights,
            method=arguments.method,
            query=arguments.query,
            known=reading.as_sources(arguments.known or []),
            trim=arguments.trim,
            entailment=arguments.entailment,
            columns=dict(arguments.column or ()),
            **reading.generator_arguments(arguments),
        )
    if arguments.json:
        print(json_text(summary.as_json()))
    elif summary.sentences:
        print(printable(summary.cited() if arguments.cite else str(summary)))
    return 0
