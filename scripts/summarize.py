from polysum.core import tables
from polysum.pipeline.summaries import Assignment, summarize_batch
from polysum_job import Job, run


def main(job: Job) -> None:
    rows = summarize_batch(
        job.wildcards["system"], job.inputs, Assignment(**job.params["assignment"])
    )
    tables.write_rows(job.outputs["summaries"], tables.SUMMARIES, rows)


if __name__ == "__main__":
    run(main, globals())
