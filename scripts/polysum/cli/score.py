"""Score a summary against its references, or its sources."""

import argparse
import json
import logging
import sys
from pathlib import Path

from polysum.cli import progress, scoring
from polysum.core.errors import PolysumError
from polysum.readers.common.checks import read_short_text

EXAMPLES = """\
examples:
  polysum score summary.txt references/*.txt
  polysum score summary.txt a.txt b.txt --metrics rouge2,rougeSU4_recall,memog --json
  polysum score summary.txt a.txt b.txt --tokens perl --graphs multiling2011
  polysum score summary.txt models/* --preset hong2014
  polysum score summary.txt a.txt --metrics bertscore,chrf,my_metric.py
  polysum score summary.txt --sources articles/ --metrics faithfulness,redundancy
"""

log = logging.getLogger(__name__)


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("summary", type=Path, metavar="SUMMARY", help="a UTF-8 text file")
    parser.add_argument(
        "references",
        type=Path,
        nargs="*",
        metavar="REFERENCE",
        help="one file a reference; they are taken in the order of their names",
    )
    parser.add_argument(
        "--sources",
        type=Path,
        nargs="+",
        action="extend",
        metavar="PATH",
        help="the event's articles, for faithfulness and extractiveness",
    )
    scoring.add_arguments(parser)
    parser.add_argument(
        "--json",
        action="store_true",
        help="print one object keyed by metric name, and the signature on standard error",
    )


def run(arguments: argparse.Namespace) -> int:
    from polysum.evaluation.options import Options
    from polysum.evaluation.preparation import DROPS_MOST, drops_most
    from polysum.evaluation.scorer import Scorer

    paths = sorted(arguments.references, key=lambda path: (path.name, path))
    summary = _read(arguments.summary)
    references = [_read_reference(path) for path in paths]
    if not paths and Options.of(scoring.given(arguments)).needs_references:
        raise PolysumError("Name a reference after the summary, or metrics that need none.")
    scorer = Scorer(references, sources=arguments.sources, **scoring.given(arguments))
    if scorer.options.has_rouge:
        for path, text in zip([arguments.summary, *paths], [summary, *references], strict=True):
            if drops_most(scorer.options.tokens, text):
                log.warning("%s: %s", path, DROPS_MOST % scorer.options.tokens)

    with progress.shown():
        values = scorer.score(summary)
    if arguments.json:
        print(json.dumps(values))
        print(scorer.signature, file=sys.stderr)
    else:
        print("metric\tvalue\tsignature")
        for metric, value in values.items():
            print(f"{metric}\t{value:.6f}\t{scorer.signature}")
    return 0


def _read(path: Path) -> str:
    if path.is_dir():
        raise PolysumError(f"{path}: is a folder. Name its files, as in {path / '*.txt'}")
    return read_short_text(path)


def _read_reference(path: Path) -> str:
    text = _read(path)
    if not text.strip():
        raise PolysumError(f"{path}: is empty, and a reference must have text")
    return text
