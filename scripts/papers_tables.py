from polysum_job import Job, run

from polysum.papers.measurements import Reproduction, load_measurements
from polysum.papers.writing import write_results
from polysum.pipeline.missing import missing_systems, refuse


def main(job: Job) -> None:
    refuse(missing_systems(job.inputs))
    settings = Reproduction(**job.params["settings"])
    measured = load_measurements(job.inputs, settings, job.params["configured"])
    write_results(measured, job.outputs, settings)


if __name__ == "__main__":
    run(main, globals())
