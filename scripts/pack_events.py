from polysum_job import Job, run, without_pandas

from polysum.report.packing import pack_events


def main(job: Job) -> None:
    pack_events(job.inputs, job.outputs["folder"], job.params["full_text"])


if __name__ == "__main__":
    without_pandas()
    run(main, globals())
