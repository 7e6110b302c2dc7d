from polysum_job import Job, run

from polysum.evaluation.settings import Scoring
from polysum.pipeline.generators import stored_record
from polysum.pipeline.unreadable import read_table
from polysum.report.page import Run, remove_other_batches, write_report
from polysum.report.stages import stages_behind


def main(job: Job) -> None:
    results = job.outputs["page"].parent
    reported = Run(
        results.resolve().name,
        job.params["words"],
        job.params["config"],
        job.inputs["batches"],
        results if "leaderboard" in job.inputs else None,
        Scoring(**job.params["scoring"]),
        dict(zip(job.params["autoencoders"], job.inputs.get("autoencoders", []), strict=True)),
        stages_behind((file for files in job.inputs.values() for file in files), results),
        job.params["warnings"],
        job.params["has_own_budgets"],
        read_table(job.inputs["skipped"][0]),
        job.params["paths"],
        {path.parent.name: stored_record(path) for path in job.inputs.get("generated", [])},
    )
    write_report(job.outputs["page"], reported, job.params["single_file"])
    remove_other_batches(reported.batches)


if __name__ == "__main__":
    run(main, globals())
