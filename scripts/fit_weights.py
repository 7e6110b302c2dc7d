from polysum.coverage.training import fit
from polysum.summaries.tasks import load_tasks
from polysum_job import Job, run


def main(job: Job) -> None:
    settings = job.params["settings"]
    tasks = [task for task in load_tasks(job.inputs, settings) if task.references]
    fit(tasks, settings["seed"]).save(job.outputs["weights"])


if __name__ == "__main__":
    run(main, globals())
