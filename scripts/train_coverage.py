from polysum_job import Job, run

from polysum.methods import Trained
from polysum.methods.common.folds import fit_folds
from polysum.pipeline.missing import noted_in_folder
from polysum.pipeline.summaries import Assignment, load_tasks


def main(job: Job) -> None:
    given = Assignment(**job.params["assignment"])
    assert isinstance(given.settings, Trained) and given.settings.train and given.method.trainer
    tasks, folder = load_tasks(job.inputs, given), job.outputs["folds"]
    with noted_in_folder(folder):
        fit_folds(tasks, given.method.trainer, given.settings.train, given.seed, folder)


if __name__ == "__main__":
    run(main, globals())
