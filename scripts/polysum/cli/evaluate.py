"""Score several systems on a whole test set, with intervals and paired tests."""

import argparse
import re
from pathlib import Path

from polysum.cli import progress, reading, scoring
from polysum.core.errors import PolysumError, condensed_warnings

EXAMPLES = """\
examples:
  polysum evaluate ours.txt theirs.txt --references test.target --preset rouge-score
  polysum evaluate ours=out/ lead=lead/ --references duc2004/models --preset hong2014 -o tables
  polysum evaluate ours.txt -r test.target --sources test.source --metrics bertscore,faithfulness
  polysum evaluate --references multiling2011/ --words 250 --baseline ID9 --format latex
"""
# NAME=SYSTEM, where the name may be a variant's, such as `ours@seed=1`.
_NAMED = re.compile(r"([^=]*?(?:@[\w.]+=[\w.+-]+)+|[^=]*)=(.+)")


def add_arguments(parser: argparse.ArgumentParser) -> None:
    add = parser.add_argument
    add(
        "systems",
        nargs="*",
        metavar="[NAME=]SYSTEM",
        help="a file with a summary a line, or a folder with one a file",
    )
    add(
        "-r",
        "--references",
        type=Path,
        nargs="+",
        action="extend",
        default=[],
        metavar="PATH",
        help="files with a reference a line, or anything that the workflow takes as `events`",
    )
    add(
        "--sources",
        type=Path,
        nargs="+",
        action="extend",
        default=[],
        metavar="PATH",
        help="the articles, if the references come without: a file with an event a line, or events",
    )
    add(
        "--words",
        type=scoring.number_or_name,
        metavar="N",
        help="the budget, to flag longer summaries; `references` for their length",
    )
    add(
        "--baseline",
        type=scoring.listed,
        action="extend",
        metavar="NAME,...",
        help="the systems to test the others against (default: lead, or else the first)",
    )
    scoring.add_arguments(parser)
    add("--table", type=scoring.listed, metavar="M,...", help="the metrics to print")
    add("--format", choices=("markdown", "latex", "tsv"), default="markdown", help="of the output")
    add(
        "--by-language",
        action="store_true",
        help="print systems by languages, with intervals: a table for each metric",
    )
    add("-o", "--output", type=Path, metavar="FOLDER", help="write every table there too")
    reading.add_arguments(parser, "documents, summary or id")
    add("--seed", type=int, default=0, metavar="N", help="of the resampling (default: 0)")


def run(arguments: argparse.Namespace) -> int:
    from polysum.core.settings import checked
    from polysum.core.tables import tsv_text
    from polysum.core.variants import split_seed
    from polysum.evaluation import paper_tables
    from polysum.evaluation.leaderboard import rank, write_ranking
    from polysum.evaluation.power import warn_of_few_events
    from polysum.evaluation.settings import Scoring
    from polysum.evaluation.whole_set import score_test_set
    from polysum.text.controls import printable

    options, systems = scoring.given(arguments), _systems(arguments.systems)
    language = options.pop("language", None)
    options |= {"table": arguments.table} if arguments.table else {}
    settings = checked(Scoring, options, prefix="")
    if not arguments.references and (settings.common.needs_references or not arguments.sources):
        raise PolysumError(
            "Give `--references`, or `--sources` and metrics that need no references."
        )
    if arguments.seed < 0:
        raise PolysumError("--seed: must be 0 or more.")
    with progress.shown(), condensed_warnings():
        scores = score_test_set(
            *(systems, arguments.references, settings, language, arguments.words),
            sources=arguments.sources,
            encoding=arguments.encoding,
            columns=dict(arguments.column or ()),
        )
    names = [split_seed(name)[0] for name in systems or scores["system"].unique()]
    usual = "lead" if "lead" in names else names[0]
    settings = settings.model_copy(update={"baseline": arguments.baseline or usual})
    ranking = rank(scores, settings, arguments.seed)
    warn_of_few_events(*ranking)
    if arguments.output:
        try:
            write_ranking(scores, ranking, arguments.output, settings)
        except OSError as error:
            raise PolysumError(f"{arguments.output}: cannot be written: {error.strerror}") from None
    table = paper_tables.latex if arguments.format == "latex" else paper_tables.markdown
    is_tsv = arguments.format == "tsv"
    text = tsv_text(ranking.board) if is_tsv else table(*ranking, settings, arguments.by_language)
    print(printable(text), end="")
    return 0


def _systems(words: list[str]) -> dict[str, Path]:
    found: dict[str, Path] = {}
    for word in words:
        named = None if Path(word).exists() else _NAMED.fullmatch(word)
        name, path = (named[1], Path(named[2])) if named else ("", Path(word))
        name = name or (path.resolve().name if path.is_dir() else path.stem)
        if name in found:
            raise PolysumError(f"Two systems are named {name!r}. Name each, as in NAME={path}.")
        found[name] = path
    return found
