from polysum.scoring.leaderboard import write_tables
from polysum_job import Job, run


def main(job: Job) -> None:
    folder = job.outputs["leaderboard"].parent
    write_tables(job.inputs.get("scores", []), folder, job.params["settings"], job.params["seed"])


if __name__ == "__main__":
    run(main, globals())
