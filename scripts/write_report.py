from polysum_job import Job, run

from polysum.pipeline.unreadable import read_table
from polysum.report.events import batches_of
from polysum.report.page import Run, write_report
from polysum.report.stages import stages_behind


def main(job: Job) -> None:
    results = job.outputs["page"].parent
    reported = Run(
        results.resolve().name,
        job.params["words"],
        job.params["config"],
        batches_of(job.inputs),
        job.inputs["leaderboard"][0],
        dict(zip(job.params["autoencoders"], job.inputs.get("autoencoders", []), strict=True)),
        stages_behind((file for files in job.inputs.values() for file in files), results),
        job.params["warnings"],
        job.params["has_own_budgets"],
        read_table(job.inputs["skipped"][0]),
    )
    write_report(job.outputs["page"], reported)


if __name__ == "__main__":
    run(main, globals())
