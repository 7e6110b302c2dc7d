from polysum_job import Job, run

from polysum.core.errors import PolysumError
from polysum.core.tables import SCORES, open_table
from polysum.evaluation.leaderboard import write_tables
from polysum.evaluation.settings import Scoring
from polysum.pipeline.missing import missing_systems, refuse


def main(job: Job) -> None:
    folder, scoring = job.outputs["leaderboard"].parent, Scoring(**job.params["scoring"])
    scores, missing = job.inputs.get("scores", []), missing_systems(job.inputs)
    if not any(open_table(path, SCORES).metadata.num_rows for path in scores):
        refuse(missing)
        raise PolysumError(f"The leaderboard would be empty. {job.params['why_unscored']}")
    write_tables(scores, folder, scoring, job.params["seed"], missing)


if __name__ == "__main__":
    run(main, globals())
