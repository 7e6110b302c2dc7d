from polysum_job import Job, run

from polysum.evaluation.settings import Scoring
from polysum.report.grid_figure import write_figure
from polysum.report.leaderboard import read_table


def main(job: Job) -> None:
    board, scoring = read_table(job.inputs["leaderboard"][0]), Scoring(**job.params["scoring"])
    write_figure(job.outputs["figure"], job.wildcards["system"], board, scoring)


if __name__ == "__main__":
    run(main, globals())
