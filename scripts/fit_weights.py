from polysum_job import Job, run

from polysum.methods.common.folds import fit_all
from polysum.methods.coverage import TRAINER
from polysum.pipeline.summaries import Assignment, load_tasks


def main(job: Job) -> None:
    given = Assignment(**job.params["assignment"])
    fit_all(load_tasks(job.inputs, given), TRAINER, given.seed, job.outputs["weights"])


if __name__ == "__main__":
    run(main, globals())
