from polysum_job import Job, run, without_pandas

from polysum.pipeline.exporting import export_summaries


def main(job: Job) -> None:
    folder, sources = job.outputs["folder"], job.outputs["sources"]
    export_summaries(job.inputs["summaries"], job.wildcards["language"], folder, sources)


if __name__ == "__main__":
    without_pandas()
    run(main, globals())
