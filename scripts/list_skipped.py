from polysum_job import Job, run

from polysum.pipeline.unreadable import write_table


def main(job: Job) -> None:
    write_table(job.outputs["table"], job.inputs["notes"], job.params["listed"])


if __name__ == "__main__":
    run(main, globals())
