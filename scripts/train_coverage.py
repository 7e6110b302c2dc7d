from polysum_job import Job, run

from polysum.methods import Trained
from polysum.methods.common.folds import fit_folds
from polysum.pipeline.summaries import Assignment, load_tasks


def main(job: Job) -> None:
    given = Assignment(**job.params["assignment"])
    assert isinstance(given.settings, Trained) and given.settings.train and given.method.trainer
    tasks = load_tasks(job.inputs, given)
    fit_folds(tasks, given.method.trainer, given.settings.train, given.seed, job.outputs["folds"])


if __name__ == "__main__":
    run(main, globals())
