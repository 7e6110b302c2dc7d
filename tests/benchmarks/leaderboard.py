"""How often the intervals and tests err on simulated scores, and what a large leaderboard costs."""

import resource
from itertools import product
from pathlib import Path
from tempfile import TemporaryDirectory
from time import process_time

import numpy as np

from polysum.core.tables import SCORES, write_rows
from polysum.evaluation.leaderboard import write_tables
from polysum.evaluation.registry import expand_metrics
from polysum.evaluation.settings import Scoring
from polysum.evaluation.statistics import paired

TRIALS = 2000


def errors(events, random):
    """Two systems that are alike, so that the true mean difference is 0."""
    results = [paired(random.normal(0, 0.03, events), seed=0) for _ in range(TRIALS)]
    covered = np.mean([result.low <= 0 <= result.high for result in results])
    alarms = np.mean([result.p < 0.05 for result in results])
    print(f"{events} events: the interval holds the truth {covered:.1%}, p < 0.05 {alarms:.1%}")


def large_table(folder, random):
    paths = []
    for system, language in product("abcde", ["el", "en", "fr"]):
        fixed = {"system": system, "language": language, "references": 3}
        rows = (
            {**fixed, "event": str(event), "metric": metric, "value": random.random()}
            for event, metric in product(range(1000), expand_metrics(None))
        )
        paths.append(folder / f"{system}.{language}.parquet")
        write_rows(paths[-1], SCORES, rows)
    start = process_time()
    write_tables(paths, folder, Scoring(baseline="a"), 0)
    seconds = process_time() - start
    peak = resource.getrusage(resource.RUSAGE_SELF).ru_maxrss / 1024
    print(f"5 systems, 3 languages, 1,000 events, all metrics: {seconds:.1f} s, {peak:.0f} MiB")


def main():
    random = np.random.default_rng(0)
    for events in (5, 10, 30, 100):
        errors(events, random)
    with TemporaryDirectory() as folder:
        large_table(Path(folder), random)


if __name__ == "__main__":
    main()
