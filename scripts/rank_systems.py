from polysum_job import Job, run

from polysum.evaluation.leaderboard import write_tables
from polysum.evaluation.settings import Scoring


def main(job: Job) -> None:
    folder, scoring = job.outputs["leaderboard"].parent, Scoring(**job.params["scoring"])
    write_tables(job.inputs.get("scores", []), folder, scoring, job.params["seed"])


if __name__ == "__main__":
    run(main, globals())
