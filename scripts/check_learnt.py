from polysum_job import Job, run, without_pandas

from polysum.pipeline.missing import missing_systems, refuse


def main(job: Job) -> None:
    refuse(missing_systems(job.inputs), ["With --keep-going, the other systems are scored."])
    job.outputs["passed"].touch()


if __name__ == "__main__":
    without_pandas()
    run(main, globals())
