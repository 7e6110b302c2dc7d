"""Pack a run for a colleague, who can rebuild its table with `polysum rebuild`.

It takes the run's own arguments, finishes the run, and writes bundle.zip among the results. That
holds the config, versions, models' revisions, inputs' checksums, summaries, references and scores.
"""

import argparse

EXAMPLES = """\
examples:
  polysum bundle --configfile experiment.yaml
  polysum bundle --articles --config events=my-events
"""
ARTICLES = "--articles"


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument(
        ARTICLES, action="store_true", help="pack the events too, in bundle-with-articles.zip"
    )
    parser.add_argument("snakemake", nargs="*", metavar="ARGUMENT", help="passed on to Snakemake")


def run(arguments: argparse.Namespace) -> int:
    from polysum.cli.snakemake_runner import run_snakemake

    words = [word for word in arguments.snakemake if word != ARTICLES]
    target = "bundle_with_articles" if ARTICLES in arguments.snakemake else "bundle"
    return run_snakemake([target, *words])
