from polysum.coverage.training import fit
from polysum.summaries.tasks import load_tasks
from polysum_job import Job, run


def main(job: Job) -> None:
    settings = job.params["settings"]
    fit(load_tasks(job.inputs, settings), settings["seed"]).save(job.outputs["weights"])


if __name__ == "__main__":
    run(main, globals())
