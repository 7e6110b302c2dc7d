from polysum.coverage.training import fit, fit_held_out
from polysum.summaries.folds import save_folds
from polysum.summaries.tasks import load_tasks
from polysum_job import Job, run


def main(job: Job) -> None:
    settings = job.params["settings"]
    tasks = load_tasks(job.inputs, settings)
    if isinstance(named := settings["train"], list):
        model = fit([task for task in tasks if task.event.name in named], settings["seed"])
        folds = [(model, frozenset(named))]
    else:
        events = frozenset(task.event.name for task in tasks if task.references)
        folds = [(model, events - held) for held, model in fit_held_out(tasks, settings["seed"])]
    save_folds(job.outputs["folds"], folds)


if __name__ == "__main__":
    run(main, globals())
