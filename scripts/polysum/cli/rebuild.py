"""Rebuild the table of a bundle, and say what differs.

It scores the bundle's summaries again, and writes the tables to `rebuilt` in the unpacked bundle.
It exits with 1 if a summary, a score or the table differs.
"""

import argparse
import subprocess
import sys
from pathlib import Path
from typing import TYPE_CHECKING

from polysum.cli import progress
from polysum.core.errors import PolysumError, condensed_warnings

if TYPE_CHECKING:
    from polysum.bundles.opening import Bundle

EXAMPLES = """\
examples:
  polysum rebuild bundle.zip
  polysum rebuild bundle.zip --inputs my-events/ corpora/ --run
"""


def add_arguments(parser: argparse.ArgumentParser) -> None:
    add = parser.add_argument
    add("bundle", type=Path, metavar="BUNDLE", help="a zip from `polysum bundle`, or its folder")
    add("-o", "--output", type=Path, metavar="FOLDER", help="unpack it there (default: its name)")
    add(
        "--inputs",
        type=Path,
        nargs="+",
        action="extend",
        default=[],
        metavar="PATH",
        help="your copies of its events and corpora, to check against its checksums",
    )
    add(
        "--plugin",
        action="append",
        default=[],
        metavar="METRIC",
        help="your copy of a metric that it used as a plug-in",
    )
    add(
        "--run",
        action="store_true",
        help="run its systems again too. This runs any plug-in that its config.yaml names.",
    )


def run(arguments: argparse.Namespace) -> int:
    from polysum.bundles import differences
    from polysum.bundles.manifest import PUBLISHED
    from polysum.bundles.opening import open_bundle
    from polysum.bundles.rebuilding import Rescored, read_scores, rescore, scoring_of
    from polysum.core.counting import some_of
    from polysum.evaluation import paper_tables
    from polysum.evaluation.leaderboard import rank, write_ranking
    from polysum.text.controls import printable

    bundle = open_bundle(arguments.bundle, arguments.output)
    bundle.link_inputs(arguments.inputs)
    inputs, scoring = bundle.inputs_by_state(), scoring_of(bundle, arguments.plugin)
    stored, results = read_scores(bundle.tables("scores"), scoring), dict[str, list[str]]()
    if arguments.run:
        if inputs["absent"]:
            raise PolysumError(f"Give these files with --inputs: {some_of(inputs['absent'], 5)}")
        folder = _run_workflow(bundle)
        found = Rescored(read_scores(sorted(folder.glob("scores/batch*.parquet")), scoring), {})
        ours = [
            *folder.glob("selections/*/batch*.parquet"),
            *folder.glob("events/*/outside.parquet"),
        ]
        results["Summaries"] = [*differences.of_summaries(bundle.tables("summaries"), ours)]
    else:
        with progress.shown(), condensed_warnings():
            found = rescore(bundle, stored, scoring)
    if found.scores.empty:
        raise PolysumError(f"{arguments.bundle}: has no summaries to score.")
    ranking, rebuilt = rank(found.scores, scoring, bundle.manifest.seed), bundle.folder / "rebuilt"
    write_ranking(found.scores, ranking, rebuilt, scoring)
    boards = (folder / "leaderboard.tsv" for folder in (bundle.folder / PUBLISHED, rebuilt))
    results["Scores"] = [*differences.of_scores(stored, found.scores)]
    results["Leaderboard"] = [*differences.of_leaderboards(*boards)]

    lines = [paper_tables.markdown(*ranking, scoring)]
    versions = {"Versions": [*differences.of_versions(bundle.manifest)]}
    for part, changes in (versions | results).items():
        lines += [f"{part}: {'different' if changes else 'the same'}."]
        lines += [f"  {change}" for change in changes]
    hint = " Check your copies with --inputs." * bool(inputs["absent"])
    counts = (f"{len(names):,} {state}" for state, names in inputs.items())
    lines += [f"Inputs: {', '.join(counts)}." + hint * (not arguments.inputs)]
    lines += [f"  changed: {some_of(inputs['changed'], 10)}"] * bool(inputs["changed"])
    lines += [f"Not scored again: {name}, as {reason}." for name, reason in found.kept.items()]
    if theirs := [n for n in bundle.manifest.scoring["metrics"] if not scoring.members(str(n))]:
        unloaded = f"The bundle's plug-ins were not loaded: {some_of([*map(str, theirs)])}."
        lines += [f"{unloaded} Name your copies with --plugin."] * (not arguments.plugin)
    print(printable("\n".join([*lines, f"The tables are in {rebuilt}."])))
    return int(any(results.values()))


def _run_workflow(bundle: "Bundle") -> Path:
    from polysum.bundles.manifest import CONFIG
    from polysum.cli.snakemake_runner import command_line

    folder = bundle.folder.resolve()
    line = command_line(
        ["scores", "--configfile", str(folder / CONFIG), "--directory", str(folder)]
    )
    # Standard output is kept for the table.
    if subprocess.call([sys.executable, "-m", "snakemake", *line], stdout=2):
        raise PolysumError(f"The run of {bundle.folder / CONFIG} failed.")
    return folder / "results"
