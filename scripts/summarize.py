from polysum.core import tables
from polysum.pipeline.summaries import Assignment, Focus, summarize_batch
from polysum_job import Job, run


def main(job: Job) -> None:
    given, focus = Assignment(**job.params["assignment"]), Focus(**job.params["focus"])
    rows = summarize_batch(job.wildcards["system"], job.inputs, given, focus)
    tables.write_rows(job.outputs["summaries"], tables.SUMMARIES, rows)


if __name__ == "__main__":
    run(main, globals())
