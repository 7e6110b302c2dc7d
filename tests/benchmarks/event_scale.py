"""Time and peak memory of `coverage` through the workflow, on few events and on many.

Each event draws ten articles' sentences from the demo's English text, and swaps a third of their
words for made-up ones of its own, so that no two events share a sentence.
"""

import argparse
import random
import re
from pathlib import Path
from string import ascii_lowercase
from tempfile import TemporaryDirectory
from time import perf_counter

import pandas as pd

from polysum.text.sentences import split_sentences
from tests.places import DEMO
from tests.workflow.running import snakemake

ARTICLES, SENTENCES = 10, 20
CONFIG = {"events": "events", "systems": {"coverage": {"select": "coverage"}}}


def demo_sentences():
    articles = sorted(DEMO.glob("events/*/en/*.txt"))
    bodies = [path.read_text(encoding="utf-8").split("\n\n", 2)[2] for path in articles]
    lines = "\n".join([*bodies, (DEMO / "corpora/news.en.txt").read_text(encoding="utf-8")])
    return [sentence for line in lines.split("\n") for sentence in split_sentences(line, "en")]


def write_event(folder, sentences, words):
    chance = random.Random(folder.name)
    swapped = chance.sample(words, len(words) // 3)
    own = {word: "".join(chance.choices(ascii_lowercase, k=len(word))) for word in swapped}

    def text(count):
        drawn = " ".join(chance.sample(sentences, count))
        return re.sub(r"\w+", lambda word: own.get(word[0], word[0]), drawn)

    (folder / "en/references").mkdir(parents=True)
    (folder / "en/references/a.txt").write_text(text(12), encoding="utf-8")
    for number in range(ARTICLES):
        article = f"{text(1).rstrip('.')}\n\n2020-01-{number + 1:02}\n\n{text(SENTENCES)}\n"
        (folder / f"en/{number}.txt").write_text(article, encoding="utf-8")


def timed(folder, *arguments):
    start = perf_counter()
    run = snakemake(folder, *arguments, config=CONFIG)
    return run, perf_counter() - start


def measure(folder, events, cores):
    sentences = demo_sentences()
    words = sorted(set(re.findall(r"\b[a-z]{5,}\b", " ".join(sentences))))
    for number in range(events):
        write_event(folder / f"events/event{number}", sentences, words)
    run, seconds = timed(folder, "--cores", cores)
    assert len(list(folder.glob("results/summaries/coverage/en/*.txt"))) == events
    print(f"{events:,} events: {run.jobs.total()} jobs in {seconds:.1f} s")
    for rule in sorted((folder / "results/benchmarks").iterdir()):
        files = [rule] if rule.is_file() else rule.rglob("*.tsv")
        jobs = pd.concat(pd.read_csv(file, sep="\t") for file in files)
        print(f"  {rule.stem}: {jobs['s'].sum():.1f} s, peak {jobs['max_rss'].max():,.0f} MB")
    again, idle = timed(folder, "--dry-run")
    assert not again.jobs
    print(f"  a dry run with nothing to do: {idle:.1f} s", flush=True)
    return seconds


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--events", type=int, nargs=2, default=[100, 1000])
    parser.add_argument("--cores", type=int, default=2)
    options = parser.parse_args()
    totals = []
    for events in options.events:
        with TemporaryDirectory() as scratch:
            totals.append(measure(Path(scratch), events, options.cores))
    print(f"The larger took {totals[1] / totals[0]:.1f} times as long")


if __name__ == "__main__":
    main()
