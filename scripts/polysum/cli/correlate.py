"""Rank metrics by how well they agree with people's grades of summaries."""

import argparse
from collections.abc import Iterator
from math import isnan
from pathlib import Path
from typing import TYPE_CHECKING

from polysum.cli import progress, reading, scoring
from polysum.core.errors import PolysumError, condensed_warnings

if TYPE_CHECKING:
    import pandas as pd

EXAMPLES = """\
examples:
  polysum correlate graded.jsonl --metrics rouge2,bertscore,faithfulness,my_metric.py
  polysum correlate grades.csv --scores results/scores.tsv
  polysum correlate multiling2011/ --grades grade --without ID10
"""


def add_arguments(parser: argparse.ArgumentParser) -> None:
    add = parser.add_argument
    add(
        "files",
        type=Path,
        nargs="+",
        metavar="GRADES",
        help="JSONL, CSV or TSV with a system, an event and grades in a row, or MultiLing 2011",
    )
    add("--scores", type=Path, metavar="FILE", help="a scores.tsv, if the rows have no texts")
    add("--grades", type=scoring.listed, metavar="NAME,...", help="(default: every number)")
    add("--without", type=scoring.listed, metavar="SYSTEM,...", help="leave out these systems")
    add(
        "--coefficient",
        choices=("spearman", "pearson", "kendall"),
        default="spearman",
        help="(default: %(default)s)",
    )
    scoring.add_arguments(parser)
    add("--format", choices=("markdown", "tsv"), default="markdown", help="of the output")
    reading.add_arguments(parser, "system, event, language, summary, references or sources")
    add("--seed", type=int, default=0, metavar="N", help="of the resampling (default: 0)")


def run(arguments: argparse.Namespace) -> int:
    from polysum.core.languages import known_language
    from polysum.core.settings import checked
    from polysum.core.tables import tsv_text
    from polysum.datasets.grades import read_grades
    from polysum.evaluation import correlation, graded
    from polysum.evaluation.settings import Scoring
    from polysum.evaluation.whole_set import score_test_set
    from polysum.text.controls import printable

    options = scoring.given(arguments)
    language = (name := options.pop("language", None)) and known_language(name, "--language")
    settings = checked(Scoring, options, prefix="")
    if arguments.seed < 0:
        raise PolysumError("--seed: must be 0 or more.")
    if arguments.scores and (other := options.keys() - {"metrics"}):
        raise PolysumError(f"--scores: they are computed already, so leave out `{other.pop()}`.")
    kinds = [name.lower() for name in arguments.grades or ()]
    columns = dict(arguments.column or ())
    grades = read_grades(arguments.files, arguments.encoding, columns, language, kinds)
    with progress.shown(), condensed_warnings():
        if arguments.scores:
            scores = graded.read_scores(arguments.scores)
        elif grades.summaries:
            scores = graded.score_graded(grades, settings)
        elif folders := [path for path in arguments.files if path.is_dir()]:
            scores = score_test_set({}, folders, settings, language)
        else:
            raise PolysumError(
                f"{arguments.files[0]}: has no `summary` to score. Name its column with "
                "`--column summary=NAME`, or give `--scores`."
            )
    if arguments.scores and arguments.metrics:
        if lacking := sorted({*settings.common.metrics} - {*scores["metric"]}):
            raise PolysumError(f"{arguments.scores}: has no {lacking[0]}.")
        scores = scores[scores["metric"].isin(settings.common.metrics)]
    table = correlation.correlate(
        *graded.side_by_side(scores, grades, arguments.without or ()),
        {name: value.sign for name, value in settings.common.values.items()},
        arguments.coefficient,
        arguments.seed,
    )
    if table.empty:
        raise PolysumError("The summaries of a language all have one grade, so nothing correlates.")
    drawn = f"{arguments.coefficient}|resamples:{correlation.RESAMPLES}|seed:{arguments.seed}"
    signature = drawn if arguments.scores else settings.signature(scores, [drawn])
    if arguments.format == "tsv":
        text = tsv_text(table.assign(signature=signature))
    else:
        text = "\n".join([*_markdown(table), f"Signature: `{signature}`", ""])
    print(printable(text), end="")
    return 0


def _markdown(table: "pd.DataFrame") -> Iterator[str]:
    from polysum.evaluation.correlation import LEVELS
    from polysum.text.escaping import as_markdown
    from polysum.text.languages import language_code, language_name

    for (language, kind), part in table.groupby(["language", "grade"], sort=False):
        where = f" in {language_name(code)}" if (code := language_code(str(language))) else ""
        yield f"## Agreement with {as_markdown(str(kind))}{where}\n"
        yield "| Metric | System level | Summary level | Pooled |\n| --- | --: | --: | --: |"
        for row in part.to_dict("records"):
            cells = (_cell(row[n], row[f"{n}_low"], row[f"{n}_high"]) for n in LEVELS)
            yield f"| {' | '.join([as_markdown(row['metric']), *cells])} |"
        yield (
            f"\nSystems: {row['systems']:,}. Events: {row['events']:,}. "
            f"Summaries: {row['summaries']:,}. In brackets are 95% bootstrap intervals.\n"
        )


def _cell(value: float, low: float, high: float) -> str:
    if isnan(value):
        return "–"
    return f"{value:.2f}" + ("" if isnan(low) else f" [{low:.2f}, {high:.2f}]")
