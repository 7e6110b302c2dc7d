from polysum import tables
from polysum.summaries.running import summarize_batch
from polysum_job import Job, run


def main(job: Job) -> None:
    rows = summarize_batch(job.wildcards["system"], job.inputs, job.params["settings"])
    tables.write_rows(job.outputs["summaries"], tables.SUMMARIES, rows)


if __name__ == "__main__":
    run(main, globals())
