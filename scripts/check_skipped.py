from polysum_job import Job, run

from polysum.pipeline.unreadable import check_table


def main(job: Job) -> None:
    check_table(job.inputs["table"][0])
    job.outputs["passed"].touch()


if __name__ == "__main__":
    run(main, globals())
