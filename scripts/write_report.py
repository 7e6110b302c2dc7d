import json
from collections.abc import Mapping, Sequence
from pathlib import Path

from polysum.report.batches import Batch
from polysum.report.page import Run, write_report
from polysum.report.stages import Stage
from polysum_job import Job, run


def as_paths(files: Mapping[str, Sequence[str]]) -> dict[str, list[Path]]:
    return {kind: [Path(name) for name in names] for kind, names in files.items()}


def main(job: Job) -> None:
    files = job.params["files"]
    reported = Run(
        json.loads(job.params["settings"]),
        [Batch(**as_paths(batch)) for batch in files["batches"]],
        job.inputs["leaderboard"][0],
        {label: Path(folder) for label, folder in files["autoencoders"].items()},
        [Stage(name, **as_paths(records)) for name, records in files["stages"].items()],
        job.params["warnings"],
    )
    write_report(job.outputs["page"], reported)


if __name__ == "__main__":
    run(main, globals())
