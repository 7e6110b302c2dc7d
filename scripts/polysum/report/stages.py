"""What each stage's jobs left in their logs and benchmarks: warnings, time and memory."""

from collections import defaultdict
from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from pathlib import Path

import pandas as pd

from polysum.pipeline.logs import logged_jobs, warnings_in
from polysum.pipeline.stages import STAGES


@dataclass(frozen=True)
class Stage:
    name: str
    logs: Sequence[Path]
    benchmarks: Sequence[Path]


@dataclass(frozen=True)
class Cost:
    stage: str
    jobs: int
    measured: int
    seconds: float
    # Of the largest job. Snakemake samples it, and so misses it in a very short one.
    megabytes: float | None


def stages_behind(files: Iterable[Path], results: Path) -> list[Stage]:
    """The jobs that led to these files. `logs` may hold others, of systems that are gone."""
    makers = {file: job for job in logged_jobs(results / "logs") for file in job.outputs}
    logs, waiting = defaultdict(set), [str(file) for file in files]
    while waiting:
        if maker := makers.pop(waiting.pop(), None):
            name = maker.log.relative_to(results / "logs")
            logs[name.parts[0].removesuffix(".log")].add(name)
            waiting += maker.inputs
    return [
        Stage(
            rule,
            [results / "logs" / name for name in logs[rule]],
            [results / "benchmarks" / name.with_suffix(".tsv") for name in logs[rule]],
        )
        for rule in ("download_file", *STAGES)
        if rule in logs
    ]


def stage_warnings(stage: Stage) -> list[str]:
    return list(dict.fromkeys(warnings_in(stage.logs)))


def stage_cost(stage: Stage) -> Cost:
    # A benchmark has a row for each repeat, and `-` or `NA` for what was not sampled.
    jobs = [
        pd.read_csv(path, sep="\t", usecols=["s", "max_rss"], na_values="-").mean()
        for path in _present(stage.benchmarks)
    ]
    peak = max((job["max_rss"] for job in jobs if job["max_rss"] > 0), default=None)
    return Cost(stage.name, len(stage.benchmarks), len(jobs), sum(job["s"] for job in jobs), peak)


def _present(paths: Iterable[Path]) -> list[Path]:
    return [path for path in sorted(paths) if path.is_file()]
