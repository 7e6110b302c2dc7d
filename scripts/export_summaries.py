from polysum.pipeline.summaries import export_summaries
from polysum_job import Job, run


def main(job: Job) -> None:
    folder, sources = job.outputs["folder"], job.outputs["sources"]
    export_summaries(job.inputs["summaries"], job.wildcards["language"], folder, sources)


if __name__ == "__main__":
    run(main, globals())
